/** What a designer calls the thing at an address. */
import { isArray, isPlainObject } from 'remeda';
import { z } from 'zod';
import { own } from '../../runtime/brain/format/own.js';
import type { Address } from '../format/conflicts.js';
import { humanize } from '../format/humanize.js';
import { NODES } from '../format/nodes.js';
import { isOfPlacing } from './addresses.js';
import { treeOf, type FlatJson } from './flat.js';
import { idOf, itemAt } from './items.js';
import { FLAT_SCHEMA, hasFields, partSchema, shapeOf, type Schema } from './shapes.js';

/** By the field that holds them. */
const NOUNS: Record<string, string> = {
  blackboard: 'Key',
  actions: 'Action',
  conditions: 'Game condition',
  decisions: 'Decision',
  trees: 'Tree',
  curves: 'Curve',
  variants: 'Variant',
  situations: 'Situation',
  scenes: 'Scene',
  checks: 'Check',
  params: 'Parameter',
  fields: 'Field',
  options: 'Option',
  states: 'State',
  npcs: 'NPC',
  claims: 'Claim',
  include: 'Library',
};

/** By the list, whose items have no names. */
const COUNTED_NOUNS: Record<string, string> = {
  walls: 'Wall',
  places: 'Place',
  coverSpots: 'Cover spot',
  route: 'Point',
  keys: 'Point',
  transitions: 'Transition',
  events: 'Event',
  script: 'Step',
  changes: 'Change',
};

export const countedName = (list: string, count: number): string =>
  `${own(COUNTED_NOUNS, list) ?? 'Item'} ${count || ''}`.trim();

export function nodeName({ nodes }: FlatJson, id: string): string {
  const node = own(nodes, id);
  const { title = 'A node' } = own(NODES, String(node?.type)) ?? {};
  const text = (...fields: string[]): string | undefined =>
    fields.map((field) => itemAt(node, field)).find((each) => typeof each === 'string');
  const callee = text('action', 'decision', 'tree', 'call');
  const seconds = itemAt(node, 'seconds');
  const detail =
    text('case', 'when', 'event', 'name') ?? (typeof seconds === 'number' && `${seconds} s`);
  return text('label') ?? (callee ? humanize(callee) : detail ? `${title} (${detail})` : title);
}

/** The field that says which kind an object is has that kind's title, and a literal for its schema. */
export const isTag = (schema: Schema | undefined): boolean => schema?._zod.def.type === 'literal';

export const metaOf = (schema: Schema | undefined): { title?: string; default?: unknown } =>
  (schema && z.globalRegistry.get(schema)) ?? {};

function itemName(json: FlatJson, list: string, holder: unknown, id: string): string {
  const item = itemAt(holder, id);
  const count = isArray(holder) ? holder.findIndex((each) => idOf(each) === id) + 1 : 0;
  const input = itemAt(item, 'input');
  if (list === 'considerations') return typeof input === 'string' ? `Curve on ${input}` : 'Curve';
  if (list === 'transitions' || (list === 'keys' && !isPlainObject(holder)))
    return countedName(list, count);
  if (list === 'notes' || list === 'frames') return 'Comment';
  if (['nodes', 'offsets', 'positions'].includes(list)) return nodeName(json, id);
  return own(NOUNS, list) ? `${NOUNS[list]} ${id}` : id;
}

export interface Titled {
  words: string[];
  schema: Schema | undefined;
}

/** From a value that has a schema, and stands in the field `list`, down some steps. */
export function titleWithin(
  json: FlatJson,
  start: { schema?: Schema; value: unknown; list?: string },
  steps: Address,
): Titled {
  let { schema, value, list = '' } = start;
  const words: string[] = [];
  for (const [index, step] of steps.entries()) {
    const shape = shapeOf(schema, value ?? (list === 'curve' ? { type: 'linear' } : {}));
    const part = partSchema(shape, step);
    const isOnTheWay =
      index < steps.length - 1 &&
      (own(NOUNS, step) ||
        [
          'considerations',
          'transitions',
          'curve',
          'editor',
          'canvases',
          'keys',
          'notes',
          'frames',
        ].includes(step));
    if (shape && !hasFields(shape)) words.push(itemName(json, list, value, step));
    else if (!isOnTheWay) words.push(isTag(part) ? 'Kind' : (metaOf(part).title ?? humanize(step)));
    [schema, value, list] = [part, itemAt(value, step), step];
  }
  return { words, schema };
}

export function titleOf(json: FlatJson, at: Address): Titled {
  const [section, name = '', ...rest] = at;
  if (section === 'variants' && rest.length > 1 && rest[0] !== 'extends') {
    const { words, schema } = titleOf(json, rest);
    return { words: [`Variant ${name}`, ...words], schema };
  }
  if (isOfPlacing(at)) return { words: [`Tree ${rest[0]}`, 'Layout'], schema: undefined };
  if (section === 'editor' && name === 'folders' && rest.length === 2)
    return { words: [...titleOf(json, rest).words, 'Folder'], schema: z.string() };
  if (section !== 'nodes' && section !== 'parents')
    return titleWithin(json, { schema: FLAT_SCHEMA, value: json }, at);
  const { words, schema } = titleWithin(json, { schema: FLAT_SCHEMA, value: json }, [
    'nodes',
    name,
    ...rest,
  ]);
  const tree = treeOf(json, name);
  return { words: [...(tree === undefined ? [] : [humanize(tree)]), ...words.slice(1)], schema };
}

/** For an address that is a scope and a name. */
export function titleOfName(json: FlatJson, at: Address): string[] {
  return at.flatMap((step, index) =>
    index % 2 === 0 ? [] : itemName(json, at[index - 1]!, undefined, step),
  );
}
