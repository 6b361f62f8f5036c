import type { KeyDefinition } from '../format/definition.js';
import type { SharedValue } from './group.js';
import { differ, storedValue, type Key } from './keys.js';
import type { Layout } from './layout.js';
import { now, type AgentState, type Evaluate } from './state.js';

export function writeShared(
  shared: SharedValue,
  key: KeyDefinition,
  value: unknown,
  isTrial = false,
): void {
  const next = storedValue(key, shared.value, value);
  if (!isTrial && differ(next, shared.value)) shared.changes++;
  shared.value = next;
}

function watchRestores(layout: Layout): number {
  const cell = layout.scratch();
  const note = (state: AgentState): void => void (state.cells[cell] = state.group!.restores);
  layout.upkeep.push({ join: note, beginTick: note });
  return cell;
}

/** Whether the shared keys have been restored since the agent last ticked. */
export function isRunOutdated({ tree, cells, group }: AgentState): boolean {
  const cell = tree.layout.restoresSeen;
  return cell !== undefined && cells[cell] !== group!.restores;
}

/**
 * Moves a key into the group. The agent's `own` slot holds a copy only to be saved or swapped, and
 * gives the first value to a group that lacks the key. Tests of it are never cached, so a write costs
 * the same however many members read it.
 */
export function shareKey(layout: Layout, name: string, own: Key): Key {
  const { definition } = own;
  const slot = layout.scratchObject();
  const sharedOf = (state: AgentState): SharedValue => state.objects[slot] as SharedValue;

  // Members have clocks of their own, so each notes a change as it comes to know of it.
  function timeChanges(tree: Layout): Evaluate<number> {
    const time = tree.time(`${name}:changedAt`);
    const seen = tree.scratch();
    function notice(state: AgentState, at = now(state)): number {
      const { changes } = sharedOf(state);
      if (state.cells[seen] !== changes) state.cells[time] = at;
      state.cells[seen] = changes;
      return state.cells[time]!;
    }
    tree.upkeep.push({
      join: (state) => (state.cells[seen] = sharedOf(state).changes),
      catchUp: notice,
      beginTick: notice,
    });
    return notice;
  }

  layout.needsGroup = true;
  layout.restoresSeen ??= watchRestores(layout);
  layout.upkeep.push({
    join: (state) => (state.objects[slot] = state.group!.sharedValue(name, own.read(state))),
    catchUp: (state) => own.write!(state, sharedOf(state).value),
  });
  return {
    definition,
    slot: own.slot,
    read: (state) => sharedOf(state).value,
    write: (state, value, isTrial) => writeShared(sharedOf(state), definition, value, isTrial),
    changedAt(tree) {
      if (!tree.sharedTimes.has(name)) tree.sharedTimes.set(name, timeChanges(tree));
      return tree.sharedTimes.get(name)!;
    },
  };
}
