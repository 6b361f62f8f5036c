/** Warnings about brains that load and run, but likely not as their designer meant. */
import type { BrainDefinition, KeyDefinition, NodeDefinition } from '../../brain/definition.js';
import { isLeftOut, leftOutOptions } from '../../brain/disabled.js';
import type { Scope } from '../../brain/expressions/compile.js';
import { isObject, own } from '../../brain/json.js';
import type { Path } from '../../brain/problems.js';
import { nodesUnder, rootsOf } from '../../brain/walk.js';
import { checkingScope } from '../checking-scope.js';
import { constantTestWarnings } from './constant-tests.js';
import { flowWarnings } from './flow.js';
import { HabitFinder } from './habits.js';
import { warning, type Finding } from './warning.js';

/** On a transition or an option, `true` is only a long way to say "always". */
function gateWarnings(when: string | undefined, scope: Scope, owner: Path): Finding[] {
  return when?.trim() === 'true' ? [] : constantTestWarnings(when, scope, [...owner, 'when']);
}

function testWarnings(node: NodeDefinition, scope: Scope, path: Path): Finding[] {
  if (node.type === 'condition' || node.type === 'guard')
    return constantTestWarnings(node.when, scope, [...path, 'when']);
  const transitions = (node.type === 'stateMachine' && node.transitions) || [];
  return transitions.flatMap(({ when }, index) =>
    gateWarnings(when, scope, [...path, 'transitions', index]),
  );
}

function treeWarnings(brain: BrainDefinition): Finding[] {
  const habits = new HabitFinder(brain);
  const leftOut = leftOutOptions(brain);
  const isVaried = ({ id = '' }: NodeDefinition, field: string): boolean =>
    Object.values(brain.variants ?? {}).some(
      ({ nodes }) => own(own(nodes, id), field) !== undefined,
    );

  function visit(
    node: NodeDefinition,
    scope: Scope,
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
      ...testWarnings(node, scope, path),
      ...flowWarnings(node, { path, habits, isVaried }),
      ...(node.children ?? []).flatMap((child, index) =>
        visit(child, scope, [...path, 'children', index], node),
      ),
    ];
  }

  return Object.entries(brain.trees ?? {}).flatMap(([name, { root, params }]) =>
    root
      ? visit(root, checkingScope({ ...brain.blackboard, ...params }), ['trees', name, 'root'])
      : warning('This tree has no nodes, so it always fails.', ['trees', name]),
  );
}

function decisionWarnings({ decisions = {}, blackboard = {} }: BrainDefinition): Finding[] {
  return Object.entries(decisions).flatMap(([name, { options = [] }]) =>
    options.flatMap(({ when, each = '' }, index) =>
      gateWarnings(when, checkingScope(blackboard, own(blackboard, each)?.fields), [
        'decisions',
        name,
        'options',
        index,
      ]),
    ),
  );
}

/** A limit is no limit if the brain itself goes past it, in a variant or with a set node. */
function withHonestRanges(brain: BrainDefinition): Record<string, KeyDefinition> {
  const written = nodesUnder(rootsOf(brain)).flatMap(({ values }) =>
    isObject(values) ? [values] : [],
  );
  const entries = Object.entries(brain.blackboard ?? {}).map(([name, key]) => {
    const inVariants = Object.values(brain.variants ?? {}).map(
      ({ blackboard }) => own(blackboard, name)?.default,
    );
    const values = [...inVariants, ...written.map((each) => own(each, name))].map(Number);
    const { min = -Infinity, max = Infinity } = key;
    const limits = {
      min: values.some((value) => value < min) ? undefined : key.min,
      max: values.some((value) => value > max) ? undefined : key.max,
    };
    return [name, { ...key, ...limits }] as const;
  });
  return Object.fromEntries(entries);
}

/** The brain must fit the file's schema and the compiler's limits, but may have other errors. */
export function lint(brain: BrainDefinition): Finding[] {
  const widened = { ...brain, blackboard: withHonestRanges(brain) };
  return [...treeWarnings(widened), ...decisionWarnings(widened)];
}
