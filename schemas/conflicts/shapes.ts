/** What the format says of a value's parts: whether it has any that can change by themselves. */
import { isPlainObject } from 'remeda';
import { z } from 'zod';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { mapOf } from '../format/field.js';
import { nodeSchema } from '../format/nodes.js';
import { FILE_SCHEMAS } from '../format/project.js';

export type Schema = z.core.$ZodType;

/** Two values are of one kind if their shapes are the same object. */
export type Shape = z.ZodObject | z.ZodRecord | z.ZodArray;

const parentSchema = z.union([
  z.strictObject({ node: z.string() }),
  z.strictObject({ tree: z.string() }),
  z.strictObject({ tree: z.string(), x: z.number(), y: z.number() }),
]);

/** Of a flat project. */
export const FLAT_SCHEMA = FILE_SCHEMAS[PROJECT_FORMAT].extend({
  nodes: mapOf(nodeSchema).optional(),
  parents: mapOf(parentSchema).optional(),
});

const kinds = new WeakMap<Schema, Map<unknown, Shape>>();

function kindOf(union: z.ZodDiscriminatedUnion, value: unknown): Shape | undefined {
  const tag = union.def.discriminator;
  if (!kinds.has(union)) {
    const options = union.options as z.ZodObject[];
    kinds.set(
      union,
      new Map(options.map((each) => [(each.shape[tag] as z.ZodLiteral).value, each])),
    );
  }
  return isPlainObject(value) ? kinds.get(union)!.get(value[tag]) : undefined;
}

/** Nothing for what means something only as a whole, such as a number, a position or a formula. */
export function shapeOf(schema: Schema | undefined, value: unknown): Shape | undefined {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  switch (def?.type) {
    case 'optional':
      return shapeOf(def.innerType, value);
    case 'lazy':
      return shapeOf((schema as z.ZodLazy)._zod.innerType, value);
    case 'object':
    case 'record':
    case 'array':
      return schema as Shape;
    case 'union':
      if ('discriminator' in def) return kindOf(schema as z.ZodDiscriminatedUnion, value);
      if (!isPlainObject(value)) return undefined;
      return def.options
        .filter(({ _zod }) => _zod.def.type !== 'object' && _zod.def.type !== 'array')
        .map((option) => shapeOf(option, value))
        .find(Boolean);
    default:
      return undefined;
  }
}

export const isList = (shape?: Shape): shape is z.ZodArray => shape?.def.type === 'array';
export const hasFields = (shape?: Shape): shape is z.ZodObject => shape?.def.type === 'object';
export const isOptional = (schema: Schema): boolean => schema._zod.def.type === 'optional';

export function partSchema(shape: Shape | undefined, step: string): Schema | undefined {
  if (hasFields(shape)) return own<Schema>(shape.shape, step);
  return isList(shape) ? shape.element : shape?.valueType;
}

/**
 * Whether it only gathers its parts, so that being empty and being absent are the same. A key or an
 * option is a thing of its own, even with no fields.
 */
export function isBag(shape: Shape, holder: Shape | undefined, at: string[]): boolean {
  if (!hasFields(shape)) return true;
  const isSection = hasFields(holder) || (at.length === 3 && at[1] === 'canvases');
  return isSection && Object.values<Schema>(shape.shape).every(isOptional);
}
