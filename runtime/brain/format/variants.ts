import { repeatedId } from './ids.js';
import { isList, isObject, objectsIn, type JsonObject } from './json.js';
import { own } from './own.js';
import type { Reader } from './reader.js';
import { didYouMean, namesIn } from './suggest.js';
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
    nodes: byId(nodesUnder([...rootsOf(brain), ...parkedRootsOf(brain)])),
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

/** Writes variants' numbers into one brain, in place. It indexes the brain once for them all. */
export class VariantWriter {
  private readonly targets: JsonObject;
  private readonly lists = new Map<unknown[], JsonObject>();
  private readonly repeated = new Map<JsonObject, Set<unknown>>();
  private replaced: [target: JsonObject, name: string, old: unknown][] = [];

  constructor(brain: object) {
    this.targets = variantTargets(brain);
  }

  apply(variant: Reader): void {
    this.override(this.targets, variant);
  }

  /** Puts the base's numbers back. */
  undo(): void {
    for (const [target, name, old] of this.replaced.reverse()) {
      if (old === undefined) delete target[name];
      else target[name] = old;
    }
    this.replaced = [];
  }

  private part(target: JsonObject, name: string): JsonObject | undefined {
    const list = own(target, name);
    if (!isList(list)) return overriddenPart(target, name);
    if (!this.lists.has(list)) this.lists.set(list, byId(list));
    return this.lists.get(list);
  }

  /** Whether more than one of a list's items had this id. */
  private isRepeated(items: JsonObject, id: string): boolean {
    if (!this.repeated.has(items))
      this.repeated.set(items, new Set(objectsIn(items).map(repeatedId)));
    return this.repeated.get(items)!.has(id);
  }

  private override(target: JsonObject, overrides: Reader): void {
    overrides.log.overrides.set(target, overrides);
    for (const name of overrides.names()) {
      const value = overrides.raw(name);
      if (isObject(value)) {
        const part = this.part(target, name);
        if (part && this.isRepeated(target, name))
          overrides.report(
            `More than one thing has the id "${name}", so it is not clear which this variant changes.`,
            name,
          );
        else if (part) this.override(part, overrides.object(name));
        else if (Object.keys(value).length > 0) {
          const hint = didYouMean(name, namesIn(target));
          overrides.report(`There is no "${name}" for this variant to change.${hint}`, name);
        }
      } else if (isObject(target[name]) && 'expr' in target[name])
        overrides.report(`"${name}" is a formula. Change a key that it reads.`, name);
      else if (isObject(target[name]))
        overrides.report(`Say which number of "${name}" to change.`, name);
      else if ([value].flat().every(Number.isFinite)) {
        this.replaced.push([target, name, own(target, name)]);
        target[name] = value;
      } else overrides.report('A variant can change numbers only.', name);
    }
  }
}

export function applyVariant(brain: object, variant: Reader): void {
  new VariantWriter(brain).apply(variant);
}
