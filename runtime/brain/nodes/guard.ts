import { readWhen } from '../expressions/read.js';
import { TEST } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';

/** Tests `when` every tick before its child. When it is false, halts the child and fails. */
export const guard: NodeKind<'guard'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { when: TEST },
  compile(context) {
    context.fields.require('when', 'Say what this guard tests.');
    const test = context.test(readWhen(context.fields, context.scope));
    const running = new RunningChild(context);
    return {
      flow: { is: 'choice', running, test, goesOnAfter: 'success', isRedone: [true] },
      halt: running.halt,
      tick(state) {
        if (test.holds(state)) return running.tick(state, 0);
        running.halt(state);
        return 'failure';
      },
    };
  },
};
