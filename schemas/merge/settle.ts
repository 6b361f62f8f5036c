/** Takes a side of some conflicts, in a project that may have been edited since the merge. */
import { isArray, isDeepEqual } from 'remeda';
import { z } from 'zod';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { copyJson, type JsonObject } from '../../runtime/design-time/json/values.js';
import { flatten, slotOf, unflatten, type Flat, type FlatJson } from '../conflicts/flat.js';
import { itemAt, itemsOf, pushTo, valueAtAddress } from '../conflicts/items.js';
import {
  FLAT_SCHEMA,
  hasFields,
  isBag,
  isList,
  isOptional,
  partSchema,
  shapeOf,
  type Schema,
  type Shape,
} from '../conflicts/shapes.js';
import type { Version } from '../conflicts/wording.js';
import {
  type Address,
  type Conflict,
  type Difference,
  type Parent,
  type Side,
} from '../format/conflicts.js';
import { pathKey } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { renameInProject, type Rename } from '../names/rename.js';
import { pruneVariants } from '../variants/prune-variants.js';
import { favouring, isPlacedByHand, Overlay, resolve } from './cells.js';
import { dropStaleLayout } from './layout.js';
import { indexNames } from './name-index.js';
import { unusedName } from './same-names.js';

/** Each new name follows the first of its neighbours that is there, or else comes first. */
function withInserted(names: string[], added: Map<string, string[] | undefined>): string[] {
  const all = new Set([...names, ...added.keys()]);
  const followers = new Map<string | undefined, string[]>();
  for (const [name, after] of added)
    if (after)
      pushTo(
        followers,
        after.find((each) => all.has(each)),
        name,
      );
  const placed = new Set<string>();
  const stack = [...(followers.get(undefined) ?? []), ...names].reverse();
  for (let name = stack.pop(); name !== undefined; name = stack.pop()) {
    placed.add(name);
    stack.push(...(followers.get(name) ?? []).toReversed());
  }
  return [...new Set([...placed, ...all])];
}

/** Those that the order does not know stay in their places. */
function inOrder(names: string[], order: unknown): string[] {
  const there = new Set(names);
  const wanted = new Set(
    (isArray(order) ? order.map(String) : []).filter((name) => there.has(name)),
  );
  const next = wanted.values();
  return names.map((name) => (wanted.has(name) ? next.next().value! : name));
}

/** A list without ids keeps what has been done to its other items since. */
function valueToWrite(
  schema: Schema,
  now: unknown,
  difference: Difference,
  side: Version,
): unknown {
  const { at, ours: base, [side]: wanted } = difference;
  if (!isList(shapeOf(schema, now)) || !isArray(base) || !isArray(now) || !isArray(wanted))
    return wanted;
  return resolve(
    new Overlay().cell(at, schema, { base, ours: now, theirs: wanted }),
    favouring('theirs'),
  );
}

