/** The sides of a conflict neither declare nor use anything yet, but they follow a rename. */
import { isArray, isPlainObject, omit, pickBy } from 'remeda';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { copyJson, type JsonObject } from '../../runtime/design-time/json/values.js';
import { flattenWithSides, treeOf, type FlatJson } from '../conflicts/flat.js';
import { idOf, itemAt } from '../conflicts/items.js';
import { hasFields, isList, partSchema, shapeOf, type Schema } from '../conflicts/shapes.js';
import type { Address, Conflict, Difference, Parent } from '../format/conflicts.js';
import { nodeSchema } from '../format/nodes.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { renameMentions, type NewName } from './sites.js';
import { namesIn } from './table.js';

const SCHEMA = FILE_SCHEMAS[PROJECT_FORMAT];
const VERSIONS = ['base', 'ours', 'theirs'] as const;

/** Such as the action whose parameters a node's arguments name. */
const textsOf = (object: unknown): JsonObject =>
  isPlainObject(object) ? pickBy(object, (part) => typeof part === 'string') : {};

/** A value with only what stands round it at an address. The way to it is always the first part. */
function surrounded(
  schema: Schema | undefined,
  now: unknown,
  at: Address,
  value: unknown,
): unknown {
  const [step, ...rest] = at;
  if (step === undefined) return value ?? null;
  const shape = shapeOf(schema, now ?? {});
  const part = surrounded(partSchema(shape, step), itemAt(now, step), rest, value);
  if (!isList(shape)) return { [step]: part, ...(hasFields(shape) && omit(textsOf(now), [step])) };
  return [shape.element._zod.def.type === 'string' ? step : { ...(part as object), id: step }];
}

function firstWay(json: unknown, length: number): { at: Address; value: unknown } {
  const at: Address = [];
  let value = json;
  while (at.length < length) {
    const [step, part] = Object.entries(value as JsonObject)[0]!;
    at.push(isArray(value) ? idOf(part)! : step);
    value = part;
  }
  return { at, value };
}

class Renamer {
  constructor(
    private readonly flat: FlatJson,
    private readonly lookup: Project,
    private readonly newName: NewName,
  ) {}

  difference(old: Difference): Difference {
    const { at, in: what, after } = old;
    const next: Difference = { ...old };
    if (what === 'name')
      return {
        ...old,
        at: at.map((name, index) => this.newName({ scope: at.slice(0, index), name }) ?? name),
      };
    const isPlace = at[0] === 'parents';
    next.at = isPlace ? [at[0]!, this.node(at[1] ?? '')] : this.inPlace(at).at;
    if (after) next.after = after.map((name) => this.item(at.slice(0, -1), name));
    for (const version of VERSIONS) {
      const value = old[version];
      if (value === undefined || value === null) continue;
      if (isPlace) next[version] = this.parent(value as Parent);
      else if (what === 'order' && isArray(value))
        next[version] = value.map((name) => this.item(at, String(name)));
      else next[version] = this.inPlace(at, value).value;
    }
    return next;
  }

  private node(name: string): string {
    return this.newName({ scope: ['nodes'], name }) ?? name;
  }

  private parent(parent: Parent): Parent {
    const { node, tree = '' } = parent;
    if (node !== undefined) return { node: this.node(node) };
    return { ...parent, tree: this.newName({ scope: ['trees'], name: tree }) ?? tree };
  }

  private item(list: Address, name: string): string {
    const isNode = list[0] === 'parents' || (list[0] === 'nodes' && list[2] === 'children');
    return isNode ? this.node(name) : this.inPlace([...list, name]).at.at(-1)!;
  }

  private inPlace(at: Address, given?: unknown): { at: Address; value: unknown } {
    const value = copyJson(given ?? null);
    const [section, id = '', ...inNode] = at;
    if (section !== 'nodes')
      return firstWay(this.renamed(surrounded(SCHEMA, this.flat, at, value) as object), at.length);
    const node = surrounded(nodeSchema, own(this.flat.nodes, id), inNode, value);
    const parent = own(this.flat.nodes, own(this.flat.parents, id)?.node ?? '');
    const root = parent ? { ...textsOf(parent), children: [node] } : node;
    this.renamed({ trees: { [treeOf(this.flat, id) ?? '']: { root } } });
    const found = firstWay(node, inNode.length);
    return { ...found, at: [section, this.node(id), ...found.at] };
  }

  private renamed(json: object): object {
    const { declarations, uses } = namesIn(json, SCHEMA, this.lookup);
    renameMentions(json, [...declarations, ...uses], this.newName);
    return json;
  }
}

/** `lookup` is the project in which the old names hold. */
export function renamedConflicts(file: Project, lookup: Project, newName: NewName): Conflict[] {
  const renamer = new Renamer(flattenWithSides(file), lookup, newName);
  return (file.conflicts ?? []).map((conflict) => ({
    ...conflict,
    differences: conflict.differences.map((each) => renamer.difference(each)),
  }));
}
