/** Warnings about the order in which a node ticks its children. */
import type {
  NodeDefinition,
  NodeOf,
  TransitionDefinition,
} from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';
import type { Path } from '../../../brain/format/problems.js';
import { MOST_PROBLEMS } from '../../../brain/format/read-log.js';
import { enabledChildren, testedBranches } from '../outcomes/possible-outcomes.js';
import type { NodeContext } from './context.js';
import { warning, type Finding } from './warning.js';

/** With each child's place among all of them, disabled ones included. */
interface ParentContext extends NodeContext {
  places: ReadonlyMap<NodeDefinition, number>;
}

function pathTo(child: NodeDefinition, { path, places }: ParentContext): Path {
  return [...path(), 'children', places.get(child)!];
}

function describeChild(child: NodeDefinition, { places }: ParentContext): string {
  const name = child.label ?? (child.type === 'action' ? child.action : undefined);
  return `child ${places.get(child)! + 1}${name === undefined ? '' : ` ("${name}")`}`;
}

function unreachableChildren(node: NodeDefinition, parent: ParentContext): Finding[] {
  const { outcomes, isVaried } = parent;
  const children = enabledChildren(node);
  const never = (which: NodeDefinition[], why: string): Finding[] =>
    which
      .slice(0, MOST_PROBLEMS)
      .map((child) => warning(`This is never reached, because ${why}.`, pathTo(child, parent)));

  if (node.type === 'selector' || node.type === 'sequence') {
    if (node.order === 'shuffled') return [];
    const [goesOn, verb] =
      node.type === 'selector'
        ? (['canFail', 'fails'] as const)
        : (['canSucceed', 'succeeds'] as const);
    const last = children.findIndex((child) => !outcomes.of(child)[goesOn]);
    if (last < 0) return [];
    return never(
      children.slice(last + 1),
      `${describeChild(children[last]!, parent)} of its ${node.type} never ${verb}`,
    );
  }
  if (node.type === 'if') {
    const found: Finding[] = [];
    for (const [index, [test, branch]] of testedBranches(node).entries()) {
      const { canSucceed, canFail } = outcomes.of(test);
      const why = `its If tests ${describeChild(test, parent)}, which never`;
      if (!canSucceed) found.push(...never([branch], `${why} succeeds`));
      if (!canFail) return [...found, ...never(children.slice(2 * index + 2), `${why} fails`)];
    }
    return found;
  }
  if (node.type === 'chance' && node.probability === 0 && !isVaried(node, 'probability'))
    return never(children, 'its probability is 0');
  if (node.type === 'random') {
    return never(
      children.filter((child) => child.weight === 0 && !isVaried(child, 'weight')),
      'its chance is 0',
    );
  }
  if (node.type === 'repeat' && node.count === 0 && !isVaried(node, 'count'))
    return never(children, 'it is repeated 0 times');
  if (node.type === 'limit' && node.count === 0 && !isVaried(node, 'count'))
    return never(children, 'its limit is 0 times');
  if (node.type === 'timeout' && node.seconds === 0 && !isVaried(node, 'seconds'))
    return never(children, 'its timeout is 0 seconds');
  return [];
}

function redoneWait(node: NodeOf<'sequence'>, parent: ParentContext): Finding[] {
  const { path, outcomes } = parent;
  if (node.mode !== 'restart') return [];
  const children = enabledChildren(node);
  const first = children.findIndex((child) => outcomes.of(child).waitsFirst);
  const next =
    first < 0 ? undefined : children.slice(first + 1).find((child) => outcomes.of(child).canRun);
  if (!next) return [];
  const at = [...path(), 'mode'];
  const message = `It redoes every step each tick, so the wait in ${describeChild(children[first]!, parent)} starts again and cuts ${describeChild(next, parent)} short after one tick.`;
  return [warning(message, at, { title: 'Recheck conditions only', path: at, value: undefined })];
}

