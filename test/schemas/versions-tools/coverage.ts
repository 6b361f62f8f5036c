/** Finds the parts of a JSON Schema that no file uses, and the kinds of state that snapshots hold. */
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';

/** A recording's projects and brains have a schema and files of their own. */
const isOwn = ([name]) => name !== 'project' && name !== 'brains';

/** A tuple's fields are its places. */
const fieldsOf = ({ properties, items }) =>
  properties ?? (Array.isArray(items) ? Object.fromEntries(items.entries()) : {});

function resolved(root, schema, place) {
  const name = (schema.$ref ?? schema.allOf?.[0].$ref)?.split('/').at(-1);
  return name ? resolved(root, root.definitions[name], name) : [schema, place];
}

function tagsOf(schema) {
  return Object.entries(fieldsOf(schema)).filter(([, { const: tag }]) => tag !== undefined);
}

function kindsOf({ oneOf, anyOf }, place) {
  return (oneOf ?? anyOf ?? []).map((kind) => [
    kind,
    [place, ...tagsOf(kind).map(([, tag]) => tag.const)].join(':'),
  ]);
}

const itemsOf = ({ items, additionalProperties }) =>
  [items, additionalProperties].find(
    (each) => each && typeof each === 'object' && !Array.isArray(each),
  );

function addOffered(root, given, givenPlace, parts, seen = new Set()) {
  const [schema, place] = resolved(root, given, givenPlace);
  if (seen.has(schema)) return;
  seen.add(schema);
  for (const value of schema.enum ?? []) parts.add(`${place}=${value}`);
  for (const [kind, at] of kindsOf(schema, place)) addOffered(root, kind, at, parts, seen);
  if (itemsOf(schema)) addOffered(root, itemsOf(schema), place, parts, seen);
  for (const [name, field] of Object.entries(fieldsOf(schema)).filter(isOwn)) {
    // An empty one stands for a field that all kinds share, which is described once.
    if (Object.keys(field).length > 0) parts.add(`${place}.${name}`);
    addOffered(root, field, `${place}.${name}`, parts, seen);
  }
}

function deleteUsed(root, given, givenPlace, parts, value) {
  const [schema, place] = resolved(root, given, givenPlace);
  const isContainer = typeof value === 'object' && value !== null;
  for (const [kind, at] of kindsOf(schema, place))
    if (tagsOf(kind).every(([name, tag]) => value?.[name] === tag.const))
      deleteUsed(root, kind, at, parts, value);
  if (!isContainer) return void parts.delete(`${place}=${value}`);
  for (const [name, part] of Object.entries(value).filter(isOwn)) {
    const field = fieldsOf(schema)[name];
    if (field) {
      parts.delete(`${place}.${name}`);
      deleteUsed(root, field, `${place}.${name}`, parts, part);
    } else if (itemsOf(schema)) deleteUsed(root, itemsOf(schema), place, parts, part);
  }
}

/** Each field, kind and choice that is in none of the files. */
export function unusedParts(schema, files) {
  const parts = new Set();
  addOffered(schema, schema, 'file', parts);
  for (const file of files) deleteUsed(schema, schema, 'file', parts, file);
  return [...parts];
}

function kindOf(name) {
  const last = name.split('.').at(-1);
  return /^(root|child|timer):/.test(last) ? last.replace(/:.*/, ':') : last.replace(/.*:/, ':');
}

/**
 * What sort of memory each entry of a snapshot's state is, such as `readyAt`, `timer:` for any shared
 * timer, or `:waiting` for any event's.
 */
export const stateKinds = ({ state }) => Object.keys(state).map(kindOf);

/** Returns a function from the name of a piece of state to its kind, with the type of any node that owns it. */
export function ownedKindsIn(brain) {
  const types = new Map<string, string>(
    [...nodesUnder(rootsOf(brain))].map(({ id, type }) => [id, type]),
  );
  return (name) => `${types.get(name.split('/').at(-1).split('.')[0]) ?? 'other'} ${kindOf(name)}`;
}
