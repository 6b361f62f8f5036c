import type { KeyDefinition, ValueType } from '../../runtime/brain/format/definition.js';

export interface KeyTypeDescription {
  title: string;
  /** The fields of a key that apply to this type alone. */
  settings: (keyof KeyDefinition)[];
  /** The formula that a Set node starts with. Without one, it starts with the key itself. */
  firstFormula: string | undefined;
  /** Its type in TypeScript bindings, unless its `values` or `fields` give a narrower one. */
  typescript: string;
  /** Its type in C# bindings, and its name on `BlackboardKey` and `Value`. */
  csharp: { type: string; member: string };
}

export const KEY_TYPE_DESCRIPTIONS: Record<ValueType, KeyTypeDescription> = {
  number: {
    title: 'Number',
    settings: ['min', 'max', 'integer'],
    firstFormula: '0',
    typescript: 'number',
    csharp: { type: 'double', member: 'Number' },
  },
  boolean: {
    title: 'Yes or no',
    settings: [],
    firstFormula: 'true',
    typescript: 'boolean',
    csharp: { type: 'bool', member: 'Boolean' },
  },
  string: {
    title: 'Text',
    settings: ['values'],
    firstFormula: "''",
    typescript: 'string',
    csharp: { type: 'string', member: 'Text' },
  },
  vector: {
    title: 'Position',
    settings: [],
    firstFormula: 'none',
    typescript: 'readonly [number, number] | readonly [number, number, number] | undefined',
    csharp: { type: 'Vector?', member: 'Vector' },
  },
  ref: {
    title: 'Game object',
    settings: ['of'],
    firstFormula: 'none',
    typescript: 'unknown',
    csharp: { type: 'object?', member: 'Ref' },
  },
  list: {
    title: 'List',
    settings: ['fields'],
    firstFormula: undefined,
    typescript: 'readonly object[]',
    csharp: { type: 'IReadOnlyList<Record>', member: 'List' },
  },
  event: {
    title: 'Event',
    settings: [],
    firstFormula: undefined,
    typescript: 'boolean',
    csharp: { type: 'bool', member: 'Event' },
  },
};
