/** A schema, reduced to the parts that can hold names. */
import { z } from 'zod';
import { marksOn, type Mark } from '../format/names.js';

export type Shape = { isSetting?: boolean } & (
  | { is: 'marked'; mark: Mark }
  | { is: 'object'; fields: [name: string, Shape][] }
  | { is: 'map'; name: Shape | undefined; item: Shape | undefined }
  | { is: 'list'; item: Shape }
  | { is: 'tagged'; tag: string; byTag: Map<unknown, Shape | undefined> }
  | { is: 'any of'; shapes: Shape[] }
  | { is: 'lazy'; get: () => Shape | undefined }
);

type Schema = z.core.$ZodType;

const known = new WeakMap<Schema, Shape | undefined>();

function structureOf(schema: Schema): Shape | undefined {
  if (schema instanceof z.ZodOptional) return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodLazy) return { is: 'lazy', get: () => shapeOf(schema._zod.innerType) };
  if (schema instanceof z.ZodArray) {
    const item = shapeOf(schema.element);
    return item && { is: 'list', item };
  }
  if (schema instanceof z.ZodRecord) {
    const [name, item] = [shapeOf(schema.keyType), shapeOf(schema.valueType)];
    return (name ?? item) && { is: 'map', name, item };
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<Schema>(schema.shape).flatMap(
      ([name, field]): [string, Shape][] => {
        const shape = shapeOf(field);
        return shape ? [[name, shape]] : [];
      },
    );
    return fields.length > 0 ? { is: 'object', fields } : undefined;
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const kinds = (schema.options as z.ZodObject[]).map(
      (kind) => [(kind.shape[tag] as z.ZodLiteral).value, shapeOf(kind)] as const,
    );
    return { is: 'tagged', tag, byTag: new Map(kinds) };
  }
  const shapes =
    schema instanceof z.ZodUnion ? schema.options.flatMap((each) => shapeOf(each) ?? []) : [];
  return shapes.length > 0 ? { is: 'any of', shapes } : undefined;
}

/** Nothing for a schema that holds no name. */
export function shapeOf(schema: Schema): Shape | undefined {
  if (!known.has(schema)) {
    const { mark, isSetting } = marksOn(schema);
    const shape = mark ? { is: 'marked' as const, mark } : structureOf(schema);
    known.set(schema, shape && isSetting ? { ...shape, isSetting } : shape);
  }
  return known.get(schema);
}
