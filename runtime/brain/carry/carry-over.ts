/** Puts what an agent remembered into a tree that may have been edited since. */
import type { Slot } from '../state/layout.js';
import { newMemory } from '../state/new-memory.js';
import { matchNodes, type Match } from './matching.js';
import type { Outline } from './outline.js';
import {
  childCounted,
  childInstance,
  homeOf,
  isChildChoice,
  type AgentArrays,
  type Remembered,
} from './remember.js';

export const UNFIT = Symbol('unfit');

/** Turns a remembered value into what a slot holds, or UNFIT. A label stays a label. */
export type Convert = (slot: Slot, value: unknown, formerName: string) => unknown;

export interface CarriedOver {
  memory: AgentArrays;
  /** Where each remembered key and each piece of state went, by its former name. */
  keys: Map<string, Slot>;
  state: Map<string, Slot>;
}

class Translation {
  private readonly byFormer = new Map<string, Match>();
  private readonly byPresent = new Map<string, Match>();

  constructor(
    remembered: Remembered,
    private readonly outline: Outline,
  ) {
    for (const match of matchNodes(remembered, outline)) {
      this.byFormer.set(match.instance, match);
      this.byPresent.set(match.node.traced.instance, match);
    }
  }

  /** Nothing for a slot of a node that is new or changed. */
  formerName(slot: Slot): string | undefined {
    const { name, owner } = slot;
    if (owner === undefined || !this.outline.nodes.has(owner)) return name;
    const match = this.byPresent.get(owner);
    if (!match?.isKept) return undefined;
    const counted = childCounted(slot);
    if (counted === undefined) return match.instance + name.slice(owner.length);
    const child = this.byPresent.get(childInstance(match.node.traced, counted));
    return child && `${match.instance}.child:${child.id}`;
  }

  formerChild({ owner }: Slot, id: string): Match | undefined {
    return this.byFormer.get(childInstance(this.byPresent.get(owner!)!, id));
  }

  /** The number that stands for a former label, or -1. */
  placeOf(slot: Slot, label: string): number {
    if (label === '' && (slot.kind === 'node' || isChildChoice(slot))) return 0;
    if (slot.kind !== 'choice') {
      const match = this.byFormer.get(label);
      return match?.isKept ? match.node.serial : -1;
    }
    const present = isChildChoice(slot) ? this.formerChild(slot, label)?.node.traced.id : label;
    return present === undefined ? -1 : slot.labels.indexOf(present);
  }

  isKept(instance: string): boolean {
    return this.byPresent.get(instance)?.isKept === true;
  }
}

export function carryOver(remembered: Remembered, outline: Outline, convert: Convert): CarriedOver {
  const { layout, runningCell } = outline.tree;
  const translation = new Translation(remembered, outline);
  const moves: [Slot, string, unknown][] = [];
  /** What pointed at something that is gone starts afresh. */
  const afresh = new Set<string | undefined>();
  /** Still in the tree, but no longer run by its parent. */
  const stranded = new Set<string | undefined>();
  for (const slot of layout.slots) {
    const name = translation.formerName(slot);
    const section = slot.kind === 'key' ? remembered.keys : remembered.state;
    if (name === undefined || !section.has(name)) continue;
    if (slot.kind === 'key' && remembered.types.get(name) !== slot.definition.type) continue;
    let value = convert(slot, section.get(name), name);
    if (slot.kind === 'choice' || slot.kind === 'node') {
      const label = value as string;
      value = translation.placeOf(slot, label);
      if (value === -1) afresh.add(slot.owner);
      const child = value === -1 && isChildChoice(slot) && translation.formerChild(slot, label);
      if (child) stranded.add(child.node.traced.instance);
    }
    if (value !== UNFIT) moves.push([slot, name, value]);
  }
  for (const instance of stranded)
    for (const { traced } of outline.nodes.get(instance!)!.children) stranded.add(traced.instance);

  const carried: CarriedOver = { memory: newMemory(layout), keys: new Map(), state: new Map() };
  for (const [slot, name, value] of moves) {
    if (afresh.has(slot.owner) || stranded.has(slot.owner)) continue;
    const home = homeOf(carried.memory, slot);
    home[slot.index] = home === carried.memory.cells ? Number(value) : value;
    (slot.kind === 'key' ? carried.keys : carried.state).set(name, slot);
  }
  const [root] = outline.nodes.keys();
  if (root === undefined || !translation.isKept(root)) carried.memory.cells[runningCell] = 0;
  return carried;
}
