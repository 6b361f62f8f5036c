import { isObject, type JsonObject } from './json.js';

/**
 * Turns a project or a brain into the next version. It gets a shallow copy of JSON that nothing has
 * checked, so it replaces the sections that it changes.
 */
export type Migration = (file: JsonObject) => void;

/** In version 1, a utility node failed with its chosen child. */
function keepFailingOptions(file: JsonObject): void {
  if (!isObject(file.decisions)) return;
  const decisions = Object.entries(file.decisions).map(([name, decision]) => [
    name,
    isObject(decision) ? { onFailure: 'fail', ...decision } : decision,
  ]);
  file.decisions = Object.fromEntries(decisions);
}

/** The first leads from version 1 to 2. docs/development.md says how to add one. */
export const MIGRATIONS: Migration[] = [keepFailingOptions];

/** Brings an older file up to date, leaving the given one as it is. Anything else is given back. */
export function migrate(json: unknown, migrations = MIGRATIONS): unknown {
  if (!isObject(json) || typeof json.version !== 'number' || !migrations[json.version - 1])
    return json;
  const file = { ...json, version: migrations.length + 1 };
  for (const migration of migrations.slice(json.version - 1)) migration(file);
  return file;
}
