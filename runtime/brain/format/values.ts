import { VALUE_TYPES, type KeyDefinition, type ValueType } from './definition.js';
import { frozen, isList, isObject } from './json.js';
import { fieldOf } from './own.js';
import type { Reader } from './reader.js';
import { describeValue, listOf } from './suggest.js';

export const TYPE_NAMES: Record<ValueType, string> = {
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
  vector: 'a vector of 2 or 3 numbers',
  ref: 'a game object',
  list: 'a list of records',
};

const EMPTY_VALUES: Record<ValueType, unknown> = {
  number: 0,
  boolean: false,
  string: '',
  vector: undefined,
  ref: undefined,
  list: Object.freeze([]),
};

export function defaultValue(key: KeyDefinition): unknown {
  return key.default ?? EMPTY_VALUES[key.type];
}

/** The range of a number on charts and curves. */
export function rangeOf({ min, max }: Pick<KeyDefinition, 'min' | 'max'>): [number, number] {
  const low = min ?? (max !== undefined && max <= 0 ? max - 1 : 0);
  return [low, max ?? (low >= 1 ? low + 1 : 1)];
}

function hasType(type: ValueType, value: unknown): boolean {
  if (type === 'ref') return true;
  if (type === 'list') return isList(value) && value.every(isObject);
  if (type !== 'vector') return typeof value === type;
  if (!isList(value)) return value === undefined || value === null;
  return (value.length === 2 || value.length === 3) && value.every((n) => typeof n === 'number');
}

function recordMismatch(
  key: KeyDefinition,
  records: Record<string, unknown>[],
): string | undefined {
  for (const name in key.fields) {
    for (const record of records) {
      const value = fieldOf(record, name);
      const wrong = value !== undefined && mismatch(key.fields[name]!, value);
      if (wrong) return `has a record whose "${name}" ${wrong}`;
    }
  }
  return undefined;
}

/** Says why a key cannot hold a value, as the rest of a sentence that starts with its name. */
export function mismatch(key: KeyDefinition, value: unknown): string | undefined {
  if (!hasType(key.type, value)) {
    return `must be ${TYPE_NAMES[key.type]}, but is ${describeValue(value)}`;
  }
  if (key.type === 'string' && key.values && value && !key.values.includes(value as string)) {
    return `must be one of ${listOf(key.values)}, but is ${describeValue(value)}`;
  }
  return key.type === 'list' ? recordMismatch(key, value as Record<string, unknown>[]) : undefined;
}

function readKeyDefinition(fields: Reader): KeyDefinition {
  fields.allow('note');
  fields.require('type', 'Choose a type.');
  const key: KeyDefinition = {
    type: fields.choice('type', VALUE_TYPES) ?? 'number',
    integer: fields.flag('integer'),
    fields: Object.fromEntries(readKeyDefinitions(fields, 'fields')),
  };
  if (fields.has('min')) key.min = fields.number('min', 0);
  if (fields.has('max')) key.max = fields.number('max', 1);
  const [low, high] = rangeOf(key);
  if (low >= high) {
    fields.report(`The lowest value (${low}) must be below the highest (${high}).`, 'max');
    delete key.max;
  }

  const values = fields.raw('values');
  if (isList(values) && values.every((value) => typeof value === 'string')) key.values = values;
  else if (values !== undefined) fields.report('"values" must be a list of texts.', 'values');

  const wrongDefault = fields.has('default') && mismatch(key, fields.raw('default'));
  if (wrongDefault) fields.report(`The starting value ${wrongDefault}.`, 'default');
  // Each agent gets a copy, but a parameter's is handed to every callback.
  else key.default = frozen(fields.raw('default')) as KeyDefinition['default'];
  return key;
}

/** Reads a blackboard, a list's fields or a set of parameters. */
export function readKeyDefinitions(owner: Reader, section: string): Map<string, KeyDefinition> {
  const entries = [...owner.section(section)];
  return new Map(entries.map(([name, fields]) => [name, readKeyDefinition(fields)]));
}
