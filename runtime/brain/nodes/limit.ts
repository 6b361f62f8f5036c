import { NUMBER, SETTING } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { readNumber } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/**
 * Lets its child finish `count` times in an agent's life, in the ways that it `counts`, and then
 * answers `otherwise`. A halt does not count.
 */
export const limit: NodeKind<'limit'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { count: NUMBER, counts: SETTING, otherwise: SETTING },
  compile(context) {
    const { fields } = context;
    fields.require('count', 'Say how many times.');
    const count = readNumber(context, { name: 'count', fallback: 1, wholeFrom: 0 });
    const counts = fields.choice('counts', ['both', 'successes', 'failures']);
    const otherwise = fields.choice('otherwise', ['failure', 'success', 'last']) ?? 'failure';
    const running = new RunningChild(context);
    const finished = context.counter('finished', Number.MAX_SAFE_INTEGER);
    const succeeded = otherwise === 'last' ? context.counter('succeeded', 1) : undefined;
    return {
      halt: running.halt,
      tick(state) {
        if (running.isIdle(state) && state.cells[finished]! >= count(state)) {
          if (otherwise !== 'last') return otherwise;
          return state.cells[succeeded!] ? 'success' : 'failure';
        }
        const status = running.tick(state, 0);
        if (status === 'running') return status;
        if (counts !== (status === 'success' ? 'failures' : 'successes')) state.cells[finished]!++;
        if (succeeded !== undefined) state.cells[succeeded] = Number(status === 'success');
        return status;
      },
    };
  },
};
