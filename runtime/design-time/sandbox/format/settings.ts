/** From a binding as it is written to the settings that it plays with. */
import { isPlainObject } from 'remeda';
import { isFormula } from '../../../brain/expressions/read.js';
import type { Formula, ValueType } from '../../../brain/format/definition.js';
import { KEY_TYPES } from '../../../brain/format/key-types.js';
import { own } from '../../../brain/format/own.js';
import { NEVER } from '../../../brain/state/state.js';
import type { Parameters } from '../../../brain/nodes/node-kind.js';
import type { KEY_SETTINGS } from './bindings.js';

/** One call of an action or a game condition. */
export interface BoundCall {
  params: Parameters;
  args: Readonly<Record<string, unknown>>;
  /** Lasts from the start of an action until its end, and keeps what `random` gave. */
  run?: { drawn?: Map<Formula, unknown> };
}

export interface FormulaReader {
  /** Nothing for a formula with a mistake. */
  workOut(formula: Formula, type: ValueType, call?: BoundCall): unknown;
}

/** The name of a key, or the argument that takes the key's place. */
export type KeySetting = string | { argument: unknown };

export type Played<Settings> = {
  [Name in keyof Settings]-?: Name extends keyof typeof KEY_SETTINGS
    ? KeySetting
    : NonNullable<Settings[Name]>;
};

/** A walk is tested against the walls in short strides, so its cost grows with its pace. */
const FASTEST_PACE = 100;

const RANGES: Record<string, [number, number]> = {
  pace: [0, FASTEST_PACE],
  perSecond: [-NEVER, NEVER],
};

export const CHOICE_SETTINGS: Record<string, string[]> = {
  result: ['success', 'failure'],
  about: ['threat', 'everything'],
  avoids: ['nothing', 'hostiles', 'sight'],
};

/** NaN counts as 0. */
export function withinRange(value: number, [least, most] = [-NEVER, NEVER]): number {
  return Math.min(Math.max(value || 0, least), most);
}

function asSetting(name: string, value: number): number {
  return withinRange(value, own(RANGES, name) ?? [0, NEVER]);
}

/** Nothing for an argument that is unset, or of another type than the setting. */
function fromArgument(name: string, value: unknown, fallback: unknown): unknown {
  if (name === 'target') return isPlainObject(value) ? { argument: value } : undefined;
  if (name === 'position')
    return value && KEY_TYPES.vector.accepts(value) ? { argument: value } : undefined;
  if (typeof value !== typeof fallback || typeof value === 'object') return undefined;
  if (typeof value === 'number') return asSetting(name, value);
  return own(CHOICE_SETTINGS, name)?.includes(value as string) === false ? undefined : value;
}

interface Written {
  settings: Record<string, unknown>;
  formulas: [name: string, Formula][];
  leftOut: string[];
}

/** Every NPC asks at every tick, so what does not change is kept. */
const known = new WeakMap<object, Written>();

function read(binding: object, defaults: object): Written {
  const written: Written = { settings: { ...defaults }, formulas: [], leftOut: [] };
  for (const name of Object.keys(defaults)) {
    const value: unknown = Reflect.get(binding, name);
    if (value === undefined) written.leftOut.push(name);
    else if (isFormula(value)) written.formulas.push([name, value]);
    else written.settings[name] = typeof value === 'number' ? asSetting(name, value) : value;
  }
  known.set(binding, written);
  return written;
}

/** Each setting is the binding's own, or else the argument of its name, or else its default. */
export function settingsOf(
  binding: object,
  defaults: object,
  reader: FormulaReader,
  call?: BoundCall,
): object {
  const written = known.get(binding) ?? read(binding, defaults);
  let { settings } = written;
  for (const [name, formula] of written.formulas) {
    const value = reader.workOut(formula, 'number', call) as number | undefined;
    if (value !== undefined) settings = { ...settings, [name]: asSetting(name, value) };
  }
  for (const name of written.leftOut) {
    const argument = call?.args[name];
    const value = argument === undefined ? undefined : fromArgument(name, argument, settings[name]);
    if (value !== undefined) settings = { ...settings, [name]: value };
  }
  return settings;
}