/** A value with some differences written in. Those whose place has gone are passed over. */
function written(
  schema: Schema,
  now: unknown,
  at: Address,
  differences: Difference[],
  side: Version,
  holder?: Shape,
): unknown {
  const isHere = ({ at: { length } }: Difference): boolean => length === at.length;
  const whole = differences.findLast((each) => isHere(each) && each.in !== 'order');
  const value = whole ? valueToWrite(schema, now, whole, side) : now;
  const rest = differences.filter((each) => !isHere(each) || each.in === 'order');
  const shape = shapeOf(schema, value ?? {});
  const isGathering = shape !== undefined && isBag(shape, holder, at);
  const items = rest.length > 0 && shape && (value !== undefined || isGathering) && itemsOf(value);
  if (!items) return value;

  const byStep = new Map<string, Difference[]>();
  for (const each of rest) if (!isHere(each)) pushTo(byStep, each.at[at.length]!, each);
  const [names, added] = [[...items.keys()], new Map<string, string[] | undefined>()];
  for (const [step, inner] of byStep) {
    const part = partSchema(shape, step);
    if (!part) continue;
    if (!items.has(step))
      added.set(step, inner.find((each) => each.at.length === at.length + 1)?.after);
    items.set(step, written(part, items.get(step), [...at, step], inner, side, shape));
  }
  const order = rest
    .filter(isHere)
    .reduce((list, each) => inOrder(list, each[side]), withInserted(names, added));
  const entries = order.flatMap((name) =>
    items.get(name) === undefined ? [] : [[name, items.get(name)] as const],
  );
  const isNeeded =
    !isGathering ||
    (hasFields(holder) && !isOptional(schema)) ||
    (isPlacedByHand(at) && value !== undefined);
  if (entries.length === 0 && !isNeeded) return undefined;
  return isList(shape) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

const isOfChildren = ({ at }: Difference): boolean => at[0] === 'nodes' && at[2] === 'children';

function placedChildren(
  before: Flat,
  { parents }: FlatJson,
  differences: Difference[],
  side: Version,
): Flat['children'] {
  const isIn = (json: Record<string, Parent>, id: string, slot: string): boolean =>
    Object.hasOwn(json, id) && slotOf(json[id]!) === slot;
  const children = new Map(
    [...before.children].map(([slot, ids]) => [slot, ids.filter((id) => isIn(parents, id, slot))]),
  );
  const arrivals = new Map<string, [string, string[] | undefined][]>();
  for (const {
    at: [table, id = ''],
    after,
  } of differences) {
    const parent = table === 'parents' ? own(parents, id) : undefined;
    if (!parent || isIn(before.json.parents, id, slotOf(parent))) continue;
    // A root that is taken wins over one that has been put there since.
    pushTo(arrivals, slotOf(parent), [
      id,
      parent.node === undefined && parent.x === undefined
        ? []
        : side === 'theirs'
          ? after
          : undefined,
    ]);
  }
  for (const [slot, added] of arrivals)
    children.set(slot, withInserted(children.get(slot) ?? [], new Map(added)));
  for (const each of differences.filter(isOfChildren)) {
    const slot = slotOf({ node: each.at[1] });
    children.set(slot, inOrder(children.get(slot) ?? [], each[side]));
  }
  return children;
}

/** Something else that has the name gets a number after it. */
function renamesFor(project: Project, differences: Difference[], side: Version): Rename[] {
  const wanted = differences.filter((each) => each.in === 'name' && each[side] !== each.at.at(-1));
  const taken = new Set(wanted.length > 0 ? indexNames(project).declared.keys() : []);
  return wanted
    .toSorted((a, b) => b.at.length - a.at.length)
    .flatMap(({ at, [side]: name }) => {
      const [scope, from, to] = [at.slice(0, -1), at.at(-1)!, String(name)];
      const isTaken = (each: string): boolean => taken.has(pathKey([...scope, each]));
      const aside =
        isTaken(from) && isTaken(to) ? [{ scope, from: to, to: unusedName(to, isTaken) }] : [];
      for (const each of isTaken(from) ? [to, ...aside.map((rename) => rename.to)] : [])
        taken.add(pathKey([...scope, each]));
      taken.delete(pathKey(at));
      return [...aside, { scope, from, to }];
    });
}

export interface Settled {
  project: Project;
  /** Still to be made, since other files may have to follow them. */
  renames: Rename[];
}

/** Without a side, the project stays as it is now. Throws if a side holds what no project can. */
export function withSide(
  project: Project,
  chosen: Conflict[],
  wanted: Version | undefined,
): Settled {
  const settled = new Set(chosen);
  const { conflicts = [] } = project;
  const open = conflicts.filter((each) => !settled.has(each));
  const withOpen = (next: Project): Project =>
    open.length > 0 ? { ...next, conflicts: open } : next;

  const side = wanted ?? 'ours';
  const all = wanted ? copyJson(chosen.flatMap(({ differences }) => differences)) : [];
  const differences = all.filter((each) => each.in !== 'name');
  const before = flatten(copyJson(project));
  const values = differences.filter((each) => !isOfChildren(each));
  const json = {
    nodes: {},
    parents: {},
    ...(written(FLAT_SCHEMA, before.json, [], values, side) as JsonObject),
  } as FlatJson;
  if (
    !z.safeParse(FLAT_SCHEMA, json).success &&
    z.safeParse(FILE_SCHEMAS[PROJECT_FORMAT], project).success
  )
    throw new Error('That side holds something that a project cannot. Was it edited by hand?');
  const next = unflatten({ json, children: placedChildren(before, json, differences, side) });
  if (open.length === 0) dropStaleLayout(next);
  pruneVariants(next, project);
  return { project: withOpen(next), renames: renamesFor(next, all, side) };
}

/** For a file by itself. */
export function takeSide(project: Project, side: Side, chosen = project.conflicts ?? []): Project {
  const settled = withSide(project, chosen, side);
  const next = copyJson(settled.project);
  for (const rename of settled.renames) renameInProject(next, rename);
  return next;
}

/** `gone` if what it was about has been deleted or made another kind, so that no side can be taken. */
export function standingOf(
  json: FlatJson,
  { differences }: Conflict,
): 'merged' | 'edited' | 'gone' {
  const { at, in: what, ours, theirs } = differences[0]!;
  if (what === 'name') return [ours, theirs].includes(at.at(-1)) ? 'merged' : 'edited';
  let [schema, value, holder]: [Schema | undefined, unknown, Shape | undefined] = [
    FLAT_SCHEMA,
    json,
    undefined,
  ];
  for (const [index, step] of at.entries()) {
    const shape = shapeOf(schema, value ?? {});
    if (!shape || (value === undefined && !isBag(shape, holder, at.slice(0, index)))) return 'gone';
    [schema, value, holder] = [partSchema(shape, step), itemAt(value, step), shape];
  }
  if (!schema) return 'gone';
  const isAsMerged = (each: Difference): boolean =>
    each.in !== undefined ||
    each.at[0] === 'editor' ||
    isDeepEqual(valueAtAddress(json, each.at), each.ours);
  return differences.every(isAsMerged) ? 'merged' : 'edited';
}
