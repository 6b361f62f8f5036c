import { isObject, objectsIn, type JsonObject } from './json.js';
import type { Path, Problem } from './problems.js';

function exportFirst(what: string, path: Path): Problem {
  const message = `This project has ${what}, which a game cannot load. Export it first, and load the brain.`;
  return { severity: 'error', message, path };
}

/** Says so if a project uses what only an export can resolve. */
export function unresolvedPart({ curves, variants }: JsonObject): Problem | undefined {
  if (objectsIn(curves).length > 0) return exportFirst('named curves', ['curves']);
  for (const [name, variant] of isObject(variants) ? Object.entries(variants) : [])
    if (isObject(variant) && 'extends' in variant)
      return exportFirst('a variant that extends another', ['variants', name, 'extends']);
  return undefined;
}
