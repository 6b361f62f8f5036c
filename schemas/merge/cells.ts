/** Lays three versions over each other, down to the smallest parts in which the two sides differ. */
import { isArray, isDeepEqual, isPlainObject, omit, pick } from 'remeda';
import type { JsonObject } from '../../runtime/design-time/json/values.js';
import { contentOf, itemsOf, type Items } from '../conflicts/items.js';
import {
  hasFields,
  isBag,
  isList,
  isOptional,
  partSchema,
  shapeOf,
  type Schema,
  type Shape,
} from '../conflicts/shapes.js';
import { SIDES, type Address, type Side } from '../format/conflicts.js';
import { COMMON_NODE_FIELDS } from '../format/nodes.js';
import { valueAt } from '../format/paths.js';
import { mapVersions, mergeOrder, type Orders, type Versions } from './order.js';
import { pairItems } from './pairing.js';

/** In place of a merged value, where both sides made a change of their own. */
export const CLASH = Symbol('clash');

export interface Cell extends Versions<unknown> {
  at: Address;
  schema?: Schema;
  /** Unless it has parts. */
  merged?: unknown;
  isAlike?: boolean;
  parts?: Map<string, Cell>;
  /** Of the parts. */
  order?: Cell;
  isOrder?: boolean;
  isList?: boolean;
  /** Whether it stays when it has no parts left. */
  staysEmpty?: boolean;
  /** One side added it. It has parts only so that some can be left out. */
  isWhole?: boolean;
  /** The sides' own lists, where `ours` and `theirs` have the other's undisputed changes too. */
  asWritten?: Versions<unknown>;
}

/** Which side a cell takes, if it does not take its merged value. */
export type Ruling = (cell: Cell) => Side | undefined;

