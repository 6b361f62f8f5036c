import { isList, isObject, objectsIn, type JsonObject } from './json.js';
import type { Path, Problem } from './problems.js';

function exportFirst(what: string, path: Path, advice = 'Export it first'): Problem {
  const message = `This project has ${what}, which a game cannot load. ${advice}, and load the brain.`;
  return { severity: 'error', message, path };
}

/** Whether a list is missing or empty. */
export function isUnused(list: unknown = []): boolean {
  return isList(list) && list.length === 0;
}

/** Says so if a project uses what only an export can resolve. */
export function unresolvedPart(file: JsonObject): Problem | undefined {
  const { conflicts, include, curves, variants } = file;
  if (!isUnused(conflicts))
    return exportFirst('merge conflicts', ['conflicts'], 'Settle them in the editor, export it');
  if (!isUnused(include)) return exportFirst('libraries', ['include']);
  if (objectsIn(curves).length > 0) return exportFirst('named curves', ['curves']);
  for (const [name, variant] of isObject(variants) ? Object.entries(variants) : []) {
    if (isObject(variant) && 'extends' in variant)
      return exportFirst('a variant that extends another', ['variants', name, 'extends']);
    if (isObject(variant) && 'bindings' in variant)
      return exportFirst('a variant that changes bindings', ['variants', name, 'bindings']);
  }
  return undefined;
}
