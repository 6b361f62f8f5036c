import { NONE } from '../scoring/ranking.js';
import { hasPassed, now, type AgentState } from '../state/state.js';
import { SETTING, TUNABLE } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';
import { readSeconds } from './seconds.js';

/**
 * After its child succeeds (with `end`: also fails or is halted), fails without ticking it until
 * the time has passed. A child that is already running may finish, whoever starts a shared timer.
 */
export const cooldown: NodeKind<'cooldown'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { seconds: TUNABLE, startOn: SETTING, timer: SETTING },
  compile(context) {
    const { fields } = context;
    const seconds = readSeconds(fields);
    const startsOnAnyEnd = fields.choice('startOn', ['success', 'end']) === 'end';
    const timer = fields.text('timer');
    const readyAt = timer === undefined ? context.time('readyAt') : context.sharedTimer(timer);
    const running = new RunningChild(context);

    /** A short cooldown does not cut short a long one that shares its timer. */
    function start(state: AgentState): void {
      state.cells[readyAt] = Math.max(state.cells[readyAt]!, now(state) + seconds);
    }

    return {
      tick(state) {
        if (running.index(state) === NONE && !hasPassed(state, state.cells[readyAt]!))
          return 'failure';
        const status = running.tick(state, 0);
        if (status === 'success' || (status === 'failure' && startsOnAnyEnd)) {
          start(state);
        }
        return status;
      },
      halt(state) {
        running.halt(state);
        if (startsOnAnyEnd) start(state);
      },
    };
  },
};
