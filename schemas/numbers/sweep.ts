/** One number, played across a range. */
import { unique } from 'remeda';
import { lerp } from '../../runtime/brain/curves/math.js';
import { own } from '../../runtime/brain/format/own.js';
import { niceStep, significant } from '../../runtime/design-time/analysis/rounding.js';
import { agentsOf } from '../../runtime/design-time/sandbox/format/scene.js';
import { checkProject } from '../check/project.js';
import type { Project } from '../format/project.js';
import {
  cellRefusal,
  cellValue,
  inheritedBy,
  numberIn,
  withNumber,
  type CellPlace,
} from './cells.js';
import type { Column, NumberRow, Range } from './row.js';

export const MOST_STEPS = 100;

export function isWholeNumber({ key, rule }: NumberRow): boolean {
  return key?.integer === true || (rule?.accepts(2) === true && !rule.accepts(2.5));
}

/** Evenly spaced, with both ends. Whole numbers are rounded, and each is played once. */
export function stepValues(row: NumberRow, [from, to]: Range, count: number): number[] {
  const values = Array.from({ length: count }, (_, index) =>
    significant(lerp(from, to, index / Math.max(1, count - 1)), 12),
  );
  return unique(isWholeNumber(row) ? values.map((value) => Math.round(value) + 0) : values);
}

/** The variants that the scene's NPCs run, with undefined for the base. */
export function columnsInScene({ scenes }: Project, scene: string): Column[] {
  return unique(agentsOf(own(scenes, scene)).map(({ variant }) => variant));
}

/** The columns from which the scene's NPCs take a number. */
export function giversInScene(project: Project, row: NumberRow, columns: Column[]): Column[] {
  return unique(
    columns.map((variant) =>
      cellValue(project, { row, variant }) === undefined
        ? inheritedBy(project, { row, variant }).from
        : variant,
    ),
  );
}

function usualEnds(row: NumberRow, present: number): Range {
  if (row.isShare) return [0, 1];
  if (row.key?.max !== undefined && row.unitRange) return row.unitRange;
  if (present === 0) return [0, isWholeNumber(row) ? 8 : 1];
  const grain = Math.max(niceStep(Math.abs(present) / 10), Number(isWholeNumber(row)));
  const times = (factor: number): number =>
    significant(Math.round((present * factor) / grain) * grain, 12);
  return [times(0.5), times(2)];
}

/** Half to twice the present value, or the whole of a key's or a curve's range. */
export function offeredRange(project: Project, cell: CellPlace): Range {
  const { rule, field } = cell.row;
  const present = numberIn(project, cell) ?? Number(field?.default ?? rule?.accepts(0) === false);
  // An end that the number cannot have moves towards the present value until it can.
  const ends = usualEnds(cell.row, present).map(
    (end) =>
      Array.from({ length: 20 }, (_, step) => significant(lerp(end, present, step / 20), 12)).find(
        (value) => rule?.accepts(value) ?? true,
      ) ?? present,
  );
  return [Math.min(present, ...ends), Math.max(present, ...ends)];
}

/** Why the number cannot have one of the values, if it cannot. */
export function sweepRefusal(
  project: Project,
  cell: CellPlace,
  values: number[],
): string | undefined {
  const row = cell.variant === undefined ? (cell.row.shared ?? cell.row) : cell.row;
  for (const value of values) {
    const refusal = cellRefusal({ ...cell, row, value });
    if (refusal) return `The number cannot be ${value}. ${refusal}`;
  }
  const errorsOf = (each: Project): string[] =>
    checkProject(each).flatMap(({ severity, message }) => (severity === 'error' ? message : []));
  const known = new Set(errorsOf(project));
  // What holds at both ends, such as a shortest time below the longest, holds between them.
  for (const value of [values[0]!, values.at(-1)!]) {
    const error = errorsOf(withNumber(project, row, value, cell.variant)).find(
      (each) => !known.has(each),
    );
    if (error) return `The number cannot be ${value}. ${error}`;
  }
  return undefined;
}
