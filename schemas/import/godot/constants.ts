/** Godot's values as arguments, and as the starting values of keys. */
import type { Constant } from '../common/keys.js';
import type { Report } from '../common/report.js';
import { attributeOf, readGodot } from './file.js';
import { writtenAs, type GodotValue } from './values.js';

/** JSON has no infinity. */
const HUGE = 1e308;

function finite(number: number): number {
  return Number.isNaN(number) ? 0 : Math.min(HUGE, Math.max(-HUGE, number));
}

function isVector(value: GodotValue): value is GodotValue & { kind: 'numbers' } {
  return (
    value.kind === 'numbers' &&
    /^Vector[23]i?$/.test(value.type) &&
    value.numbers.length === Number(value.type[6])
  );
}

/** Nothing if no type of key holds such a value. Another file's resource is its path. */
export function plainConstantOf(value: GodotValue): Constant | undefined {
  if (value.kind === 'null') return null;
  if (value.kind === 'number') return finite(value.value);
  if (value.kind === 'boolean' || value.kind === 'text') return value.value;
  if (isVector(value)) return value.numbers.map(finite);
  const isResource = value.kind === 'reference' || value.kind === 'call';
  return isResource ? readGodot(value.file).pathOf(value) : undefined;
}

/** What has no type here, such as a color or an array, becomes the text that Godot wrote. */
export function constantOf(value: GodotValue, report: Report): Constant {
  const plain = plainConstantOf(value);
  if (value.kind === 'number' && Math.abs(value.value) === Infinity)
    report.add(value, `Infinity is written as ${HUGE}.`);
  if (typeof plain === 'string' && value.kind !== 'text')
    report.add(value, 'A resource reaches the game as its path, to load().');
  if (plain !== undefined) return plain;
  if (!holdsResource(value))
    report.add(value, 'A color, an array or the like reaches the game as text, to str_to_var().');
  return writtenAs(value);
}

function holdsResource(value: GodotValue): boolean {
  if (value.kind === 'array') return value.items.some(holdsResource);
  if (value.kind === 'dictionary') return value.entries.flat().some(holdsResource);
  return value.kind === 'reference' || value.kind === 'object';
}

/** A problem for the node that has this value, if its constant does not stand for it. */
export function lossOf(name: string, value: GodotValue): string | undefined {
  const numbers = value.kind === 'number' ? [value.value] : isVector(value) ? value.numbers : [];
  if (numbers.some(Number.isNaN))
    return `"${name}" was NAN in Godot, and is 0 here. Give it a number that the game expects.`;
  if (!holdsResource(value) || plainConstantOf(value) !== undefined) return undefined;
  const type = attributeOf(readGodot(value.file).resolve(value), 'type') ?? 'resources';
  return `"${name}" held data that stays in the Godot file (${type}), and is only a text here. Let the game supply it.`;
}
