import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import {
  alwaysFail,
  alwaysSucceed,
  firstThatWorks,
  inOrder,
  inverted,
  reactiveSelector,
  reactiveSequence,
} from '../common/shapes.js';

/** Reads a whole-number port by the first of its spellings that is there. */
export type ReadPort = (spellings: string[], least: number, fallback?: number) => number;

interface BuiltIn {
  /** How many children it has, where that is fixed. */
  holds?: 0 | 1;
  change?: string;
  /** Returns nothing where no node of ours means the same. */
  convert: (children: NodeDefinition[], port: ReadPort) => NodeDefinition | undefined;
}

const LOOPS = 'A loop runs one round a tick, where BehaviorTree.CPP may run several within one.';
const KEEPS_PLACE =
  'After a failure, a SequenceStar or SequenceWithMemory now starts from its first child.';
const ASYNC = 'An AsyncSequence or AsyncFallback no longer pauses for a tick between its children.';

function rounds(port: ReadPort, name: string): number | undefined {
  const count = port([name], -1);
  return count === -1 ? undefined : count;
}

const seconds = (port: ReadPort, name: string): number => port([name], 0) / 1000;

function childCount(count: number, { length }: NodeDefinition[]): number | 'all' | undefined {
  const wanted = count < 0 ? length + count + 1 : count;
  if (count === -1) return 'all';
  return wanted >= 1 && wanted <= length ? wanted : undefined;
}

function parallel(
  children: NodeDefinition[],
  successes: number,
  failures: number,
): NodeDefinition | undefined {
  const [succeedOn, failOn] = [childCount(successes, children), childCount(failures, children)];
  return succeedOn && failOn ? { type: 'parallel', succeedOn, failOn, children } : undefined;
}

const retry: BuiltIn = {
  holds: 1,
  change: LOOPS,
  convert(children, port) {
    const attempts = rounds(port, 'num_attempts');
    return attempts === 0 ? undefined : { type: 'retry', attempts, children };
  },
};

export const BUILT_INS: Record<string, BuiltIn> = {
  Sequence: { convert: inOrder },
  Fallback: { convert: firstThatWorks },
  ReactiveSequence: { convert: reactiveSequence },
  ReactiveFallback: { convert: reactiveSelector },
  SequenceStar: { change: KEEPS_PLACE, convert: inOrder },
  SequenceWithMemory: { change: KEEPS_PLACE, convert: inOrder },
  AsyncSequence: { change: ASYNC, convert: inOrder },
  AsyncFallback: { change: ASYNC, convert: firstThatWorks },
  Parallel: {
    change: 'A Parallel ticks all its unfinished children before it decides, not one at a time.',
    convert: (children, port) =>
      parallel(
        children,
        port(['success_count', 'success_threshold', 'threshold'], -Infinity, -1),
        port(['failure_count', 'failure_threshold'], -Infinity, 1),
      ),
  },
  ParallelAll: {
    change:
      'A ParallelAll ends as soon as its result is certain, and no longer waits for every child.',
    convert(children, port) {
      const most = port(['max_failures'], -Infinity, 1);
      return most === 0 ? undefined : parallel(children, -most, most);
    },
  },
  Inverter: { holds: 1, convert: ([child]) => inverted(child!) },
  ForceSuccess: { holds: 1, convert: (children) => ({ type: 'succeed', children }) },
  ForceFailure: { holds: 1, convert: (children) => ({ type: 'fail', children }) },
  Repeat: {
    holds: 1,
    change: LOOPS,
    convert: (children, port) => ({ type: 'repeat', count: rounds(port, 'num_cycles'), children }),
  },
  RetryUntilSuccessful: retry,
  RetryUntilSuccesful: retry,
  KeepRunningUntilFailure: { holds: 1, convert: (children) => ({ type: 'repeat', children }) },
  Timeout: {
    holds: 1,
    convert(children, port) {
      // There, a limit of 0 is no limit.
      const limit = seconds(port, 'msec');
      return limit === 0 ? inOrder(children) : { type: 'timeout', seconds: limit, children };
    },
  },
  Delay: {
    holds: 1,
    convert: (children, port) => ({
      ...inOrder([{ type: 'wait', seconds: seconds(port, 'delay_msec') }, ...children]),
      label: 'Delay',
    }),
  },
  Sleep: { holds: 0, convert: (_, port) => ({ type: 'wait', seconds: seconds(port, 'msec') }) },
  AlwaysSuccess: { holds: 0, convert: alwaysSucceed },
  AlwaysFailure: { holds: 0, convert: alwaysFail },
};
