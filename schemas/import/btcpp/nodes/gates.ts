/** The decorators that decide whether their child runs. One with an odd port still guards it. */
import type { NodeDefinition, Outcome } from '../../../../runtime/brain/format/definition.js';
import { inOrder, keepRunning } from '../../common/shapes.js';
import { wasUpdated } from './actions.js';
import { readEquality } from './branches.js';
import { decorator, type BuiltIn } from './built-in.js';
import { condition, guarded, onlyIf, passingSkip, readTest, skipping, starting } from './guards.js';
import { answerToSkip, anySkip, type Part } from './part.js';

const outcomeOf = (status: string): Outcome => (status === 'SUCCESS' ? 'success' : 'failure');

/** Answers running until the test succeeds. */
function waiting(test: () => NodeDefinition, child: Part): Part {
  return {
    runs: true,
    skip: anySkip([child]),
    build: (setting) =>
      inOrder([{ type: 'retry', label: 'Wait until', children: [test()] }, child.build(setting)]),
  };
}

const precondition = decorator((reader, child) => {
  const test = readTest(reader, reader.text('if'));
  const status = reader.choice('else', ['FAILURE', 'SUCCESS', 'SKIPPED', 'RUNNING']);
  const part =
    status === 'RUNNING'
      ? waiting(() => condition(reader, test), child)
      : status === 'SKIPPED'
        ? skipping(reader, test, false, child)
        : starting(reader, test, outcomeOf(status), child);
  return {
    ...part,
    build: (setting) =>
      reader.differs(
        part.build(setting),
        (Boolean(child.skip) || (child.runs && setting.isHalted)) &&
          'Once its child had been interrupted or skipped, this Precondition let it start again untested. Here it always tests. Check that this is what you want.',
      ),
  };
});

const blackboardCheck = decorator((reader, child) => {
  const test = readEquality(reader, 'value_A', 'value_B');
  const status = reader.choice('return_on_mismatch', ['FAILURE', 'SUCCESS', 'RUNNING']);
  return {
    runs: child.runs || status === 'RUNNING',
    skip: anySkip([child]),
    build(setting) {
      const node = child.build({ ...setting, isHalted: true });
      return status === 'RUNNING'
        ? { type: 'if', children: [condition(reader, test), node, keepRunning()] }
        : guarded(reader, test, { isRechecked: true, otherwise: outcomeOf(status) }, node);
    },
  };
});

export const GUARDS: Record<string, BuiltIn> = {
  Precondition: precondition,
  BlackboardCheckInt: blackboardCheck,
  BlackboardCheckDouble: blackboardCheck,
  BlackboardCheckString: blackboardCheck,
  BlackboardCheckBool: blackboardCheck,
  SkipUnlessUpdated: decorator((reader, child) => {
    const key = reader.namedKey('entry');
    return {
      runs: child.runs,
      skip: {},
      build: (setting) =>
        onlyIf(wasUpdated(reader, key), child.build(setting), { otherwise: answerToSkip(setting) }),
    };
  }),
  WaitValueUpdate: decorator((reader, child) => {
    const key = reader.namedKey('entry');
    return waiting(() => wasUpdated(reader, key), child);
  }),
  RunOnce: decorator((reader, child) => {
    const skips = reader.flag('then_skip', true);
    // A skip of the child is not its one run. But after that run, the child's test no longer counts.
    const inner = skips ? child.skip : anySkip([child]);
    return {
      runs: child.runs,
      skip: skips || inner ? { isFinal: !inner } : undefined,
      build: (setting) =>
        passingSkip(reader, inner, setting, undefined, (below) => ({
          type: 'limit',
          count: 1,
          otherwise: skips ? answerToSkip(setting) : 'last',
          children: [child.build(below)],
        })),
    };
  }),
};
