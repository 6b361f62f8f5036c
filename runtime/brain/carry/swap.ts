/** Carrying an agent's state over to an edited brain. */
import { mismatch } from '../format/values.js';
import { catchUp } from '../state/layout.js';
import { RANDOM, type AgentState } from '../state/state.js';
import { carryOver, UNFIT, type CarriedOver } from './carry-over.js';
import type { Outline } from './outline.js';
import { remember, type AgentArrays } from './remember.js';

function carry(state: AgentState, from: Outline, to: Outline): CarriedOver {
  return carryOver({ ...remember(state, from), isUnedited: false }, to, (slot, value) =>
    slot.kind === 'key' && mismatch(slot.definition, value) ? UNFIT : value,
  );
}

/** Halts the running actions, custom nodes and cleanups that are lost, and gives the new tree's state. */
export function swapState(state: AgentState, from: Outline, to: Outline): AgentArrays {
  catchUp(state);
  let carried = carry(state, from, to);
  const lost = from.tree.layout.slots.filter(
    ({ kind, name, index }) =>
      kind === 'action' && state.objects[index] && !carried.state.has(name),
  );
  if (lost.length > 0) {
    const slotOf = new Map(lost.map(({ owner, index }) => [owner, index]));
    // From the top, since a custom node halts all that runs under it.
    for (const [instance, { compiled }] of from.tree.nodes)
      if (slotOf.has(instance) && state.objects[slotOf.get(instance)!]) compiled.halt(state);
    // Their callbacks may have set keys.
    catchUp(state);
    carried = carry(state, from, to);
  }
  for (let cell = 0; cell <= RANDOM; cell++) carried.memory.cells[cell] = state.cells[cell]!;
  return carried.memory;
}
