import { isPlainObject } from 'remeda';

/** Renames an object's field where it stands, since the order of named things is the designer's. */
export function renameField(object: unknown, from: string, to: string): void {
  if (!isPlainObject(object) || !Object.hasOwn(object, from)) return;
  for (const [name, value] of Object.entries(object)) {
    delete object[name];
    object[name === from ? to : name] = value;
  }
}
