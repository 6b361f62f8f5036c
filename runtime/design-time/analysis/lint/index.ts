/** Warnings about brains that load and run, but likely not as their designer meant. */
import { isPlainObject } from 'remeda';
import { isLeftOut, leftOutOptions } from '../../../brain/compile/disabled.js';
import type {
  BrainDefinition,
  KeyDefinition,
  NodeDefinition,
} from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';
import type { Path } from '../../../brain/format/problems.js';
import { MOST_PROBLEMS } from '../../../brain/format/read-log.js';
import { nodesUnder, rootsOf } from '../../../brain/format/walk.js';
import { enabledChildren, OutcomeFinder } from '../outcomes/possible-outcomes.js';
import { claimWarnings, emptyCounts } from './claims.js';
import { ConstantTestFinder } from './constant-tests.js';
import type { NodeContext } from './context.js';
import { eventWarnings } from './events.js';
import { flowWarnings } from './flow.js';
import { importWarnings } from './imported.js';
import { usageOf, type Usage } from './usage.js';
import { warning, type Finding } from './warning.js';

/** On a transition or an option, `true` is only a long way to say "always". */
function gateWarnings(
  when: string | undefined,
  tests: ConstantTestFinder,
  owner: () => Path,
): Finding[] {
  return when?.trim() === 'true' ? [] : tests.warnings(when, () => [...owner(), 'when']);
}

function testWarnings(
  node: NodeDefinition,
  tests: ConstantTestFinder,
  path: () => Path,
): Finding[] {
  if ('when' in node) return tests.warnings(node.when, () => [...path(), 'when']);
  const transitions = (node.type === 'stateMachine' && node.transitions) || [];
  return transitions.flatMap(({ when }, index) =>
    gateWarnings(when, tests, () => [...path(), 'transitions', index]),
  );
}

/** The fields of each node, by its id, that some variant gives another number. */
function variedFields({ variants = {} }: BrainDefinition): Map<string, Set<string>> {
  const varied = new Map<string, Set<string>>();
  for (const [id, changes] of Object.values(variants).flatMap(({ nodes = {} }) =>
    Object.entries(nodes),
  )) {
    for (const field of Object.keys(changes))
      varied.set(id, (varied.get(id) ?? new Set<string>()).add(field));
  }
  return varied;
}

/** Whether a node may halt this child of its own before the child ends. */
function mayHalt(node: NodeDefinition, index: number): boolean {
  if (node.type === 'selector' || node.type === 'sequence')
    return index > 0 || node.order === 'shuffled';
  if (node.type === 'on') return node.again === 'restart';
  if (node.type === 'if') return node.mode !== 'memory' && index > 0;
  if (node.type === 'guard') return node.mode !== 'memory';
  if (node.type === 'parallel') return node.decide !== 'atEnd';
  return ['timeout', 'utility', 'stateMachine', 'custom'].includes(node.type);
}

