/** Keeps the merged nodes a set of trees: each in one place, none in itself, none too many. */
import { isDeepEqual } from 'remeda';
import { MAX_DEPTH } from '../../runtime/brain/compile/tree-sizes.js';
import { own } from '../../runtime/brain/format/own.js';
import { NODE_KINDS } from '../../runtime/brain/nodes/index.js';
import { slotOf, type Flat, type FlatJson } from '../conflicts/flat.js';
import { pushTo } from '../conflicts/items.js';
import { SIDES, type Parent, type Side } from '../format/conflicts.js';
import { ifRoleAt, isSameJob } from '../format/node-places.js';
import { orderCell, type Cell } from './cells.js';
import type { Disputes } from './disputes.js';
import type { Heirs } from './heirs.js';
import { mapVersions, mergeOrder, otherThan, type Versions } from './order.js';

/** What a node is to its parent. */
export const ROLE_FIELDS = ['case', 'weight'] as const;

export class Branches {
  /** By slot. */
  readonly orders = new Map<string, Cell>();

  constructor(
    private readonly flats: Versions<Flat>,
    private readonly disputes: Disputes,
    private readonly heirs: Record<Side, Heirs>,
    isBlind: boolean,
  ) {
    const rolesOf = (id: string): string[] =>
      SIDES.flatMap((side) => own(flats[side].json.nodes, id)?.case ?? []).sort();
    const rules = {
      isBlind,
      standsFor: (id: string, side: Side) => heirs[side].get(id),
      // As the options that they serve are ordered.
      rank: (id: string) => [...rolesOf(id), id].join(' '),
    };
    for (const slot of new Set([...flats.ours.children.keys(), ...flats.theirs.children.keys()])) {
      const lists = mapVersions(flats, ({ children }) => children.get(slot) ?? []);
      const orders = mergeOrder(lists, rules);
      const id = slot.slice('node '.length);
      const isClash = orders.isClash && slot === slotOf({ node: id });
      this.orders.set(
        slot,
        orderCell(['nodes', id, 'children'], lists.base, { ...orders, isClash }),
      );
    }
    for (const side of SIDES) this.tieEdits(side);
  }

  /** With every dispute going one side's way. */
  flat(side: Side): Flat {
    const json = {
      nodes: {},
      parents: {},
      ...(this.disputes.valueOf(this.disputes.root, side) as object),
    } as FlatJson;
    const children: Flat['children'] = new Map();
    for (const [slot, order] of this.orders) {
      const isIn = (id: string): boolean =>
        Object.hasOwn(json.parents, id) && slotOf(json.parents[id]!) === slot;
      children.set(slot, (this.disputes.valueOf(order, side) as string[]).filter(isIn));
    }
    return { json, children };
  }

  /** Disputes more and more, until the nodes make trees whichever side is taken. */
  settle(): Record<Side, Flat> {
    this.disputeTwins();
    for (;;) {
      const { size } = this.disputes;
      const ours = this.flat('ours');
      const flats = { ours, theirs: size > 0 ? this.flat('theirs') : ours };
      for (const flat of new Set(Object.values(flats))) {
        for (const [slot, ids] of flat.children)
          if (ids.length > 0) this.checkSlot(flat.json, slot, ids);
        this.checkWaysUp(flat.json);
      }
      if (this.disputes.size === size) return flats;
    }
  }

  private node(id: string, ...field: string[]): Cell | undefined {
    return this.disputes.cellAt(['nodes', id, ...field]);
  }

  private place(id: string): Cell | undefined {
    return this.disputes.cellAt(['parents', id]);
  }

  private holder({ node, tree }: Parent): Cell | undefined {
    return node === undefined ? this.disputes.cellAt(['trees', tree!]) : this.node(node);
  }

  /** A branch that was deleted comes back whole, and a wrapper goes with the move into it. */
  private tieEdits(side: Side): void {
    const { disputes, flats } = this;
    const [here, there, base] = [flats[side].json, flats[otherThan(side)].json, flats.base.json];
    const isIn = (json: FlatJson, { node, tree }: Parent): boolean =>
      (node === undefined ? own(json.trees, tree!) : own(json.nodes, node)) !== undefined;
    for (const [id, parent] of Object.entries(here.parents)) {
      const elsewhere = own(there.parents, id);
      if (!elsewhere) disputes.tieBothWays(this.node(id), this.place(id));
      else if (slotOf(elsewhere) === slotOf(parent)) continue;
      else
        for (const field of ROLE_FIELDS) disputes.tieBothWays(this.place(id), this.node(id, field));
      if (isIn(there, parent)) continue;
      disputes.tie(this.holder(parent), this.place(id));
      if (isIn(base, parent) || flats[side].children.get(slotOf(parent))!.length === 1)
        disputes.tie(this.place(id), this.holder(parent));
    }
    for (const [heir, id] of this.heirs[side])
      disputes.tieBothWays(this.place(id), this.place(heir));
  }

