/** Makes valid GDScript of any name, text or value. */
import type { Literal } from '../../../runtime/brain/format/definition.js';

/** Where Godot parts two words: `aA`, `AAa`, `2Aa`, `2aa` and `a2`. */
const WORD_BREAK =
  /(?<=\p{Lowercase})(?=\p{Uppercase})|(?<=[\p{Uppercase}\d])(?=\p{Uppercase}\p{Lowercase})|(?<=\d)(?=\p{Lowercase}{2})|(?<=\p{Cased})(?=\d)/gu;

/** What Godot's `String.to_snake_case` gives, which lowers each letter by itself. */
export function snakeCase(name: string): string {
  return name
    .replace(WORD_BREAK, '_')
    .replace(/[\s\u0085\u200b\u2010\u2011-]/g, '_')
    .replace(/\p{Uppercase}/gu, (letter) => /./u.exec(letter.toLowerCase())![0]);
}

/** What follows `tick_` or `check_` in the name of the method that the runtime calls. */
export function methodStem(name: string): string {
  return snakeCase(name).replace(/\P{XID_Continue}/gu, '_');
}

/** The only way in which a user's text reaches the code unchanged, in a comment too. */
export function quote(text: string): string {
  const escape = (character: string): string =>
    `\\U${character.codePointAt(0)!.toString(16).padStart(6, '0')}`;
  // Godot's strings hold neither a zero nor half of a pair.
  const held = text.replaceAll('\0', '\ufffd').replace(/\p{Surrogate}/gu, '\ufffd');
  return `"${held.replace(/["\\]/g, '\\$&').replace(/[^ -~\p{L}]/gu, escape)}"`;
}

export function float(value: number): string {
  return String(value).replace(/^-?\d+$/, '$&.0');
}

export function literal(value: Literal): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number') return float(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (value === null || typeof value === 'boolean') return String(value);
  const fields = Object.entries(value).map(([name, each]) => `${quote(name)}: ${literal(each)}`);
  return `{${fields.join(', ')}}`;
}
