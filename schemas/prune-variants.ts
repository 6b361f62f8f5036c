import { isObject, type JsonObject } from '../runtime/brain/json.js';
import { overriddenPart, variantTargets } from '../runtime/brain/variants.js';
import type { Project } from './format/project.js';

function prune(overrides: JsonObject, target: JsonObject): void {
  for (const [name, value] of Object.entries(overrides)) {
    if (!isObject(value)) continue;
    const part = overriddenPart(target, name);
    if (part) prune(value, part);
    if (!part || Object.keys(value).length === 0) delete overrides[name];
  }
}

/** Drops, in place, the overrides of things that are no longer in the project. */
export function pruneVariants(project: Project): void {
  if (!project.variants) return;
  const targets = variantTargets(project);
  for (const variant of Object.values(project.variants)) prune(variant as JsonObject, targets);
}
