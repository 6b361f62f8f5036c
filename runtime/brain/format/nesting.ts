import { isList, isObject } from './json.js';

/** Checked before anything recurses through the JSON. Also true of an object that holds itself. */
export function isNestedBeyond(value: unknown, levels: number): boolean {
  if (!isList(value) && !isObject(value)) return false;
  return levels === 0 || Object.values(value).some((part) => isNestedBeyond(part, levels - 1));
}
