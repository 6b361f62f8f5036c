import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import {
  NOT_NEGATIVE,
  type NumberRule,
  type Reader,
} from '../../../runtime/brain/format/reader.js';
import {
  alwaysFail,
  alwaysSucceed,
  firstThatWorks,
  inOrder,
  inverted,
  keepRunning,
  reactiveSelector,
  reactiveSequence,
} from '../common/shapes.js';

export interface BuiltIn {
  /** How many children it has, where that is fixed. */
  holds?: 0 | 1;
  reads?: string;
  change?: string;
  convert: (children: NodeDefinition[], properties: Reader) => NodeDefinition;
}

const WHOLE: NumberRule = { expected: 'a whole number', accepts: Number.isInteger };
const LOOPS = 'A loop runs one round a tick, where behavior3 runs them all within one.';

function rounds(properties: Reader): number | undefined {
  // As in behavior3, 0 means no limit too.
  const most = properties.number('maxLoop', -1, WHOLE);
  return most > 0 ? most : undefined;
}

function seconds(properties: Reader, name: string): number {
  return properties.number(name, 0, NOT_NEGATIVE) / 1000;
}

export const BUILT_INS: Record<string, BuiltIn> = {
  Sequence: { convert: reactiveSequence },
  Priority: { convert: reactiveSelector },
  MemSequence: { convert: inOrder },
  MemPriority: { convert: firstThatWorks },
  Inverter: { holds: 1, convert: ([child]) => inverted(child!) },
  Repeater: {
    holds: 1,
    reads: 'maxLoop',
    change: `${LOOPS} A Repeater then succeeds, however its last round ended.`,
    convert: (children, properties) => ({
      type: 'repeat',
      count: rounds(properties),
      ignoreFailure: true,
      children,
    }),
  },
  RepeatUntilFailure: {
    holds: 1,
    reads: 'maxLoop',
    change: LOOPS,
    convert: (children, properties) => ({ type: 'repeat', count: rounds(properties), children }),
  },
  RepeatUntilSuccess: {
    holds: 1,
    reads: 'maxLoop',
    change: LOOPS,
    convert: (children, properties) => ({ type: 'retry', attempts: rounds(properties), children }),
  },
  MaxTime: {
    holds: 1,
    reads: 'maxTime',
    change: 'Once its time is up, MaxTime fails without ticking its child a last time.',
    convert(children, properties) {
      properties.require('maxTime', 'MaxTime needs a "maxTime".');
      return { type: 'timeout', seconds: seconds(properties, 'maxTime'), children };
    },
  },
  Wait: {
    holds: 0,
    reads: 'milliseconds',
    convert: (_, properties) => ({ type: 'wait', seconds: seconds(properties, 'milliseconds') }),
  },
  Succeeder: { holds: 0, convert: alwaysSucceed },
  Failer: { holds: 0, convert: alwaysFail },
  Runner: { holds: 0, convert: keepRunning },
  Error: {
    holds: 0,
    change: 'There is no ERROR status, so an Error node fails.',
    convert: () => ({ ...alwaysFail(), label: 'Error' }),
  },
};
