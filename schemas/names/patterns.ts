/** A schema, reduced to the parts that can hold names. */
import { z } from 'zod';
import { marksOn, type Mark } from '../format/names.js';

export type NamePattern = { isSetting?: boolean } & (
  | { is: 'marked'; mark: Mark }
  | { is: 'object'; fields: [name: string, NamePattern][] }
  | { is: 'map'; name: NamePattern | undefined; item: NamePattern | undefined }
  | { is: 'list'; item: NamePattern }
  | { is: 'tagged'; tag: string; byTag: Map<unknown, NamePattern | undefined> }
  | { is: 'any of'; patterns: NamePattern[] }
  | { is: 'lazy'; get: () => NamePattern | undefined }
);

type Schema = z.core.$ZodType;

const known = new WeakMap<Schema, NamePattern | undefined>();

function structureOf(schema: Schema): NamePattern | undefined {
  if (schema instanceof z.ZodOptional) return patternOf(schema.unwrap());
  if (schema instanceof z.ZodLazy)
    return { is: 'lazy', get: () => patternOf(schema._zod.innerType) };
  if (schema instanceof z.ZodArray) {
    const item = patternOf(schema.element);
    return item && { is: 'list', item };
  }
  if (schema instanceof z.ZodRecord) {
    const [name, item] = [patternOf(schema.keyType), patternOf(schema.valueType)];
    return (name ?? item) && { is: 'map', name, item };
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<Schema>(schema.shape).flatMap(
      ([name, field]): [string, NamePattern][] => {
        const pattern = patternOf(field);
        return pattern ? [[name, pattern]] : [];
      },
    );
    return fields.length > 0 ? { is: 'object', fields } : undefined;
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const kinds = (schema.options as z.ZodObject[]).map(
      (kind) => [(kind.shape[tag] as z.ZodLiteral).value, patternOf(kind)] as const,
    );
    return { is: 'tagged', tag, byTag: new Map(kinds) };
  }
  const patterns =
    schema instanceof z.ZodUnion ? schema.options.flatMap((each) => patternOf(each) ?? []) : [];
  return patterns.length > 0 ? { is: 'any of', patterns } : undefined;
}

/** Nothing for a schema that holds no name. */
export function patternOf(schema: Schema): NamePattern | undefined {
  if (!known.has(schema)) {
    const { mark, isSetting } = marksOn(schema);
    const pattern = mark ? { is: 'marked' as const, mark } : structureOf(schema);
    known.set(schema, pattern && isSetting ? { ...pattern, isSetting } : pattern);
  }
  return known.get(schema);
}
