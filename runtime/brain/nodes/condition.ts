import { readWhen } from '../expressions/read.js';
import { Test } from '../state/sleep.js';
import { CallSite, THREW } from './call-site.js';
import { ARGUMENTS, TEST } from './field-kinds.js';
import { nothingToHalt, type NodeContext, type NodeKind } from './node-kind.js';

function readTest(context: NodeContext): Test {
  const { fields } = context;
  if (!fields.has('call')) {
    fields.require('when', 'Say what this condition tests.');
    return fields.has('when')
      ? context.test(readWhen(fields, context.scope))
      : new Test(() => false);
  }
  if (fields.has('when')) fields.report('Test an expression or ask the game, not both.', 'call');
  const site = new CallSite(context, 'condition', context.declared.host.conditions);
  const { callback } = site;
  return new Test((state) => {
    const answer = callback && site.call(state, callback);
    return answer !== THREW && Boolean(answer);
  });
}

/** Succeeds when its expression, or the game's condition, is true. Never running. */
export const condition: NodeKind<'condition'> = {
  holds: 'none',
  isCondition: 'always',
  fields: {
    when: TEST,
    call: { role: 'setting', calls: 'conditions', setsKeys: true },
    args: ARGUMENTS,
  },
  compile(context) {
    const test = readTest(context);
    return {
      flow: { is: 'test', test },
      halt: nothingToHalt,
      tick: (state) => (test.holds(state) ? 'success' : 'failure'),
    };
  },
};
