/** Warnings about brains that load and run, but likely not as their designer meant. */
import type { BrainDefinition, KeyDefinition, NodeDefinition } from '../../brain/definition.js';
import { isLeftOut, leftOutOptions } from '../../brain/disabled.js';
import { isObject, own } from '../../brain/json.js';
import type { Path } from '../../brain/problems.js';
import { nodesUnder, rootsOf } from '../../brain/walk.js';
import { ConstantTestFinder } from './constant-tests.js';
import { flowWarnings } from './flow.js';
import { HabitFinder } from './habits.js';
import { warning, type Finding } from './warning.js';

/** On a transition or an option, `true` is only a long way to say "always". */
function gateWarnings(when: string | undefined, tests: ConstantTestFinder, owner: Path): Finding[] {
  return when?.trim() === 'true' ? [] : tests.warnings(when, [...owner, 'when']);
}

function testWarnings(node: NodeDefinition, tests: ConstantTestFinder, path: Path): Finding[] {
  if (node.type === 'condition' || node.type === 'guard')
    return tests.warnings(node.when, [...path, 'when']);
  const transitions = (node.type === 'stateMachine' && node.transitions) || [];
  return transitions.flatMap(({ when }, index) =>
    gateWarnings(when, tests, [...path, 'transitions', index]),
  );
}

function treeWarnings(brain: BrainDefinition, plainTests: ConstantTestFinder): Finding[] {
  const habits = new HabitFinder(brain);
  const leftOut = leftOutOptions(brain);
  const isVaried = ({ id = '' }: NodeDefinition, field: string): boolean =>
    Object.values(brain.variants ?? {}).some(
      ({ nodes }) => own(own(nodes, id), field) !== undefined,
    );

  function visit(
    node: NodeDefinition,
    tests: ConstantTestFinder,
    path: Path,
    parent?: NodeDefinition,
  ): Finding[] {
    if (isLeftOut(node)) return [];
    // A decision is shared, so an option that one utility node disables is lost to the others too.
    if (parent?.type === 'utility' && leftOut.get(parent.decision)?.has(node.case ?? ''))
      return [
        warning(
          `This never runs, because another node for the option "${node.case}" is disabled.`,
          path,
        ),
      ];
    return [
      ...testWarnings(node, tests, path),
      ...flowWarnings(node, { path, habits, isVaried }),
      ...(node.children ?? []).flatMap((child, index) =>
        visit(child, tests, [...path, 'children', index], node),
      ),
    ];
  }

  return Object.entries(brain.trees ?? {}).flatMap(([name, { root, params }]) => {
    if (!root) return warning('This tree has no nodes, so it always fails.', ['trees', name]);
    const tests = params ? new ConstantTestFinder({ ...brain.blackboard, ...params }) : plainTests;
    return visit(root, tests, ['trees', name, 'root']);
  });
}

function decisionWarnings(
  { decisions = {}, blackboard = {} }: BrainDefinition,
  plainTests: ConstantTestFinder,
): Finding[] {
  return Object.entries(decisions).flatMap(([name, { options = [] }]) =>
    options.flatMap(({ when, each = '' }, index) => {
      const fields = own(blackboard, each)?.fields;
      const tests = fields ? new ConstantTestFinder(blackboard, fields) : plainTests;
      return gateWarnings(when, tests, ['decisions', name, 'options', index]);
    }),
  );
}

/** A limit is no limit if the brain itself goes past it, in a variant or with a set node. */
function withHonestRanges(brain: BrainDefinition): Record<string, KeyDefinition> {
  const keys = new Map(
    Object.entries(brain.blackboard ?? {}).map(([name, key]) => [name, { ...key }]),
  );
  const inVariants = Object.values(brain.variants ?? {}).flatMap(({ blackboard = {} }) =>
    Object.entries(blackboard).map(([name, changes]) => [name, changes.default] as const),
  );
  const inSetNodes = nodesUnder(rootsOf(brain)).flatMap(({ values }) =>
    isObject(values) ? Object.entries(values) : [],
  );
  for (const [name, value] of [...inVariants, ...inSetNodes]) {
    const key = keys.get(name);
    if (key?.min !== undefined && Number(value) < key.min) delete key.min;
    if (key?.max !== undefined && Number(value) > key.max) delete key.max;
  }
  return Object.fromEntries(keys);
}

/** The brain must fit the file's schema and the compiler's limits, but may have other errors. */
export function lint(brain: BrainDefinition): Finding[] {
  const widened = { ...brain, blackboard: withHonestRanges(brain) };
  const tests = new ConstantTestFinder(widened.blackboard);
  return [...treeWarnings(widened, tests), ...decisionWarnings(widened, tests)];
}
