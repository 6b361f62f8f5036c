import { isPlainObject } from 'remeda';

/** Renames an object's field where it stands, since the order of named things is the designer's. */
export function renameField(object: unknown, from: string, to: string): void {
  if (!isPlainObject(object) || !Object.hasOwn(object, from)) return;
  for (const [name, value] of Object.entries(object)) {
    // It could not be put back, so it stays, and comes first.
    if (name === '__proto__' && name !== from) continue;
    delete object[name];
    object[name === from ? to : name] = value;
  }
}
