import { hasPassed, IDLE, now, type AgentState } from '../state/state.js';
import { NUMBER } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { HeldNumber, secondsOf } from './node-numbers.js';

/** Answers as its child does until the time has passed; then halts it, unticked, and fails. */
export const timeout: NodeKind<'timeout'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { seconds: NUMBER },
  compile(context) {
    const child = context.children[0]!;
    const seconds = new HeldNumber(context, secondsOf(context));
    const since = context.time('since');

    function end(state: AgentState): void {
      state.cells[since] = IDLE;
      seconds.release(state);
    }

    function halt(state: AgentState): void {
      end(state);
      child.halt(state);
    }

    return {
      halt,
      tick(state) {
        const isRunning = state.cells[since] !== IDLE;
        const start = isRunning ? state.cells[since]! : now(state);
        if (hasPassed(state, start + seconds.get(state))) {
          (isRunning ? halt : end)(state);
          return 'failure';
        }
        const status = child.tick(state);
        if (status === 'running') state.cells[since] = start;
        else end(state);
        return status;
      },
    };
  },
};
