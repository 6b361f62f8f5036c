import { Program } from '../../brain/compile/program.js';
import { PreviewBrains } from '../sandbox/brains.js';
import { Navigation } from '../sandbox/ground/navigation.js';
import { Terrain } from '../sandbox/ground/terrain.js';

/** What these hold is compiled or cached, and no part of a run's state. So is what is frozen. */
const UNCHANGING = [Program, PreviewBrains, Terrain, Navigation];

function canChange(value: unknown): value is object {
  return (
    typeof value === 'object' &&
    !Object.isFrozen(value) &&
    !UNCHANGING.some((kind) => value instanceof kind)
  );
}

/** Returns the object's parts, and a function that restores them. */
function save(object: object): [parts: unknown[], restore: () => void] {
  if (object instanceof Map) {
    const entries = [...(object as Map<unknown, unknown>)];
    return [
      entries.flat(),
      () => (object.clear(), entries.forEach(([key, value]) => object.set(key, value))),
    ];
  }
  if (object instanceof Set) {
    const items = [...(object as Set<unknown>)];
    return [items, () => (object.clear(), items.forEach((item) => object.add(item)))];
  }
  if (Array.isArray(object)) {
    const items = [...(object as unknown[])];
    return [items, () => void Object.assign(object, items, { length: items.length })];
  }
  const fields = { ...object };
  function restore(): void {
    for (const name of Object.keys(object))
      if (!Object.hasOwn(fields, name)) Reflect.deleteProperty(object, name);
    Object.assign(object, fields);
  }
  return [Object.values(fields), restore];
}

/**
 * The state of every object that can be reached from one. It is put back into the same objects, so
 * references stay good, and a field that is added to the sandbox cannot be forgotten here.
 */
export class WorldSnapshot {
  private readonly restorers = new Map<object, () => void>();

  constructor(root: object) {
    const found = new Set([root]);
    for (const object of found) {
      const [parts, restore] = save(object);
      this.restorers.set(object, restore);
      for (const part of parts) if (canChange(part)) found.add(part);
    }
  }

  restore(): void {
    // A project may have been frozen since.
    for (const [object, restore] of this.restorers) if (!Object.isFrozen(object)) restore();
  }
}
