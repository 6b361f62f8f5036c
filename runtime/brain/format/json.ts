/** Helpers for JSON that nothing has checked yet. */

import { own } from './own.js';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** The objects in a list or a map; none if it is neither. */
export function objectsIn(container: unknown): JsonObject[] {
  return isList(container) || isObject(container) ? Object.values(container).filter(isObject) : [];
}

export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** Freezes JSON through and through. */
export function frozen<T>(json: T): T {
  if (isList(json) || isObject(json)) Object.values(Object.freeze(json)).forEach(frozen);
  return json;
}

/** Checked before anything recurses through the JSON. Also true of an object that holds itself. */
export function isNestedBeyond(value: unknown, levels: number): boolean {
  if (!isList(value) && !isObject(value)) return false;
  return levels === 0 || Object.values(value).some((part) => isNestedBeyond(part, levels - 1));
}

/** Names a value in a message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text "${value}"`;
  if (isList(value)) return 'a list';
  return isObject(value) ? 'an object' : String(value);
}

/** A record may be an instance of the game's class, so only what every object inherits is passed over. */
export function fieldOf(record: Readonly<JsonObject> | undefined, name: string): unknown {
  return name in Object.prototype ? own(record, name) : record?.[name];
}
