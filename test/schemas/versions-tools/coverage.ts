/** Finds the parts of a JSON Schema that no file uses. */

/** A recording's projects have a schema and files of their own. */
const isOwn = ([name]) => name !== 'project';

function resolved(root, schema, place) {
  const name = (schema.$ref ?? schema.allOf?.[0].$ref)?.split('/').at(-1);
  return name ? resolved(root, root.definitions[name], name) : [schema, place];
}

function tagsOf({ properties = {} }) {
  return Object.entries(properties).filter(([, { const: tag }]) => tag !== undefined);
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
  for (const [name, field] of Object.entries(schema.properties ?? {}).filter(isOwn)) {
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
    const field = schema.properties?.[name];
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

/** What sort of memory each entry of a snapshot's state is, such as `readyAt`, or `timer:` for any shared timer. */
export function stateKinds({ state }) {
  return Object.keys(state).map((name) => name.split('.').at(-1).replace(/:.*/, ':'));
}
