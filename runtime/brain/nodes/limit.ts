import { NUMBER } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { readNumber } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/** Lets its child succeed or fail `count` times in an agent's life, and then fails. A halt does not count. */
export const limit: NodeKind<'limit'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { count: NUMBER },
  compile(context) {
    context.fields.require('count', 'Say how many times.');
    const count = readNumber(context, { name: 'count', fallback: 1, wholeFrom: 0 });
    const running = new RunningChild(context);
    const finished = context.counter('finished', Number.MAX_SAFE_INTEGER);
    return {
      halt: running.halt,
      tick(state) {
        if (running.isIdle(state) && state.cells[finished]! >= count(state)) return 'failure';
        const status = running.tick(state, 0);
        if (status !== 'running') state.cells[finished]!++;
        return status;
      },
    };
  },
};
