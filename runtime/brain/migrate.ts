import { copyJson, isObject, type JsonObject } from './json.js';

/** Changes a project or a brain, in place, into the next version. */
export type Migration = (file: JsonObject) => void;

/** The first leads from version 1 to 2. docs/development.md says how to add one. */
export const MIGRATIONS: Migration[] = [];

/** Brings an older file up to date, in a copy. Anything else is given back as it is. */
export function migrate(json: unknown, migrations = MIGRATIONS): unknown {
  const version = isObject(json) ? json.version : undefined;
  if (typeof version !== 'number' || !migrations[version - 1]) return json;
  const file = copyJson(json) as JsonObject;
  for (const migration of migrations.slice(version - 1)) migration(file);
  return { ...file, version: migrations.length + 1 };
}
