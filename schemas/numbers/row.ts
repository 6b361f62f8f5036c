import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import type { NumberRule } from '../../runtime/brain/format/reader.js';
import type { Field } from '../format/field.js';

export type Range = readonly [number, number];

/** A range or a position is stored whole, and has a row for each of its numbers. */
export type Stored = number | number[] | undefined;

/** A variant's name, or undefined for the base. */
export type Column = string | undefined;

/** One number that a designer may tune. */
export interface NumberRow {
  /** Such as `decision.combat.attack.weight`. */
  name: string;
  /** What it belongs to, in a designer's words, from the outermost thing in. */
  owners: string[];
  label: string;
  /** What a reader of the number must know besides, such as what it is a share of. */
  remark?: string;
  path: Path;
  /** Where a variant has it. Without that, it is the same in every variant. */
  steps?: string[];
  /** The point or transition that holds it, if that lacks the id which `steps` has. */
  unnamed?: { path: Path; id: string };
  /** Its place in a range or a position. */
  part?: number;
  /** What holds while the base stores nothing. */
  fallback?: Stored;
  /** What it means for the base to have no number, where it may, and what is then stored. */
  empty?: { means: string; stored?: string };
  /** For one use of a named curve, the curve's own row. Only a variant can give a use a number. */
  shared?: NumberRow;
  /** It is a formula, and so has no number. */
  isFormula?: boolean;
  /** It is unset and would do nothing, such as a node's chance under a sequence. It is not listed. */
  isIdle?: boolean;
  field?: Field;
  rule?: NumberRule;
  /** The key that it is a value of. */
  key?: KeyDefinition;
  /** It is in the units of a key with this range. */
  unitRange?: Range;
  /** It is a share of a curve's range. */
  isShare?: boolean;
}

/** Plain ASCII between the names, so that a spreadsheet can save it in any encoding. */
export function titleOf({ owners, label }: NumberRow, between = ' > '): string {
  return `${owners.join(between)}: ${label}`;
}
