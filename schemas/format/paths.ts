import { isArray, isPlainObject } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { type JsonObject } from '../../runtime/design-time/json/values.js';

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (value, step) =>
      isPlainObject(value) || isArray(value) ? own(value as JsonObject, String(step)) : undefined,
    root,
  );
}

/** Writes a value, making the objects on the way. Undefined removes the field or the list's item. */
export function setAt(root: object, [step, ...rest]: Path, value: unknown): void {
  if (step === undefined) return;
  const container = root as JsonObject;
  if (rest.length > 0) {
    if (valueAt(root, [step]) === undefined) {
      if (value === undefined) return;
      container[step] = {};
    }
    setAt(container[step] as object, rest, value);
  } else if (value !== undefined) container[step] = value;
  else if (Array.isArray(root)) root.splice(Number(step), 1);
  else delete container[step];
}

export function appendAt(root: object, path: Path, item: unknown): void {
  setAt(root, path, [...((valueAt(root, path) as unknown[] | undefined) ?? []), item]);
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => step === path[index]);
}

/** Renames an object's field where it stands, since the order of named things is the designer's. */
export function renameField(object: unknown, from: string, to: string): void {
  if (!isPlainObject(object) || !Object.hasOwn(object, from)) return;
  for (const [name, value] of Object.entries(object)) {
    delete object[name];
    object[name === from ? to : name] = value;
  }
}

export function isSamePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

/** Stands for a path in a map or a set. */
export const pathKey = (path: Readonly<Path>): string => path.join('\n');