function treeWarnings(
  brain: BrainDefinition,
  plainTests: ConstantTestFinder,
  usage: Usage,
): Finding[] {
  const leftOut = leftOutOptions(brain);
  const varied = variedFields(brain);
  const firstUses = new Map<unknown, NodeDefinition>();
  const found: Finding[] = [];
  const steps: (string | number)[] = [];
  const common: Omit<NodeContext, 'keyOf' | 'mayBeHalted'> = {
    brain,
    usage,
    path: () => [...steps],
    outcomes: new OutcomeFinder(brain),
    isVaried: ({ id = '' }, field) => varied.get(id)?.has(field) === true,
    isFirstUse(node) {
      if (!firstUses.has(node.decision)) firstUses.set(node.decision, node);
      return firstUses.get(node.decision) === node;
    },
  };

  function visit(
    node: NodeDefinition,
    tests: ConstantTestFinder,
    context: NodeContext,
    parent?: NodeDefinition,
  ): void {
    const { path } = context;
    if (isLeftOut(node) || found.length > MOST_PROBLEMS) return;
    // A decision is shared, so an option that one utility node disables is lost to the others too.
    if (parent?.type === 'utility' && leftOut.get(parent.decision)?.has(node.case ?? '')) {
      const message = `This never runs, because another node for the option "${node.case}" is disabled.`;
      return void found.push(warning(message, path()));
    }
    for (const each of testWarnings(node, tests, path)) found.push(each);
    if ('when' in node) found.push(...emptyCounts(node.when, usage, () => [...path(), 'when']));
    for (const warningsOf of [importWarnings, flowWarnings, eventWarnings, claimWarnings])
      for (const each of warningsOf(node, context)) found.push(each);
    const enabled = new Set(enabledChildren(node));
    node.children?.forEach((child, index) => {
      if (!enabled.has(child)) return;
      const isExposed = !context.mayBeHalted && mayHalt(node, index);
      steps.push('children', index);
      visit(child, tests, isExposed ? { ...context, mayBeHalted: true } : context, node);
      steps.length -= 2;
    });
  }

  for (const [name, { root, params }] of Object.entries(brain.trees ?? {})) {
    steps.splice(0, steps.length, 'trees', name, 'root');
    const context: NodeContext = {
      ...common,
      keyOf: (key) => own(params, key) ?? own(brain.blackboard, key),
      mayBeHalted: usage.subtrees.has(name),
    };
    if (root) visit(root, params ? plainTests.withParameters(params) : plainTests, context);
    else found.push(warning('This tree has no nodes, so it always fails.', ['trees', name]));
  }
  return found;
}

/** Two lists may have the same ids, so this is no error. */
function strayRecords(
  each: string,
  into: string,
  key: KeyDefinition | undefined,
  option: () => Path,
): Finding[] {
  if (each === '' || key?.of === undefined || key.of === each) return [];
  const message = `This scores ${each}, but "${into}" holds a record of ${key.of}. It reads as unset unless ${key.of} has the same record.`;
  return [warning(message, [...option(), 'into'])];
}

function decisionWarnings(
  { decisions = {}, blackboard = {} }: BrainDefinition,
  plainTests: ConstantTestFinder,
  usage: Usage,
): Finding[] {
  const byList = new Map(
    Object.entries(blackboard).map(([name, { fields }]) => [
      name,
      fields && plainTests.withRecord(fields),
    ]),
  );
  return Object.entries(decisions).flatMap(([name, { options = [], params }]) => {
    const ownTests = params && plainTests.withParameters(params);
    return options.flatMap(({ when, each = '', into = '', considerations = [] }, index) => {
      const path = (): Path => ['decisions', name, 'options', index];
      const { fields } = own(params, each) ?? own(blackboard, each) ?? {};
      const tests = ownTests
        ? fields
          ? ownTests.withRecord(fields)
          : ownTests
        : (byList.get(each) ?? plainTests);
      return [
        ...gateWarnings(when, tests, path),
        ...strayRecords(each, into, own(params, into) ?? own(blackboard, into), path),
        ...considerations.flatMap(({ input }, place) =>
          emptyCounts(input, usage, () => [...path(), 'considerations', place, 'input']),
        ),
        ...emptyCounts(when, usage, () => [...path(), 'when']),
      ];
    });
  });
}

/** Drops a key's lowest or highest if a variant or a set node goes past it. */
function withoutExceededLimits(brain: BrainDefinition): Record<string, KeyDefinition> {
  const keys = new Map(
    Object.entries(brain.blackboard ?? {}).map(([name, key]) => [name, { ...key }]),
  );
  const inVariants = Object.values(brain.variants ?? {}).flatMap(({ blackboard = {} }) =>
    Object.entries(blackboard).map(([name, changes]) => [name, changes.default] as const),
  );
  const inSetNodes = nodesUnder(rootsOf(brain)).flatMap(({ values }) =>
    isPlainObject(values) ? Object.entries(values) : [],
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
  const widened = { ...brain, blackboard: withoutExceededLimits(brain) };
  const tests = ConstantTestFinder.of(widened.blackboard);
  const usage = usageOf(brain);
  return [...treeWarnings(widened, tests, usage), ...decisionWarnings(widened, tests, usage)];
}
