/** Joins two sets of edits that were made to one project. */
import { isArray, isPlainObject } from 'remeda';
import { objectsIn, type JsonObject } from '../../runtime/design-time/json/values.js';
import type { Project } from '../format/project.js';

type Sides<T> = [base: T, mine: T, theirs: T];
type Parts = Map<string, unknown>;

function isSame(a: unknown, b: unknown): boolean {
  if (isArray(a) && isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const [left, right] = [fieldsOf(a), fieldsOf(b)];
  return left.size === right.size && [...left].every(([name, x]) => isSame(x, right.get(name)));
}

function fieldsOf(object: unknown): Parts {
  return new Map(Object.entries(object ?? {}).filter(([, value]) => value !== undefined));
}

/** Returns a function that tells repeats of a name apart. */
function numbering(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return count === 0 ? name : `${name}\n${count}`;
  };
}

function idOf(item: unknown): string | undefined {
  const id = isPlainObject(item) ? (item.id ?? item.node) : item;
  return typeof id === 'string' ? id : undefined;
}

/** An item without an id is known by all that it holds. */
function itemsOf(list: unknown): Parts {
  const unique = numbering();
  return new Map(
    (isArray(list) ? list : []).map((item) => [unique(idOf(item) ?? JSON.stringify(item)), item]),
  );
}

/** The order of the side that changed it, with the other's additions after their neighbours. */
function mergeOrder([base, mine, theirs]: Sides<Parts>): string[] {
  const shared = (side: Parts, other: Parts): string[] =>
    [...side.keys()].filter((name) => other.has(name));
  const [lead, other] = isSame(shared(mine, base), shared(base, mine))
    ? [theirs, mine]
    : [mine, theirs];
  const followers = new Map<string | undefined, string[]>([[undefined, []]]);
  let added = followers.get(undefined)!;
  for (const name of other.keys()) {
    if (lead.has(name)) followers.set(name, (added = []));
    else added.push(name);
  }
  return [
    ...followers.get(undefined)!,
    ...[...lead.keys()].flatMap((name) => [name, ...(followers.get(name) ?? [])]),
  ];
}

class Merger {
  readonly clashes: string[][] = [];

  value(sides: Sides<unknown>, path: string[]): unknown {
    const [base, mine, theirs] = sides;
    const isOneKind =
      isPlainObject(mine) && isPlainObject(theirs) && typeOf(mine) === typeOf(theirs);
    if (isOneKind) return Object.fromEntries(this.parts(sides.map(fieldsOf) as Sides<Parts>, path));
    if (isSame(mine, base)) return theirs;
    if (isSame(theirs, base) || isSame(mine, theirs)) return mine;
    if (hasItems(mine) && hasItems(theirs)) return this.items(sides, path);
    this.clashes.push(path);
    // What one side removed and the other changed is kept.
    return mine ?? theirs;
  }

  private items(sides: Sides<unknown>, path: string[]): unknown[] {
    const [base, mine, theirs] = sides.map(itemsOf) as Sides<Parts>;
    // Both may have changed one item that has no id. Then both results stay.
    if ([...base].some(([name, item]) => !idOf(item) && !mine.has(name) && !theirs.has(name)))
      this.clashes.push(path);
    return this.parts([base, mine, theirs], path).map(([, item]) => item);
  }

  private parts(sides: Sides<Parts>, path: string[]): [string, unknown][] {
    return mergeOrder(sides).flatMap((name) => {
      const values = sides.map((side) => side.get(name)) as Sides<unknown>;
      const value = this.value(values, [...path, name]);
      return value === undefined ? [] : [[name, value]];
    });
  }
}

function typeOf({ type, fact, behaviour }: JsonObject): unknown {
  return [type, fact, behaviour].find((tag) => typeof tag === 'string');
}

/** Unlike a position or a route, which means something only as a whole. */
function hasItems(list: unknown): boolean {
  return isArray(list) && list.every((item) => isPlainObject(item) || typeof item === 'string');
}

/** Swaps, in place, the top node of each tree and of each parked branch. */
function swapRoots(project: Project, swap: (root: never) => unknown): void {
  for (const tree of objectsIn(project.trees)) tree.root &&= swap(tree.root as never);
  const parked = project.editor?.parked ?? {};
  for (const [tree, branches] of Object.entries(parked)) {
    for (const branch of objectsIn(branches)) branch.node = swap(branch.node as never);
    parked[tree] = branches.filter(({ node }) => node !== undefined);
  }
}

/** Nodes stand in one table and name their children, so that a moved node is still itself. */
type Flat = Project & { nodes: Record<string, JsonObject> };

function flatten(project: Project): Flat {
  const [copy, nodes, unique] = [
    structuredClone(project),
    new Map<string, JsonObject>(),
    numbering(),
  ];
  function add(node: JsonObject): string {
    const name = unique(node.id as string);
    nodes.set(name, node);
    node.children &&= objectsIn(node.children).map(add);
    return name;
  }
  swapRoots(copy, add);
  return { ...copy, nodes: Object.fromEntries(nodes) };
}

const PARKED_GAP = 240;

/** A changed node whose place is gone is parked above the first tree. */
function unflatten({ nodes, ...project }: Flat, clashes: string[][]): Project {
  const unplaced = new Map(Object.entries(nodes));
  function take(name: string): JsonObject | undefined {
    const node = unplaced.get(name);
    unplaced.delete(name);
    if (node?.children) node.children = (node.children as string[]).flatMap((x) => take(x) ?? []);
    return node;
  }
  swapRoots(project, take);
  const [tree = 'main'] = Object.keys(project.trees ?? {});
  for (const name of unplaced.keys()) {
    const parked = ((project.editor ??= {}).parked ??= {});
    const branches = parked[tree] ?? [];
    const node = take(name) as never;
    parked[tree] = [...branches, { x: branches.length * PARKED_GAP, y: -PARKED_GAP / 2, node }];
    clashes.push(['nodes', name]);
  }
  return project;
}

/** Where both changed one value, `mine` stands, and `clashes` names the place. */
export function mergeProjects(...sides: Sides<Project>): { project: Project; clashes: string[] } {
  const merger = new Merger();
  const flat = merger.value(sides.map(flatten) as Sides<Flat>, []) as Flat;
  const project = unflatten(flat, merger.clashes);
  return { project, clashes: [...new Set(merger.clashes.map((path) => path.join(' › ')))] };
}
