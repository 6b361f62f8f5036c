import { VALUE_TYPES, type KeyDefinition } from './definition.js';
import { frozen, isList } from './json.js';
import { KEY_TYPES } from './key-types.js';
import { fieldOf } from './own.js';
import type { Reader } from './reader.js';
import { describeValue, listOf, unknownName } from './suggest.js';

export function defaultValue(key: KeyDefinition): unknown {
  return key.default ?? KEY_TYPES[key.type].empty;
}

/** The range of a number on charts and curves. */
export function rangeOf({ min, max }: Pick<KeyDefinition, 'min' | 'max'>): [number, number] {
  const low = min ?? (max !== undefined && max <= 0 ? max - 1 : 0);
  return [low, max ?? (low >= 1 ? low + 1 : 1)];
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
  if (!KEY_TYPES[key.type].accepts(value)) {
    return `must be ${KEY_TYPES[key.type].noun}, but is ${describeValue(value)}`;
  }
  if (key.type === 'string' && key.values && value && !key.values.includes(value as string)) {
    return `must be one of ${listOf(key.values)}, but is ${describeValue(value)}`;
  }
  return key.type === 'list' ? recordMismatch(key, value as Record<string, unknown>[]) : undefined;
}

/** Only the keys of a blackboard, a tree or a decision can be events or targets. */
export type KeyPlace = 'blackboard' | 'parameter' | 'value';

function readTeamwork(fields: Reader, key: KeyDefinition, place: KeyPlace): void {
  if (place === 'blackboard' && fields.flag('shared')) key.shared = true;
  const of = place === 'value' ? undefined : fields.text('of');
  if (key.type === 'ref') key.of = of;
  else if (of !== undefined) fields.report('Only a ref can hold a record of a list.', 'of');
  if (key.type !== 'event') return;
  if (place === 'value') fields.report('Only a key can be an event.', 'type');
  if (fields.has('default')) fields.report('An event has no starting value.', 'default');
}

function readKeyDefinition(fields: Reader, place: KeyPlace): KeyDefinition {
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
  readTeamwork(fields, key, place);
  return key;
}

/** Reads a blackboard, a list's fields or a set of parameters. */
export function readKeyDefinitions(
  owner: Reader,
  section: string,
  place: KeyPlace = 'value',
): Map<string, KeyDefinition> {
  const entries = [...owner.section(section)];
  return new Map(entries.map(([name, fields]) => [name, readKeyDefinition(fields, place)]));
}

/** Reads keys that formulas can name, and gives each target the fields of its list. */
export function readKeys(
  owner: Reader,
  blackboard?: ReadonlyMap<string, { definition: KeyDefinition }>,
): Map<string, KeyDefinition> {
  const section = blackboard ? 'params' : 'blackboard';
  const keys = readKeyDefinitions(owner, section, blackboard ? 'parameter' : 'blackboard');
  for (const [name, key] of keys) {
    if (key.of === undefined) continue;
    const list = keys.get(key.of) ?? blackboard?.get(key.of)?.definition;
    if (list?.type === 'list') key.fields = list.fields;
    else {
      const message = list
        ? `"${key.of}" must be a list key.`
        : unknownName('key', key.of, (blackboard ?? keys).keys());
      owner.report(message, section, name, 'of');
      delete key.of;
    }
  }
  return keys;
}
