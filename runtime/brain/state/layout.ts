import type { KeyDefinition } from '../format/definition.js';
import { storageOf } from '../format/key-types.js';
import type { Key } from './keys.js';
import { IDLE, type AgentState, type Evaluate } from './state.js';

/** One named piece of an agent's state. Snapshots store names, so indexes may change freely. */
export type Slot = {
  name: string;
  index: number;
  /** The node or decision that it belongs to. When a brain is swapped, an owner's slots stay or go together. */
  owner?: string;
  /** The key that it holds, as formulas read it. */
  key?: Key;
} & (
  | { kind: 'counter'; max: number }
  /** One of some named things, by its place among `labels`. */
  | { kind: 'choice'; labels: readonly string[] }
  /** A node of the tree by its serial, or 0. */
  | { kind: 'node' }
  | { kind: 'time' }
  /** Set while its owner runs. A swap that loses it halts the owner. */
  | { kind: 'action' }
  | { kind: 'recordId' }
  | { kind: 'key'; definition: KeyDefinition }
);

export function livesInCells(key: KeyDefinition): boolean {
  const storage = storageOf(key);
  return storage === 'number' || storage === 'flag';
}

/** What an event, a shared key or a claim does apart from any node's tick. */
export interface Upkeep {
  /** The agent has new arrays: it was created, restored or swapped. */
  join?(state: AgentState): void;
  /** Those arrays are no longer the agent's. */
  leave?(objects: unknown[]): void;
  /** Brings the agent's slots up to date with its group, before they are saved or swapped. */
  catchUp?(state: AgentState): void;
  /** The clock has just moved on from `before`. */
  beginTick?: (state: AgentState, before: number) => void;
}

export function catchUp(state: AgentState): void {
  for (const each of state.tree.layout.upkeep) each.catchUp?.(state);
}

/** What `sinceAction` reads of one action. */
export interface ActionHistory {
  /** Of each node that runs it. */
  slots: number[];
  /** Missing until a formula asks. */
  stoppedAt: number | undefined;
}

/** Hands out places in an agent's two arrays, and keeps their starting values. */
export class Layout {
  constructor(
    /** Starts with TIME, DT and RANDOM. An array that once held a fraction is never converted later. */
    readonly cells: number[] = [0.5, 0, 0].fill(0),
    readonly objects: unknown[] = [],
    readonly slots: Slot[] = [],
    readonly upkeep: Upkeep[] = [],
    /** By a key's serial, the cell that says when it changed. Only where a formula asks. */
    readonly changeCells = new Map<number, number>(),
    /** The same for shared keys, by name. */
    readonly sharedTimes = new Map<string, Evaluate<number>>(),
    private readonly actions = new Map<string, ActionHistory>(),
  ) {}

  /** Whether an agent needs a group, if only one of its own. */
  needsGroup = false;
  /** With shared keys, the cell that holds the group's `restores` as of the agent's last tick. */
  restoresSeen: number | undefined;

  /** Keys and decisions come first and are common to all trees; each tree continues on a fork. */
  fork(): Layout {
    const fork = new Layout(
      this.cells.slice(),
      [...this.objects],
      [...this.slots],
      [...this.upkeep],
      new Map(this.changeCells),
      new Map(this.sharedTimes),
    );
    for (const [name, { stoppedAt }] of this.actions) fork.action(name).stoppedAt = stoppedAt;
    return Object.assign(fork, { needsGroup: this.needsGroup, restoresSeen: this.restoresSeen });
  }

  action(name: string): ActionHistory {
    if (!this.actions.has(name)) this.actions.set(name, { slots: [], stoppedAt: undefined });
    return this.actions.get(name)!;
  }

  /** A whole number from 0 to `max` that starts at 0. */
  counter(name: string, max: number, owner?: string): number {
    return this.add({ kind: 'counter', name, owner, max, index: this.cells.push(0) - 1 });
  }

  /** It starts at the first label. Without labels, it holds a node's serial. */
  choice(name: string, labels: readonly string[] | undefined, owner: string): number {
    const slot = { name, owner, index: this.cells.push(0) - 1 };
    return this.add(labels ? { ...slot, kind: 'choice', labels } : { ...slot, kind: 'node' });
  }

  /** A moment on the agent's clock, or IDLE. */
  time(name: string, owner?: string): number {
    return this.add({ kind: 'time', name, owner, index: this.cells.push(IDLE) - 1 });
  }

  object(name: string, kind: 'action' | 'recordId', owner: string): number {
    return this.add({ kind, name, owner, index: this.objects.push(undefined) - 1 });
  }

  key(name: string, definition: KeyDefinition, initial: unknown, owner?: string): number {
    const length = livesInCells(definition)
      ? this.cells.push(Number(initial))
      : this.objects.push(initial);
    return this.add({ kind: 'key', name, owner, definition, index: length - 1 });
  }

  /** A cell for what can be worked out again. It has no slot, so a restore or a swap clears it. */
  scratch(): number {
    return this.cells.push(0) - 1;
  }

  scratchObject(): number {
    return this.objects.push(undefined) - 1;
  }

  private add(slot: Slot): number {
    this.slots.push(slot);
    return slot.index;
  }
}