export function resolve(cell: Cell, ruling: Ruling): unknown {
  const side = ruling(cell);
  if (side) return cell[side];
  if (!cell.parts) return cell.merged;
  const entries: [string, unknown][] = [];
  for (const name of resolve(cell.order!, ruling) as string[]) {
    const part = cell.parts.get(name);
    const value = part && resolve(part, ruling);
    if (value !== undefined) entries.push([name, value]);
  }
  if (entries.length === 0 && !cell.staysEmpty) return undefined;
  return cell.isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** The smallest cells under one, in which the sides differ. */
export function differing(cell: Cell | undefined): Cell[] {
  if (!cell || cell.isAlike) return [];
  if (!cell.parts || cell.isWhole) return [cell];
  return [...cell.parts.values(), cell.order].flatMap(differing);
}

export const isChangedBy = (cell: Cell, side: Side): boolean => !isDeepEqual(cell[side], cell.base);

function leaf(at: Address, { base, ours, theirs }: Versions<unknown>, schema?: Schema): Cell {
  const isAlike = isDeepEqual(ours, theirs);
  const merged =
    isAlike || isDeepEqual(theirs, base) ? ours : isDeepEqual(ours, base) ? theirs : CLASH;
  return { at, schema, base, ours, theirs, merged, isAlike };
}

export function orderCell(at: Address, base: string[], { ours, theirs, isClash }: Orders): Cell {
  return {
    at,
    base,
    ours,
    theirs,
    merged: isClash ? CLASH : ours,
    isAlike: !isClash,
    isOrder: true,
  };
}

/** They mean the same whatever kind of node, curve or check has them. */
const KINDLESS = [
  ...Object.keys(COMMON_NODE_FIELDS),
  'variant',
  'effects',
  'effectsPerSecond',
  'sets',
];

/** Without these a list says "any", "all" or "stay", which is not the same as having no items. */
const MEANT_WHEN_ABSENT = ['values', 'trees', 'decisions', 'route'];

const SORTED_BY = ['x', 'tick'];

const isEmpty = (value: unknown): boolean =>
  value !== undefined && Object.keys(value as object).length === 0;

/** Having offsets at all, even none, is what makes a canvas one that is laid out by hand. */
export const isPlacedByHand = (at: Address): boolean => at[0] === 'editor' && at[3] === 'offsets';

export class Overlay {
  /** Without a base, `base` is ours, and no change can be put down to a side. */
  constructor(readonly isBlind = false) {}

  cell(at: Address, schema: Schema | undefined, values: Versions<unknown>, holder?: Shape): Cell {
    const { base, ours, theirs } = values;
    if (ours === theirs || (at.length > 1 && JSON.stringify(ours) === JSON.stringify(theirs)))
      return { at, schema, base, ours, theirs, merged: ours, isAlike: true };
    const shape = shapeOf(schema, ours ?? theirs);
    const present = [base, ours, theirs].filter((value) => value !== undefined);
    if (!shape || present.some((value) => shapeOf(schema, value) !== shape))
      return this.ofKinds(at, schema, values);
    const isGathering = isBag(shape, holder, at) && !(isList(shape) && this.isMeant(at, values));
    // A consideration without a curve has a straight one.
    if (
      at.at(-1) === 'curve' &&
      base === undefined &&
      valueAt(ours, ['type']) === 'linear' &&
      theirs
    )
      return this.cell(at, schema, { ...values, base: { type: 'linear' } }, holder);
    if (present.length < 3 && !isGathering) return leaf(at, values, schema);

    const isRemoved = base !== undefined && present.length < 3;
    const staysEmpty =
      !isGathering ||
      (hasFields(holder) && !isOptional(schema!)) ||
      (!isRemoved && (isPlacedByHand(at) || [ours, theirs].some(isEmpty)));
    const items = mapVersions(values, itemsOf);
    if (!items.base || !items.ours || !items.theirs)
      return this.ofLooseItems(at, shape, values, staysEmpty);
    return {
      at,
      schema,
      ...values,
      staysEmpty,
      ...this.ofItems(at, shape, items as Versions<Items>),
    };
  }

  /** Lets single parts of what one side added be disputed. */
  split(cell: Cell): void {
    const sides = SIDES.filter((side) => cell[side] !== undefined);
    const shape = shapeOf(cell.schema, cell.merged);
    const isAdded = cell.base === undefined && sides.length === 1 && !cell.parts;
    const items = mapVersions<unknown, Items | undefined>(cell, itemsOf);
    if (!isAdded || !shape || !items[sides[0]!]) return;
    Object.assign(cell, this.ofItems(cell.at, shape, items as Versions<Items>), {
      isWhole: true,
      staysEmpty: true,
    });
  }

  private isMeant(at: Address, { base, ours, theirs }: Versions<unknown>): boolean {
    const isSimple = !isPlainObject(valueAt(base ?? ours ?? theirs, [0]));
    return (
      isSimple &&
      MEANT_WHEN_ABSENT.includes(at.at(-1)!) &&
      (base !== undefined || at.at(-1) === 'route')
    );
  }

  private ofItems(
    at: Address,
    shape: Shape,
    items: Versions<Items>,
  ): Pick<Cell, 'parts' | 'order' | 'isList'> {
    const names = mapVersions(items, (each) => [...each.keys()]);
    const all = [...new Set([...names.ours, ...names.theirs])];
    const isOrdered =
      !hasFields(shape) && !(at.length === 1 && ['nodes', 'parents'].includes(at[0]!));
    const orders = isOrdered ? mergeOrder(names, this) : { ours: all, theirs: all, isClash: false };
    // Of named things, only the keys that a node sets act in their order.
    const isClash = orders.isClash && (isList(shape) || (at[0] === 'nodes' && at[2] === 'values'));
    const parts = new Map(
      all.map((name) => [
        name,
        this.cell(
          [...at, name],
          partSchema(shape, name),
          mapVersions(items, (each) => each.get(name)),
          shape,
        ),
      ]),
    );
    return {
      parts,
      order: orderCell(at, names.base, { ...orders, isClash }),
      isList: isList(shape),
    };
  }

  /** The numbers of one kind of curve or node are never mixed into another. */
  private ofKinds(at: Address, schema: Schema | undefined, values: Versions<unknown>): Cell {
    const cell = leaf(at, values, schema);
    const haveFields = Object.values(
      mapVersions(values, (each) => hasFields(shapeOf(schema, each))),
    ).every(Boolean);
    if (!haveFields || this.isBlind) return cell;
    const objects = values as Versions<JsonObject>;
    const own = leaf(
      at,
      mapVersions(objects, (each) => omit(each, KINDLESS)),
    );
    const common = this.cell(
      at,
      shapeOf(schema, values.ours),
      mapVersions(objects, (each) => pick(each, KINDLESS)),
    );
    const [ours, theirs] = SIDES.map((side) => ({
      ...(resolve(own, favouring(side)) as object),
      ...(resolve(common, favouring(side)) as object),
    }));
    return isDeepEqual(ours, theirs)
      ? { ...cell, merged: ours }
      : { ...cell, ours, theirs, merged: CLASH };
  }

  /** No address leads into such a list, so a clash is between two whole lists, each with all that merged. */
  private ofLooseItems(
    at: Address,
    shape: Shape,
    values: Versions<unknown>,
    staysEmpty: boolean,
  ): Cell {
    const cell = leaf(at, values, shape);
    if (cell.merged !== CLASH) return cell;
    const lists = mapVersions(values, (each) => (isArray(each) ? each : []));
    const doubted = new Set<string>();
    const items = mapVersions(lists, (list): Items => {
      const paired = pairItems(lists.base, list);
      for (const old of paired.doubted) doubted.add(String(old));
      const counts = new Map<string, number>();
      let oldBefore: number | undefined;
      return new Map(
        list.map((item, index) => {
          // A route may pass a point twice, so one that both sides added is the same only in one place.
          const content = contentOf(at.at(-1) === 'route' ? [item, oldBefore] : item);
          oldBefore = paired.olds.get(index) ?? oldBefore;
          const count = counts.set(content, (counts.get(content) ?? 0) + 1).get(content);
          return [String(paired.olds.get(index) ?? `${content} ${count}`), item];
        }),
      );
    });
    const inner: Cell = {
      ...cell,
      merged: undefined,
      staysEmpty,
      ...this.ofItems(at, shape, items),
    };
    for (const name of doubted) {
      const part = inner.parts!.get(name);
      if (part) inner.parts!.set(name, leaf(part.at, part));
    }
    const field = SORTED_BY.find((name) =>
      Object.values(lists).every((list) => isSortedBy(list, name)),
    );
    const [ours, theirs] = SIDES.map((side) => {
      const list = resolve(inner, favouring(side)) as JsonObject[] | undefined;
      return field ? list?.sort((a, b) => Number(a[field]) - Number(b[field])) : list;
    });
    return isDeepEqual(ours, theirs)
      ? { ...cell, merged: ours }
      : { ...cell, ours, theirs, asWritten: values };
  }
}

function isSortedBy(list: readonly unknown[], field: string): boolean {
  const numbers = list.map((item) => valueAt(item, [field]));
  return numbers.every(
    (each, index) =>
      typeof each === 'number' && each >= ((numbers[index - 1] as number | undefined) ?? each),
  );
}

export const favouring =
  (side: Side): Ruling =>
  (cell) =>
    cell.merged === CLASH ? side : undefined;
