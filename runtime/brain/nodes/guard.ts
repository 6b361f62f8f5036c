import { readWhen } from '../expressions/read.js';
import { SETTING, TEST } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';

/**
 * Tests `when` before its child: every tick, or with `memory` only as it starts. When it is false,
 * halts the child and answers `otherwise`.
 */
export const guard: NodeKind<'guard'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { when: TEST, mode: SETTING, otherwise: SETTING },
  compile(context) {
    const { fields } = context;
    fields.require('when', 'Say what this guard tests.');
    const test = context.test(readWhen(fields, context.scope));
    const remembers = fields.choice('mode', ['recheck', 'memory']) === 'memory';
    const otherwise = fields.choice('otherwise', ['failure', 'success']) ?? 'failure';
    const running = new RunningChild(context);
    const onlySteers = !remembers && otherwise === 'failure';
    return {
      flow: onlySteers
        ? { is: 'choice', running, test, goesOnAfter: 'success', isRedone: [true] }
        : undefined,
      halt: running.halt,
      tick(state) {
        if ((remembers && !running.isIdle(state)) || test.holds(state))
          return running.tick(state, 0);
        running.halt(state);
        return otherwise;
      },
    };
  },
};
