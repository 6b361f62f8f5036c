/** An agent's state by name, apart from the layout of its tree. */
import type { ValueType } from '../format/definition.js';
import { storageOf } from '../format/key-types.js';
import { livesInCells, type Slot } from '../state/layout.js';
import type { AgentState } from '../state/state.js';
import type { FormerTree } from './matching.js';
import type { NodeFingerprint, Outline, OutlinedNode } from './outline.js';

export type AgentArrays = Pick<AgentState, 'cells' | 'objects'>;

export interface Remembered extends FormerTree {
  keys: ReadonlyMap<string, unknown>;
  types: ReadonlyMap<string, ValueType>;
  /** What differs from a new agent's. A choice is given by its label, and a node by its instance. */
  state: ReadonlyMap<string, unknown>;
}

export function homeOf({ cells, objects }: AgentArrays, slot: Slot): unknown[] {
  const isObject =
    slot.kind === 'key'
      ? !livesInCells(slot.definition)
      : slot.kind === 'action' || slot.kind === 'recordId';
  return isObject ? objects : cells;
}

/** Whether it says where a sequence that is not running will resume. */
export function isPlace(slot: Slot): boolean {
  return slot.kind === 'choice' && slot.name === `${slot.owner}.place`;
}

/** Whether it names one of its owner's children: the running one, or a sequence's place. */
export function isChildChoice(slot: Slot): boolean {
  return (slot.kind === 'choice' && slot.name === `${slot.owner}.child`) || isPlace(slot);
}

/** The id of the child that it is about, where its owner keeps one for each. */
export function childCounted({ kind, name, owner }: Slot): string | undefined {
  const start = `${owner}.child:`;
  return kind === 'counter' && name.startsWith(start) ? name.slice(start.length) : undefined;
}

/** Names a child of a node that is no subtree. */
export function childInstance(parent: { instance: string; id: string }, id: string): string {
  return parent.instance.slice(0, parent.instance.length - parent.id.length) + id;
}

export function remember(memory: AgentArrays, outline: Outline): Omit<Remembered, 'isUnedited'> {
  const { layout } = outline.tree;
  const valueOf = (slot: Slot): unknown => homeOf(memory, slot)[slot.index];
  const isChanged = (slot: Slot): boolean => valueOf(slot) !== homeOf(layout, slot)[slot.index];
  const busyOwners = new Set(layout.slots.filter(isChanged).map(({ owner }) => owner));
  const needed = new Set<OutlinedNode>(outline.top);
  function need(instance: string | undefined): void {
    let node = instance === undefined ? undefined : outline.nodes.get(instance);
    for (; node && !needed.has(node); node = node.parent) needed.add(node);
  }

  let instances: string[] | undefined;
  const keys = new Map<string, unknown>();
  const types = new Map<string, ValueType>();
  const state = new Map<string, unknown>();
  for (const slot of layout.slots) {
    const { name, owner } = slot;
    let value = valueOf(slot);
    if (slot.kind === 'key') {
      keys.set(name, storageOf(slot.definition) === 'flag' ? value === 1 : value);
      types.set(name, slot.definition.type);
      need(owner);
      continue;
    }
    // A running machine names even its first state, since an edit may put another first.
    const isFirstState = slot.kind === 'choice' && slot.labels[0] !== '' && busyOwners.has(owner);
    if (!isChanged(slot) && !isFirstState) continue;
    if (slot.kind === 'choice') value = slot.labels[value as number];
    if (slot.kind === 'node')
      need((value = (instances ??= [...outline.nodes.keys()])[(value as number) - 1]));
    state.set(name, value);
    need(owner);
    const child = isChildChoice(slot) ? (value as string) : childCounted(slot);
    if (child !== undefined) need(childInstance(outline.nodes.get(owner!)!.traced, child));
  }
  const prints = [...needed]
    .sort((a, b) => a.serial - b.serial)
    .map((node): [string, NodeFingerprint] => [node.traced.instance, outline.printOf(node)]);
  return { nodes: new Map(prints), keys, types, state };
}
