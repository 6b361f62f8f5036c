import { readWhen } from '../expressions/read.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';

/** Tests `when` every tick before its child. When it is false, halts the child and fails. */
export const guard: NodeKind = {
  holds: 'one',
  compile(context) {
    context.fields.require('when', 'Say what this guard tests.');
    const holds = readWhen(context.fields, context.scope).evaluate;
    const running = new RunningChild(context);
    return {
      halt: running.halt,
      tick(state) {
        if (holds(state)) return running.tick(state, 0);
        running.halt(state);
        return 'failure';
      },
    };
  },
};
