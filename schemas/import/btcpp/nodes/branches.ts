/** The controls that choose one child by a test. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { keyNamedBy, literalOf } from '../files/ports.js';
import { operation } from '../scripts/syntax.js';
import type { BuiltIn } from './built-in.js';
import { condition, type Test } from './guards.js';
import { anyRuns, anySkip, type Part } from './part.js';
import type { NodeReader } from './reader.js';

/** The key, of two ports' values, that may equal the other only because it was never set. */
function unsetMatch(reader: NodeReader, ports: string[]): string | undefined {
  const { element, tree, scope } = reader;
  const names = ports.map((port) => keyNamedBy(port, reader.text(port)));
  const mayBeZero = ports.every((port, index) => {
    const name = names[index];
    if (name !== undefined) return !scope.constants.has(reader.key(name));
    return !literalOf(reader.text(port));
  });
  return names.find((name) => mayBeZero && name && !scope.setKeys.has(name, element, tree));
}

/** Whether two ports have the same value. */
export function readEquality(reader: NodeReader, first: string, second: string): Test {
  const ports = [first, second];
  const term = operation('==', ...ports.map((port) => reader.valueOf(port)));
  reader.scope.types.test(term);
  const unset = unsetMatch(reader, ports);
  const problem =
    unset &&
    `Until "${unset}" was set, this ${reader.id} found no match. Here a key starts as 0, false or empty text, which can match. Set it first, or give it another default.`;
  return { term, code: ports.map((port) => reader.text(port)).join(' == '), problem };
}

function ifElse(isRechecked: boolean): BuiltIn {
  return {
    holds: [2, 3],
    read(reader, children) {
      const [test, ...branches] = children as [Part, ...Part[]];
      const isRetested = isRechecked && anyRuns(branches);
      // The library leaves the test's status as it is, and so does not look at these again.
      const isStale = test.hasPreconditions && (isRetested || branches.length === 1);
      return {
        runs: anyRuns(children),
        skip: anySkip(branches),
        build(setting) {
          const below = { ...setting, isHalted: setting.isHalted || isRechecked };
          const node: NodeDefinition = {
            type: 'if',
            mode: isRechecked ? undefined : 'memory',
            children: [
              test.build({ ...setting, skip: 'failure' }),
              ...branches.map((branch) => branch.build(below)),
            ],
          };
          const problems = [
            test.skip &&
              `To skip the test of this ${reader.id} was an error. Here it counts as a no. Check the test's guard.`,
            isStale &&
              `The conditions on the test of this ${reader.id} were not always checked again. Here they are. Check that this is what you want.`,
            isRetested &&
              test.runs &&
              'While its test was running, this WhileDoElse only paused its branch. Here the branch is stopped. Use a test that answers at once.',
          ];
          return problems.reduce(
            (each, problem) => reader.differs(each, problem),
            node as NodeDefinition,
          );
        },
      };
    },
  };
}

function switchOf(cases: number): BuiltIn {
  return {
    holds: [cases + 1, cases + 1],
    read(reader, children) {
      // A case that is left blank, or any without a variable, never matches.
      const tests = children.slice(0, cases).map((_, index): Test => {
        const port = `case_${index + 1}`;
        const given = [reader.optional('variable'), reader.optional(port)];
        return given.every(Boolean)
          ? readEquality(reader, 'variable', port)
          : { code: 'false', term: false };
      });
      return {
        runs: anyRuns(children),
        skip: anySkip(children),
        build: (setting) => ({
          type: 'if',
          children: children.flatMap((child, index) => {
            const [test, branch] = [tests[index], child.build({ ...setting, isHalted: true })];
            if (!test) return branch;
            const blank =
              test.term === false &&
              'This case of the Switch was blank, so it never matches. Fill it in.';
            return [reader.differs(condition(reader, test), blank), branch];
          }),
        }),
      };
    },
  };
}

export const BRANCHES: Record<string, BuiltIn> = {
  IfThenElse: ifElse(false),
  WhileDoElse: ifElse(true),
  ...Object.fromEntries([2, 3, 4, 5, 6].map((cases) => [`Switch${cases}`, switchOf(cases)])),
};
