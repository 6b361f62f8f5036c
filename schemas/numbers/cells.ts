/** Reading and writing a row's number in the base or a variant. */
import { produce } from 'immer';
import { isDeepEqual } from 'remeda';
import type { Path } from '../../runtime/brain/format/problems.js';
import { ancestryOf, parentsFirst } from '../../runtime/design-time/resolve/extends.js';
import { setAt, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { isNumbers } from '../variants/overrides.js';
import type { Column, NumberRow, Stored } from './row.js';

export interface CellPlace {
  row: NumberRow;
  variant: Column;
}

export interface CellEdit extends CellPlace {
  /** Undefined empties the cell. */
  value: number | undefined;
}

export function pathOfCell({ row, variant }: CellPlace): Path {
  return variant === undefined ? row.path : ['variants', variant, ...row.steps!];
}

/** The same for the cells of one range or position, in one column. */
export function wholeOf({ row, variant }: CellPlace): string {
  return JSON.stringify([variant, row.path]);
}

function storedAt(project: Project, { row, variant }: CellPlace): Stored {
  if (variant === undefined ? row.shared : !row.steps) return undefined;
  const stored = valueAt(project, pathOfCell({ row, variant }));
  if (stored === undefined) return variant === undefined ? row.fallback : undefined;
  return isNumbers(stored) ? (stored as Stored) : undefined;
}

/** A wait of one time is both its shortest and its longest. */
function partOf(stored: Stored, part: number | undefined): number | undefined {
  return Array.isArray(stored) ? stored[part ?? 0] : stored;
}

/** What the cell holds. A variant's is empty where it inherits. */
export function cellValue(project: Project, cell: CellPlace): number | undefined {
  return partOf(storedAt(project, cell), cell.row.part);
}

/** The first of the cells that this one falls back on to hold something. */
function giverOf(project: Project, { row, variant }: CellPlace): CellPlace | undefined {
  const columns = [
    ...(variant === undefined ? [] : ancestryOf(project.variants, variant)),
    undefined,
  ];
  return columns
    .flatMap((each) =>
      [row, ...(row.shared ? [row.shared] : [])].map((from) => ({ row: from, variant: each })),
    )
    .slice(1)
    .find((cell) => storedAt(project, cell) !== undefined);
}

/** What would hold if the cell were empty, and the column that gives it. */
export function inheritedBy(project: Project, cell: CellPlace): { value?: number; from?: Column } {
  const giver = giverOf(project, cell);
  return giver ? { value: cellValue(project, giver), from: giver.variant } : {};
}

/** The number that holds in a variant, or in the base. */
export function numberIn(project: Project, cell: CellPlace): number | undefined {
  return cellValue(project, cell) ?? inheritedBy(project, cell).value;
}

/** A variant holds a range or a position whole, so its empty parts take what they would inherit. */
function withParts(project: Project, edits: CellEdit[]): Stored {
  const [first] = edits as [CellEdit];
  const [old, giver] = [storedAt(project, first), giverOf(project, first)];
  const inherited = giver && storedAt(project, giver);
  const given = new Map(edits.map(({ row, value }) => [row.part!, value]));
  const size = Math.max(
    2,
    ...[old, inherited].map((each) => [each].flat().length),
    ...[...given.keys()].map((part) => part + 1),
  );
  const kept = Array.from({ length: size }, (_, part) =>
    given.has(part) ? given.get(part) : partOf(old, part),
  );
  const parts = kept.map((value, part) => value ?? partOf(inherited, part));
  const isEmptied = edits.every(({ value }) => value === undefined);
  if (isEmptied && parts.every((value, part) => value === partOf(inherited, part)))
    return undefined;
  if (parts.at(-1) === undefined) parts.pop();
  const isOneTime = typeof (old ?? inherited) === 'number' && parts[0] === parts[1];
  return isOneTime ? parts[0] : parts.map((value) => value ?? 0);
}

function write(draft: Project, edits: CellEdit[]): void {
  const [cell] = edits as [CellEdit];
  const { row, variant } = cell;
  const value = row.part === undefined ? cell.value : withParts(draft, edits);
  if (isDeepEqual(value, storedAt(draft, cell))) return;
  const path = pathOfCell(cell);
  if (variant === undefined) {
    // A consideration may leave its curve out, and a curve cannot be without a type.
    if (path.at(-2) === 'curve' && !valueAt(draft, path.slice(0, -1)))
      setAt(draft, path.slice(0, -1), { type: 'linear' });
    return setAt(draft, path, value ?? row.empty?.stored);
  }
  if (row.unnamed) setAt(draft, [...row.unnamed.path, 'id'], row.unnamed.id);
  setAt(draft, path, value);
  for (let at = path.slice(0, -1); value === undefined && at.length > 2; at = at.slice(0, -1))
    if (Object.keys(valueAt(draft, at) ?? {}).length === 0) setAt(draft, at, undefined);
    else break;
}

/** Stores each number as it is given, even one that the cell would inherit anyway. */
export function writeCells(draft: Project, edits: CellEdit[]): void {
  const byColumn = new Map<Column, Map<string, CellEdit[]>>();
  for (const edit of edits) {
    if (!byColumn.has(edit.variant)) byColumn.set(edit.variant, new Map());
    const [wholes, key] = [byColumn.get(edit.variant)!, wholeOf(edit)];
    wholes.set(key, [...(wholes.get(key) ?? []), edit]);
  }
  for (const column of [undefined, ...parentsFirst(draft.variants ?? {}).order])
    for (const whole of byColumn.get(column)?.values() ?? []) write(draft, whole);
}

/** Why a cell cannot hold a value, if it cannot. */
export function cellRefusal({ row, variant, value }: CellEdit): string | undefined {
  if (row.isFormula) return 'It is a formula now, so it has no number. Change a key that it reads.';
  if (variant !== undefined && !row.steps)
    return 'It is the same in every variant. Give a node an argument, which a variant can change.';
  if (variant === undefined && row.shared)
    return `The base has this number in the row ${row.shared.name}, for every use of the curve.`;
  if (value === undefined)
    return variant === undefined && !row.empty ? 'The base needs a number here.' : undefined;
  return row.rule && !row.rule.accepts(value) ? `It must be ${row.rule.expected}.` : undefined;
}

/** The project with one number changed. Throws if the number cannot have the value. */
export function withNumber(
  project: Project,
  row: NumberRow,
  value: number,
  variant?: string,
): Project {
  const edit = { row: variant === undefined ? (row.shared ?? row) : row, variant, value };
  const refusal = cellRefusal(edit);
  if (refusal) throw new Error(`${row.name} cannot be ${value}. ${refusal}`);
  return produce(project, (draft: Project) => writeCells(draft, [edit]));
}
