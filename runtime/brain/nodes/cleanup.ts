import type { AgentState } from '../state/state.js';
import { ASSIGNMENTS } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';
import { readAssignments } from './set.js';

/** Answers as its child does, and writes its keys once when the child finishes or is halted. */
export const cleanup: NodeKind<'cleanup'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { values: ASSIGNMENTS },
  compile(context) {
    const { serial, traced } = context;
    const { keys, write } = readAssignments(context);
    const running = new RunningChild(context);
    // As an action's, so that a swap which removes this node halts it.
    const slot = context.layout.object(`${traced.instance}.running`, 'action', traced.instance);
    for (const key of keys) context.cleanupsOf(key).push({ serial, slot });

    function end(state: AgentState): void {
      running.halt(state);
      if (!state.objects[slot]) return;
      state.objects[slot] = undefined;
      write(state);
    }

    return {
      halt: end,
      tick(state) {
        state.objects[slot] = true;
        const status = running.tick(state, 0);
        if (status !== 'running') end(state);
        return status;
      },
    };
  },
};
