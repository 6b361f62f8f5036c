/** Helpers for JSON that nothing has checked yet. */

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
