import type { JsonObject } from './json.js';

/** Looks up a user's name without finding `constructor` and the like on the prototype. */
export function own<T>(
  record: Readonly<Record<string, T>> | undefined,
  name: string,
): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A record may be an instance of the game's class, so only what every object inherits is passed over. */
export function fieldOf(record: Readonly<JsonObject> | undefined, name: string): unknown {
  return name in Object.prototype ? own(record, name) : record?.[name];
}
