import { hasPassed, IDLE, now, type AgentState } from '../state/state.js';
import { NUMBER } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { readNumber, secondsOf } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/** Running until the time has passed; from then on, answers as its child does. */
export const delay: NodeKind<'delay'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { seconds: NUMBER },
  compile(context) {
    const seconds = readNumber(context, secondsOf(context));
    const endsAt = context.time('endsAt');
    const running = new RunningChild(context);

    function halt(state: AgentState): void {
      state.cells[endsAt] = IDLE;
      running.halt(state);
    }

    return {
      halt,
      tick(state) {
        if (state.cells[endsAt] === IDLE) state.cells[endsAt] = now(state) + seconds(state);
        if (!hasPassed(state, state.cells[endsAt]!)) return 'running';
        const status = running.tick(state, 0);
        if (status !== 'running') state.cells[endsAt] = IDLE;
        return status;
      },
    };
  },
};