  /** Both added one node, or one tree, with other things under it. */
  private disputeTwins(): void {
    const { base, ours, theirs } = this.flats;
    for (const [slot, ids] of ours.children) {
      const { node } = ours.json.parents[ids[0]!]!;
      const isTwin =
        node !== undefined && !own(base.json.nodes, node) && own(theirs.json.nodes, node);
      const others = theirs.children.get(slot) ?? [];
      if (isTwin && others.length > 0 && !isDeepEqual(ids, others))
        this.disputes.add([...ids, ...others].map((id) => this.place(id)));
    }
  }

  /** An If's children get their roles from their places, so two sides' elses would make a test of one. */
  private givesNewRole(slot: string, ids: string[]): boolean {
    const sides = SIDES.map((side) => {
      const list = this.flats[side].children.get(slot) ?? [];
      return new Map(list.map((id, index) => [id, ifRoleAt(index, list.length)]));
    });
    return ids.some((id, index) =>
      sides.every(
        (roles) => !roles.has(id) || !isSameJob(roles.get(id)!, ifRoleAt(index, ids.length)),
      ),
    );
  }

  private checkSlot(json: FlatJson, slot: string, ids: string[]): void {
    const parent = json.parents[ids[0]!]!;
    const holder = parent.node === undefined ? undefined : own(json.nodes, parent.node);
    const places = (some: string[]): (Cell | undefined)[] => some.map((id) => this.place(id));
    if (!holder && !own(json.trees, parent.tree ?? ''))
      return this.disputes.add([this.holder(parent), ...places(ids)], 'used');
    if (parent.x !== undefined) return;

    const room = holder ? { none: 0, one: 1, many: Infinity }[NODE_KINDS[holder.type].holds] : 1;
    const retyped = holder && this.node(holder.id!, 'type');
    const wasOver = SIDES.some((side) => {
      const { json: its, children } = this.flats[side];
      return (
        holder &&
        own(its.nodes, holder.id!)?.type === holder.type &&
        (children.get(slot)?.length ?? 0) > room
      );
    });
    const isScrambled = holder?.type === 'if' && this.givesNewRole(slot, ids);
    if ((ids.length > room && !wasOver) || isScrambled) {
      const rivals = SIDES.flatMap((side) => this.flats[side].children.get(slot) ?? []);
      return this.disputes.add([retyped, ...places(rivals)], 'together');
    }
    if (holder?.type !== 'utility' && holder?.type !== 'stateMachine') return;
    const byRole = new Map<string | undefined, string[]>();
    for (const id of ids) pushTo(byRole, json.nodes[id]!.case, id);
    for (const [role, rivals] of byRole) {
      const isOneSides = SIDES.some((side) => {
        const { nodes, parents } = this.flats[side].json;
        const hasAll = rivals.every(
          (id) => own(parents, id)?.node === holder.id && nodes[id]!.case === role,
        );
        return hasAll && nodes[holder.id!]!.type === holder.type;
      });
      if (!isOneSides && (rivals.length > 1 || role === undefined))
        this.disputes.add(
          [retyped, ...places(rivals), ...rivals.map((id) => this.node(id, 'case'))],
          'together',
        );
    }
  }

  /** Both sides' moves together may put a node inside itself, or deeper than a file can hold. */
  private checkWaysUp({ parents }: FlatJson): void {
    const depths = new Map<string, number>();
    const wayUp = (
      start: string,
      known?: Map<string, number>,
    ): [Set<string>, string | undefined] => {
      const way = new Set<string>();
      let id: string | undefined = start;
      for (; id !== undefined && !known?.has(id) && !way.has(id); id = own(parents, id)?.node)
        way.add(id);
      return [way, id];
    };
    for (const start of Object.keys(parents)) {
      const [way, end] = wayUp(start, depths);
      const isLoop = end !== undefined && way.has(end);
      let depth = isLoop ? -Infinity : end === undefined ? 0 : depths.get(end)!;
      let last = isLoop ? end : undefined;
      for (const id of [...way].reverse()) {
        depths.set(id, ++depth);
        if (depth === MAX_DEPTH + 1) last = id;
      }
      if (last !== undefined)
        this.disputes.add(
          [...wayUp(last)[0]].map((id) => this.place(id)),
          'together',
        );
    }
  }
}
