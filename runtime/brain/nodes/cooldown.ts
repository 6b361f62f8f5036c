import { hasPassed, now, type AgentState } from '../state/state.js';
import { NUMBER, SETTING } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { HeldNumber, secondsOf } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/**
 * After its child succeeds (with `end`: also fails or is halted), fails without ticking it until
 * the time has passed. A child that is already running may finish, whoever starts a shared timer.
 */
export const cooldown: NodeKind<'cooldown'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { seconds: NUMBER, startOn: SETTING, timer: SETTING },
  compile(context) {
    const { fields } = context;
    const seconds = new HeldNumber(context, secondsOf(context));
    const startsOnAnyEnd = fields.choice('startOn', ['success', 'end']) === 'end';
    const timer = fields.text('timer');
    const readyAt = timer === undefined ? context.time('readyAt') : context.sharedTimer(timer);
    const running = new RunningChild(context);

    /** A short cooldown does not cut short a long one that shares its timer. */
    function end(state: AgentState, isCooling: boolean): void {
      if (isCooling)
        state.cells[readyAt] = Math.max(state.cells[readyAt]!, now(state) + seconds.get(state));
      seconds.release(state);
    }

    return {
      tick(state) {
        if (running.isIdle(state)) {
          if (!hasPassed(state, state.cells[readyAt]!)) return 'failure';
          seconds.hold(state);
        }
        const status = running.tick(state, 0);
        if (status !== 'running') end(state, status === 'success' || startsOnAnyEnd);
        return status;
      },
      halt(state) {
        running.halt(state);
        end(state, startsOnAnyEnd);
      },
    };
  },
};
