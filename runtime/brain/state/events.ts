import type { KeyDefinition } from '../format/definition.js';
import type { Signal } from './group.js';
import { declareKey, type EventKey, type Key } from './keys.js';
import type { Layout } from './layout.js';
import { now, type AgentState } from './state.js';

/**
 * A key that is true from the start of the first tick after it is sent to the start of the next.
 * With an `owner` it is one subtree's own, and the group never hears of it.
 */
export function declareEvent(
  layout: Layout,
  name: string,
  definition: KeyDefinition,
  owner?: string,
): Key {
  const { read, reads, stored, slot } = declareKey(layout, name, definition, false, owner);
  const waiting = layout.counter(`${name}:waiting`, 1, owner);
  const count = layout.counter(`${name}:count`, Number.MAX_SAFE_INTEGER, owner);
  const arrivedAt = layout.time(`${name}:arrivedAt`, owner);
  // A group only counts what is sent, so sending costs the same however large it is.
  const signalSlot = layout.scratchObject();
  const heard = layout.scratch();
  const signalOf = (state: AgentState): Signal | undefined =>
    state.objects[signalSlot] as Signal | undefined;

  function catchUp(state: AgentState): void {
    const sent = signalOf(state)?.sent ?? 0;
    if (state.cells[heard] !== sent) state.cells[waiting] = 1;
    state.cells[heard] = sent;
  }

  const event: EventKey = {
    send(state) {
      state.cells[waiting] = 1;
      if (definition.shared) event.sendToOthers(state);
    },
    sendToOthers(state) {
      const signal = signalOf(state);
      if (!signal) return;
      signal.sent++;
      state.cells[heard]!++;
    },
    count: (state) => state.cells[count]!,
    raise(state, isRaised) {
      stored!.put(state, Number(isRaised));
      if (!isRaised) return;
      state.cells[count]!++;
      state.cells[arrivedAt] = now(state);
    },
  };

  layout.upkeep.push({
    join(state) {
      const signal = owner === undefined ? state.group?.signal(name) : undefined;
      state.objects[signalSlot] = signal;
      state.cells[heard] = signal?.sent ?? 0;
    },
    catchUp,
    beginTick(state) {
      catchUp(state);
      event.raise(state, state.cells[waiting] === 1);
      state.cells[waiting] = 0;
    },
  });
  return {
    definition,
    read,
    reads,
    event,
    slot,
    changedAt: () => (state) => state.cells[arrivedAt]!,
  };
}
