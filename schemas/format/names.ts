/**
 * How a field's schema says that it holds a name. Renaming, finding uses, deleting, copying and
 * export all follow from these marks, which schemas/names reads.
 */
import { z } from 'zod';

export type NamedSection =
  | 'blackboard'
  | 'actions'
  | 'conditions'
  | 'decisions'
  | 'curves'
  | 'trees'
  | 'variants'
  | 'situations'
  | 'scenes'
  | 'checks';

/** The kinds of name that stand for a key's definition. */
export const KEY_KINDS = ['blackboard', 'params', 'fields'] as const;

/** The kinds of name that belong to something, with the kinds that they can belong to. */
export const OWNERS = {
  params: ['trees', 'decisions', 'actions', 'conditions'],
  fields: KEY_KINDS,
  values: KEY_KINDS,
  options: ['decisions'],
  considerations: ['options'],
  /** A curve's points. */
  keys: ['considerations', 'curves'],
  states: ['nodes'],
  transitions: ['nodes'],
  npcs: ['scenes'],
} as const;

/** Every claim node declares its name, so several may declare one, and another brain may too. */
export type NameKind = NamedSection | 'nodes' | 'claims' | keyof typeof OWNERS;

export interface NameMark {
  holds: 'declaration' | 'reference';
  kind: NameKind;
  /** Within a tree or a decision, it may name one of its parameters. */
  orParameter?: boolean;
  /** Names the list whose records the formulas beside it read as `it`. */
  isList?: boolean;
  /** What stands beside it does not belong to what it names. */
  isAside?: boolean;
}

export type Content =
  | 'formula'
  /** A formula whose result goes to the key or parameter that is named nearest. */
  | 'assignment'
  /** A value of the key or parameter that is named nearest. */
  | 'value'
  /** Such a value, or `{ "expr": assignment }`. */
  | 'argument'
  /** A key, or a list's field as in `enemies.distance`. */
  | 'chartedKey'
  /** A variant's numbers, with the items of lists under their ids. */
  | 'overrides';

export type Mark =
  NameMark | { holds: 'byParent'; marks: Record<string, NameMark> } | { holds: Content };

interface Marks {
  mark?: Mark;
  isSetting?: boolean;
}

const marks = new WeakMap<object, Marks>();

function marked<T extends z.ZodType>(schema: T, more: Marks): T {
  // A clone, so that a schema which several fields share is not marked for them all.
  const clone = schema.clone();
  marks.set(clone, more);
  return clone;
}

/** With those of the schema that it was cloned from, as `meta` clones. */
export function marksOn(schema: z.core.$ZodType): Marks {
  const { parent } = schema._zod;
  return { ...(parent && marksOn(parent)), ...marks.get(schema) };
}

/** A text that gives something its name. */
export function declares(kind: NameKind): z.ZodString {
  return marked(z.string(), { mark: { holds: 'declaration', kind } });
}

/** A text that names something. If such things have an owner, it is the one named nearest. */
export function refersTo(
  kind: NameKind,
  rules: Pick<NameMark, 'orParameter' | 'isList' | 'isAside'> = {},
): z.ZodString {
  return marked(z.string(), { mark: { holds: 'reference', kind, ...rules } });
}

/** A node's text whose meaning depends on the type of the node's parent. */
export function byParent(byType: Record<string, NameMark>): z.ZodString {
  return marked(z.string(), { mark: { holds: 'byParent', marks: byType } });
}

export function holding<T extends z.ZodType>(content: Content, schema: T): T {
  return marked(schema, { mark: { holds: content } });
}

/** What names a thing within this schema is a setting of that thing, and is deleted with it. */
export function asSetting<T extends z.ZodType>(schema: T): T {
  return marked(schema, { isSetting: true });
}
