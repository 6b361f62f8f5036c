import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { BuiltIn } from './built-in.js';
import { passingSkip } from './guards.js';
import { allSkip, anyRuns, type Part, type Setting } from './part.js';
import { OddPort, type NodeReader } from './reader.js';

const RETRIED =
  'A skipped child was tried again on each tick while the others ran. Here it counts as done. Put a Repeat over it if it must start late.';

/** By the first of its spellings that is there. A negative number counts back from all the children. */
function readCount(reader: NodeReader, spellings: string[], fallback: number): number {
  const port = spellings.find((each) => reader.optional(each) !== undefined);
  const count = port === undefined ? fallback : reader.whole(port);
  if (typeof count === 'number') return count;
  throw new OddPort(`takes "${port}" from a key`);
}

function outOf(count: number, { length }: Part[], least = 1): number {
  const wanted = count < 0 ? length + count + 1 : count;
  if (wanted >= least && wanted <= length) return wanted;
  throw new OddPort(`counts to ${count} with ${length} ${length === 1 ? 'child' : 'children'}`);
}

/** Whether a child that is skipped on one tick may start on a later one. */
function startsLate(children: Part[]): boolean {
  const running = children.filter(({ runs }) => runs).length;
  return children.some(({ skip, runs }) => skip && !skip.isFinal && running > Number(runs));
}

function buildAll(children: Part[], setting: Setting): NodeDefinition[] {
  return children.map((child) => child.build({ ...setting, skip: 'success' }));
}

export const PARALLELS: Record<string, BuiltIn> = {
  Parallel: {
    holds: [1, Infinity],
    read(reader, children) {
      const successes = readCount(reader, ['success_count', 'success_threshold', 'threshold'], -1);
      const failures = readCount(reader, ['failure_count', 'failure_threshold'], 1);
      const succeedOn = successes === -1 ? 'all' : outOf(successes, children);
      const failOn = failures === -1 ? 'all' : outOf(failures, children);
      const miscounts = successes !== -1 && children.some(({ skip }) => skip);
      return {
        runs: anyRuns(children) || miscounts,
        build: (setting) =>
          reader.differs(
            {
              type: 'parallel',
              succeedOn,
              failOn,
              decide: 'eachChild',
              children: buildAll(children, { ...setting, isHalted: true }),
            },
            miscounts
              ? 'This Parallel waited for a skipped child, and tried it again on each tick. Here a skip counts as a success. Check "Succeed on".'
              : startsLate(children) && RETRIED,
          ),
      };
    },
  },
  ParallelAll: {
    holds: [1, Infinity],
    read(reader, children) {
      const most = outOf(readCount(reader, ['max_failures'], 1), children, 0);
      const skip = allSkip(children);
      return {
        runs: anyRuns(children),
        skip,
        build: (setting) =>
          passingSkip(reader, skip, setting, most > 0 ? 'success' : 'failure', (below) => {
            const node = reader.differs(
              {
                type: 'parallel',
                succeedOn: most > 1 ? children.length - most + 1 : undefined,
                failOn: most > 1 ? most : undefined,
                decide: 'atEnd',
                children: buildAll(children, below),
              },
              startsLate(children) && RETRIED,
            );
            return most > 0 ? node : { type: 'fail', children: [node] };
          }),
      };
    },
  },
};
