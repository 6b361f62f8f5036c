import { isObject, type JsonObject } from './json.js';

/** A record's id, if it has one. */
export function idOf({ id }: Readonly<JsonObject>): unknown {
  return id === null || Number.isNaN(id) ? undefined : id;
}

/** What a ref is known by, however often the game makes it anew: its id, or else itself. */
export function identityOf(ref: unknown): unknown {
  return (isObject(ref) ? idOf(ref) : undefined) ?? ref ?? undefined;
}
