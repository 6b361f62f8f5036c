import { hasPassed, IDLE, now, type AgentState } from '../state/state.js';
import { TUNABLE } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { readSeconds } from './seconds.js';

/** Answers as its child does until the time has passed; then halts it, unticked, and fails. */
export const timeout: NodeKind<'timeout'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { seconds: TUNABLE },
  compile({ children, fields, time }) {
    const child = children[0]!;
    const seconds = readSeconds(fields);
    const since = time('since');

    function halt(state: AgentState): void {
      state.cells[since] = IDLE;
      child.halt(state);
    }

    return {
      halt,
      tick(state) {
        const isRunning = state.cells[since] !== IDLE;
        const start = isRunning ? state.cells[since]! : now(state);
        if (hasPassed(state, start + seconds)) {
          if (isRunning) halt(state);
          return 'failure';
        }
        const status = child.tick(state);
        state.cells[since] = status === 'running' ? start : IDLE;
        return status;
      },
    };
  },
};
