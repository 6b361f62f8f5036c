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

/** Half to twice the present value, or the whole of a key's or a curve's range, as its rule allows. */
export function offeredRange(project: Project, cell: CellPlace): Range {
  const { row } = cell;
  const present = numberIn(project, cell) ?? 0;
  const isWhole = isWholeNumber(row);
  const grain = present === 0 ? 1 : Math.max(niceStep(Math.abs(present) / 10), Number(isWhole));
  const times = (factor: number): number =>
    significant(Math.round((present * factor) / grain) * grain, 12);
  const whole = row.isShare ? [0, 1] : row.key?.max === undefined ? undefined : row.unitRange;
  const around = present === 0 ? [0, isWhole ? 8 : 1, 0.9] : [0.5, 1.25, 2].map(times);
  const allowed = [
    present,
    ...(whole ?? around),
    ...(present > 0 && present < 1 && !whole ? [Math.min(1, times(2))] : []),
  ].filter((value) => cellRefusal({ ...cell, row: row.shared ?? row, value }) === undefined);
  return allowed.length > 0 ? [Math.min(...allowed), Math.max(...allowed)] : [present, present];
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