function redoneTest(node: NodeOf<'if'>, parent: ParentContext): Finding[] {
  const { path, outcomes } = parent;
  if (node.mode === 'memory') return [];
  const [test, branch] =
    testedBranches(node).find(([first, second]) => {
      const { waitsFirst, canSucceed } = outcomes.of(first);
      return waitsFirst && canSucceed && outcomes.of(second).canRun;
    }) ?? [];
  if (!test || !branch) return [];
  const at = [...path(), 'mode'];
  const message = `It tests again each tick, so the wait in ${describeChild(test, parent)} starts again and cuts ${describeChild(branch, parent)} short after one tick.`;
  return [warning(message, at, { title: 'Keep the branch', path: at, value: 'memory' })];
}

function restartingActions(node: NodeOf<'selector'>, parent: ParentContext): Finding[] {
  if (node.mode === 'memory' || node.haltFirst === false) return [];
  const children = enabledChildren(node);
  const lastThatRuns = children.map((child) => parent.outcomes.of(child).canRun).lastIndexOf(true);
  return children.slice(0, Math.max(lastThatRuns, 0)).flatMap((child) => {
    const { untestedAction, canFail } = parent.outcomes.of(child);
    if (untestedAction?.action === undefined || !canFail) return [];
    const message = `"${untestedAction.action}" has no condition before it. If it fails at once, it restarts the later branch every tick. Put a condition or a guard before it.`;
    const quickFix = {
      title: 'Turn off "Halt first" on its selector',
      path: [...parent.path(), 'haltFirst'],
      value: false,
    };
    return warning(message, pathTo(child, parent), quickFix);
  });
}

/** An option with a cooldown gives way by itself. */
function starvingOption(node: NodeOf<'utility'>, parent: ParentContext): Finding[] {
  const { decision: name = '' } = node;
  const { onFailure, options = [] } = own(parent.brain.decisions, name) ?? {};
  const children = enabledChildren(node);
  if (onFailure !== 'fail' || children.length < 2 || !parent.isFirstUse(node)) return [];
  const failing = new Set(
    children.flatMap((child) => (parent.outcomes.of(child).canFail ? child.case : [])),
  );
  const option = options.find(({ id, cooldown }) => failing.has(id) && !cooldown);
  if (!option) return [];
  const at = ['decisions', name, 'onFailure'];
  const message = `If "${option.id}" scores best and its node fails, it is chosen again at every tick, and no other option runs.`;
  return [warning(message, at, { title: 'Try the next best', path: at, value: undefined })];
}

function statesReachedIn(
  states: NodeDefinition[],
  transitions: TransitionDefinition[],
): Set<string | undefined> {
  const waysOut = new Map(states.map((state) => [state.case, [] as (string | undefined)[]]));
  const reached = new Set([states[0]?.case]);
  for (const { from = '*', to } of transitions) {
    if (from === '*') reached.add(to);
    else for (const source of [from].flat()) waysOut.get(source)?.push(to);
  }
  for (const state of reached) for (const next of waysOut.get(state) ?? []) reached.add(next);
  return reached;
}

function statesWithNoWayIn(node: NodeOf<'stateMachine'>, parent: ParentContext): Finding[] {
  const states = enabledChildren(node);
  const { transitions = [] } = node;
  const reached = statesReachedIn(states, transitions);
  const targets = new Set(transitions.map(({ to }) => to));
  return states.flatMap((state) => {
    if (state.case === undefined || reached.has(state.case)) return [];
    const why = targets.has(state.case)
      ? 'only states that are never entered lead to it'
      : 'no transition leads to it';
    return warning(`The state "${state.case}" has no way in: ${why}.`, pathTo(state, parent));
  });
}

export function flowWarnings(node: NodeDefinition, context: NodeContext): Finding[] {
  if (!node.children) return [];
  const parent = { ...context, places: new Map(node.children.map((child, at) => [child, at])) };
  return [
    ...unreachableChildren(node, parent),
    ...(node.type === 'sequence' ? redoneWait(node, parent) : []),
    ...(node.type === 'if' ? redoneTest(node, parent) : []),
    ...(node.type === 'selector' ? restartingActions(node, parent) : []),
    ...(node.type === 'utility' ? starvingOption(node, parent) : []),
    ...(node.type === 'stateMachine' ? statesWithNoWayIn(node, parent) : []),
  ];
}
