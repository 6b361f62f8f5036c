import { isPlainObject } from 'remeda';
import { nearestName } from '../../../runtime/brain/format/suggest.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';

/** mistreevous's node types, by the field of its JSON form that holds their children. */
export const KINDS = {
  root: 'child',
  sequence: 'children',
  selector: 'children',
  parallel: 'children',
  race: 'children',
  all: 'children',
  lotto: 'children',
  repeat: 'child',
  retry: 'child',
  flip: 'child',
  succeed: 'child',
  fail: 'child',
  action: undefined,
  condition: undefined,
  wait: undefined,
  branch: undefined,
} as const;

export type MistreevousKind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as MistreevousKind[];

export const GUARDS = ['while', 'until'] as const;
export const ATTRIBUTES = [...GUARDS, 'entry', 'step', 'exit'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What MDSL has beyond the JSON form. JSON cannot spell these, so no file can clash with them. */
export const COMMENTS = Symbol('comments');
export const SLIPS = Symbol('slips');
export const MORE_ATTRIBUTES = Symbol('attributes');

export type Written = JsonObject & {
  [COMMENTS]?: string[];
  [SLIPS]?: string[];
  /** Those that are repeated or misspelt. */
  [MORE_ATTRIBUTES]?: [string, JsonObject][];
};

/** The kind that a type is, or is a misspelling of. */
export function kindOf(type: unknown): MistreevousKind | undefined {
  if (typeof type !== 'string') return undefined;
  return (
    KIND_NAMES.find((kind) => kind === type) ?? (nearestName(type, KIND_NAMES) as MistreevousKind)
  );
}

/** From either field, as a node may have the wrong one. */
export function childrenOf({ child, children }: JsonObject): Written[] {
  return [child, children].flat().filter(isPlainObject) as Written[];
}
