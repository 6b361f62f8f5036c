/** Carrying an agent's state over to an edited brain. */
import { isLeftOut } from './disabled.js';
import type { JsonObject } from './json.js';
import { livesInCells, type Slot } from './layout.js';
import type { Memory } from './snapshot.js';
import { RANDOM, type AgentState } from './state.js';
import type { TracedNode } from './trace.js';
import { labelsOf, type CompiledTree } from './tree-compiler.js';
import { mismatch } from './values.js';

/** All that decides what a node's state means. Its numbers and tests do not. */
function signatureOf({ definition, parent }: TracedNode): string {
  const { type, case: serves, action, decision, tree, bind } = definition as unknown as JsonObject;
  // A custom node's scratch may hold its children's places.
  const custom = definition.type === 'custom' && [
    definition.name,
    ...(definition.children ?? []).filter((child) => !isLeftOut(child)).map(({ id }) => id),
  ];
  return JSON.stringify([parent?.instance, type, serves, action, decision, tree, bind, custom]);
}

/** The nodes that are gone, changed, or under another parent, and all under them. */
function lostNodes(from: CompiledTree, to: CompiledTree): Set<string | undefined> {
  const lost = new Set<string | undefined>();
  for (const [instance, { traced }] of from.nodes) {
    const next = to.nodes.get(instance)?.traced;
    if (!next || lost.has(traced.parent?.instance) || signatureOf(next) !== signatureOf(traced))
      lost.add(instance);
  }
  return lost;
}

function homeOf({ cells, objects }: Memory, slot: Slot): unknown[] {
  const isObject =
    slot.kind === 'key'
      ? !livesInCells(slot.definition)
      : slot.kind === 'action' || slot.kind === 'recordId';
  return isObject ? objects : cells;
}

/** Goes from the top, since a custom node halts all that runs under it. */
function haltLost(state: AgentState, from: CompiledTree, lost: Set<string | undefined>): void {
  const calls = from.layout.slots.filter(({ kind, owner }) => kind === 'action' && lost.has(owner));
  const slotOf = new Map(calls.map(({ owner, index }) => [owner, index]));
  for (const [instance, { compiled }] of from.nodes)
    if (slotOf.has(instance) && state.objects[slotOf.get(instance)!]) compiled.halt(state);
}

/** Halts the running actions and custom nodes that are lost, and gives the new tree's state. */
export function carryOver(state: AgentState, from: CompiledTree, to: CompiledTree): Memory {
  const lost = lostNodes(from, to);
  haltLost(state, from, lost);

  const memory = {
    cells: [...state.cells.slice(0, RANDOM + 1), ...to.layout.cells.slice(RANDOM + 1)],
    objects: [...to.layout.objects],
  };
  const byName = new Map(to.layout.slots.map((slot) => [slot.name, slot]));
  const moves: [Slot, unknown][] = [];
  for (const old of from.layout.slots) {
    const slot = byName.get(old.name);
    if (slot?.kind !== old.kind) continue;
    let value = homeOf(state, old)[old.index];
    const label = labelsOf(old, from)?.[value as number];
    if (label !== undefined) {
      value = labelsOf(slot, to)!.indexOf(label);
      // What it pointed at is gone, so its owner starts afresh.
      if (value === -1 || (slot.kind === 'node' && lost.has(label))) lost.add(slot.owner);
    }
    const fits =
      slot.kind !== 'key' ||
      (slot.definition.type === (old as typeof slot).definition.type &&
        (livesInCells(slot.definition) || !mismatch(slot.definition, value)));
    if (fits) moves.push([slot, value]);
  }
  for (const [slot, value] of moves)
    if (!lost.has(slot.owner)) homeOf(memory, slot)[slot.index] = value;
  return memory;
}
