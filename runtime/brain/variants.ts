import { isList, isObject, objectsIn, own, type JsonObject } from './json.js';
import type { Reader } from './reader.js';
import { didYouMean } from './suggest.js';
import { nodesUnder, parkedRootsOf, rootsOf } from './walk.js';

function byId(items: unknown[]): JsonObject {
  return Object.fromEntries(objectsIn(items).map((item) => [String(item.id), item]));
}

/** What a variant's three sections address. */
export function variantTargets(brain: {
  blackboard?: unknown;
  decisions?: unknown;
  trees?: unknown;
  editor?: unknown;
}): JsonObject {
  return {
    blackboard: brain.blackboard,
    decisions: brain.decisions,
    nodes: nodesUnder([...rootsOf(brain), ...parkedRootsOf(brain)]),
  };
}

/** Steps from a target to the part that a name addresses. A list's items go by their ids. */
export function overriddenPart(target: JsonObject, name: string): JsonObject | undefined {
  // A consideration that leaves its curve out has a straight line to change.
  if (name === 'curve' && 'input' in target) target.curve ??= { type: 'linear' };
  const part = own(target, name);
  if (isList(part)) return byId(part);
  return isObject(part) ? part : undefined;
}

function override(target: JsonObject, overrides: Reader): void {
  overrides.log.overrides.set(target, overrides);
  for (const name of overrides.names()) {
    const value = overrides.raw(name);
    if (isObject(value)) {
      const part = overriddenPart(target, name);
      if (part) override(part, overrides.object(name));
      else if (Object.keys(value).length > 0) {
        const hint = didYouMean(name, Object.keys(target));
        overrides.report(`There is no "${name}" for this variant to change.${hint}`, name);
      }
    } else if (isObject(target[name]))
      overrides.report(`Say which number of "${name}" to change.`, name);
    else if ([value].flat().every(Number.isFinite)) target[name] = value;
    else overrides.report('A variant can change numbers only.', name);
  }
}

/** Writes a variant's numbers into the brain, in place. */
export function applyVariant(brain: object, variant: Reader): void {
  override(variantTargets(brain), variant);
}
