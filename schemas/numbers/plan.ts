/** Turns the texts of some cells into an edited project, or else says which cells are wrong. */
import { produce } from 'immer';
import { formatPath, type Path, type Problem } from '../../runtime/brain/format/problems.js';
import { checkBrain } from '../check/project.js';
import { setAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import {
  cellRefusal,
  cellValue,
  pathOfCell,
  wholeOf,
  writeCells,
  type CellEdit,
  type CellPlace,
} from './cells.js';
import { notationOf, readCell, type DecimalMark } from './read-cell.js';

export interface CellText extends CellPlace {
  /** What its reader calls the cell, such as B7. */
  cell: string;
  text: string;
}

export interface Refusal {
  /** Missing if the whole sheet is at fault. */
  cell?: string;
  message: string;
}

export interface CellChange extends CellPlace {
  from: number | undefined;
  to: number | undefined;
}

export interface Plan {
  /** The same object if nothing changes. */
  project: Project;
  newVariants: string[];
  changes: CellChange[];
}

export type Outcome = (Plan & { refusals?: never }) | { refusals: Refusal[] };

export const describeRefusal = ({ cell, message }: Refusal): string =>
  cell ? `${cell}: ${message}` : message;

type PlacedEdit = CellEdit & Pick<CellText, 'cell'> & { isChange: boolean };

function readEdits(
  project: Project,
  cells: CellText[],
  usualMark: DecimalMark,
  refusals: Refusal[],
): PlacedEdit[] {
  const notation = notationOf(
    cells.map(({ text }) => text),
    usualMark,
  );
  const earlier = new Map<string, PlacedEdit>();
  return cells.flatMap(({ text, ...place }) => {
    const { row, variant, cell } = place;
    const refuse = (message: string): [] => (refusals.push({ cell, message }), []);
    const present = cellValue(project, place);
    const read = readCell(text, notation, row, present);
    if ('error' in read) return refuse(read.error);
    const edit = { ...place, value: read.value, isChange: read.value !== present };
    const key = JSON.stringify([row.name, variant]);
    const twin = earlier.get(key);
    if (twin)
      return twin.value === edit.value
        ? []
        : refuse(`It is the same number as ${twin.cell}, which has another value.`);
    earlier.set(key, edit);
    const refusal = edit.isChange && cellRefusal(edit);
    return refusal ? refuse(refusal) : edit;
  });
}

/** Each error that the edits bring goes to the edit that is nearest to it in the project. */
function blameErrors(before: Project, after: Project, edits: PlacedEdit[]): Refusal[] {
  const errorsOf = (project: Project): Problem[] =>
    checkBrain(project).filter(({ severity }) => severity === 'error');
  const identity = ({ path, message }: Problem): string =>
    formatPath(path) + message.replace(/[-\d.]+/g, '');
  const errors = errorsOf(after);
  const old = new Set(errors.length > 0 ? errorsOf(before).map(identity) : []);
  const fresh = errors.filter((each) => !old.has(identity(each)));
  const beginnings = (path: Path): string[] =>
    path.map((_, at) => JSON.stringify(path.slice(0, at + 1)));
  const nearest = new Map<string, PlacedEdit>();
  for (const pathOf of [({ row }: PlacedEdit) => row.path, pathOfCell])
    for (const edit of fresh.length > 0 ? edits : [])
      for (const beginning of beginnings(pathOf(edit))) nearest.set(beginning, edit);
  return fresh.map(({ path, message }) => ({
    cell: nearest.get(beginnings(path).findLast((each) => nearest.has(each)) ?? '')?.cell,
    message,
  }));
}

/** `found` holds what is wrong with the sheet already, so that all is told at once. */
export function planCells(
  project: Project,
  cells: CellText[],
  {
    newVariants = [],
    usualMark = '.',
    found = [],
  }: { newVariants?: string[]; usualMark?: DecimalMark; found?: Refusal[] } = {},
): Outcome {
  const refusals = [...found];
  const all = readEdits(project, cells, usualMark, refusals);
  const edits = all.filter(({ isChange }) => isChange);
  // A range or a position is written whole, so the cells beside a changed one count too.
  const wholes = new Set(edits.map(wholeOf));
  const beside = all.filter(
    (each) => !each.isChange && each.row.part !== undefined && wholes.has(wholeOf(each)),
  );
  const widened = withVariants(project, newVariants);
  const after = produce(widened, (draft: Project) => writeCells(draft, [...edits, ...beside]));
  if (after !== widened) refusals.push(...blameErrors(widened, after, edits));
  if (refusals.length > 0) return { refusals };
  const changes = edits
    .map(({ row, variant }) => ({
      row,
      variant,
      from: cellValue(project, { row, variant }),
      to: cellValue(after, { row, variant }),
    }))
    .filter(({ from, to }) => from !== to);
  return { project: after, newVariants, changes };
}

/** They change nothing yet. */
export function withVariants(project: Project, names: string[]): Project {
  return produce(project, (draft: Project) =>
    names.forEach((name) => setAt(draft, ['variants', name], {})),
  );
}
