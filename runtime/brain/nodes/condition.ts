import type { Evaluate } from '../expressions/operations.js';
import { readWhen } from '../expressions/read.js';
import { CallSite, THREW } from './call-site.js';
import { nothingToHalt, type NodeContext, type NodeKind } from './node-kind.js';

function readTest(context: NodeContext): Evaluate<boolean> {
  const { fields } = context;
  if (!fields.has('call')) {
    fields.require('when', 'Say what this condition tests.');
    return fields.has('when') ? readWhen(fields, context.scope).evaluate : () => false;
  }
  if (fields.has('when')) fields.report('Test an expression or ask the game, not both.', 'call');
  const site = new CallSite(context, 'condition', context.declared.host.conditions);
  const { callback } = site;
  return (state) => {
    const answer = callback && site.call(state, callback);
    return answer !== THREW && Boolean(answer);
  };
}

/** Succeeds when its expression, or the game's condition, is true. Never running. */
export const condition: NodeKind = {
  holds: 'none',
  compile(context) {
    const holds = readTest(context);
    return {
      isCondition: true,
      halt: nothingToHalt,
      tick: (state) => (holds(state) ? 'success' : 'failure'),
    };
  },
};
