/** Warnings about the order in which a node ticks its children. */
import type { NodeDefinition, NodeOf } from '../../brain/definition.js';
import type { Path } from '../../brain/problems.js';
import { enabledChildren, type HabitFinder } from './habits.js';
import { warning, type Finding } from './warning.js';

export interface FlowContext {
  path: Path;
  habits: HabitFinder;
  /** Whether some variant gives a node's field another number. */
  isVaried: (node: NodeDefinition, field: string) => boolean;
}

function pathTo(child: NodeDefinition, parent: NodeDefinition, { path }: FlowContext): Path {
  return [...path, 'children', parent.children!.indexOf(child)];
}

function placeOf(child: NodeDefinition, parent: NodeDefinition): string {
  const name = child.label ?? (child.type === 'action' ? child.action : undefined);
  return `child ${parent.children!.indexOf(child) + 1}${name === undefined ? '' : ` ("${name}")`}`;
}

function unreachableChildren(node: NodeDefinition, context: FlowContext): Finding[] {
  const { habits, isVaried } = context;
  const children = enabledChildren(node);
  const never = (which: NodeDefinition[], why: string): Finding[] =>
    which.map((child) =>
      warning(`This is never reached, because ${why}.`, pathTo(child, node, context)),
    );

  if (node.type === 'selector' || node.type === 'sequence') {
    const [goesOn, verb] =
      node.type === 'selector'
        ? (['canFail', 'fails'] as const)
        : (['canSucceed', 'succeeds'] as const);
    const last = children.findIndex((child) => !habits.of(child)[goesOn]);
    if (last < 0) return [];
    return never(
      children.slice(last + 1),
      `${placeOf(children[last]!, node)} of its ${node.type} never ${verb}`,
    );
  }
  if (node.type === 'random') {
    return never(
      children.filter((child) => child.weight === 0 && !isVaried(child, 'weight')),
      'its chance is 0',
    );
  }
  if (node.type === 'repeat' && node.count === 0 && !isVaried(node, 'count'))
    return never(children, 'it is repeated 0 times');
  if (node.type === 'timeout' && node.seconds === 0 && !isVaried(node, 'seconds'))
    return never(children, 'its timeout is 0 seconds');
  return [];
}

function redoneWait(node: NodeOf<'sequence'>, { path, habits }: FlowContext): Finding[] {
  if (node.mode !== 'restart') return [];
  const children = enabledChildren(node);
  const first = children.findIndex((child) => habits.of(child).waitsFirst);
  const next =
    first < 0 ? undefined : children.slice(first + 1).find((child) => habits.of(child).canRun);
  if (!next) return [];
  const at = [...path, 'mode'];
  const message = `It redoes every step each tick, so the wait in ${placeOf(children[first]!, node)} starts again and cuts ${placeOf(next, node)} short after one tick.`;
  return [warning(message, at, { title: 'Recheck conditions only', path: at, value: undefined })];
}

function restartingActions(node: NodeOf<'selector'>, context: FlowContext): Finding[] {
  if (node.mode === 'memory' || node.haltFirst === false) return [];
  const children = enabledChildren(node);
  const lastThatRuns = children.map((child) => context.habits.of(child).canRun).lastIndexOf(true);
  return children.slice(0, Math.max(lastThatRuns, 0)).flatMap((child) => {
    const { untestedAction, canFail } = context.habits.of(child);
    if (untestedAction?.action === undefined || !canFail) return [];
    const message = `"${untestedAction.action}" has no condition before it. If it fails at once, it restarts the later branch every tick. Put a condition or a guard before it.`;
    const remedy = {
      title: 'Turn off "Halt first" on its selector',
      path: [...context.path, 'haltFirst'],
      value: false,
    };
    return warning(message, pathTo(child, node, context), remedy);
  });
}

function statesWithNoWayIn(node: NodeOf<'stateMachine'>, context: FlowContext): Finding[] {
  const states = enabledChildren(node);
  const { transitions = [] } = node;
  const reached = new Set([states[0]?.case]);
  for (const state of reached) {
    if (!states.some((each) => each.case === state)) continue;
    for (const { from = '*', to } of transitions) {
      if (from === '*' || [from].flat().includes(state ?? '')) reached.add(to);
    }
  }
  return states.flatMap((state) => {
    if (state.case === undefined || reached.has(state.case)) return [];
    const why = transitions.some(({ to }) => to === state.case)
      ? 'only states that are never entered lead to it'
      : 'no transition leads to it';
    return warning(
      `The state "${state.case}" has no way in: ${why}.`,
      pathTo(state, node, context),
    );
  });
}

export function flowWarnings(node: NodeDefinition, context: FlowContext): Finding[] {
  return [
    ...unreachableChildren(node, context),
    ...(node.type === 'sequence' ? redoneWait(node, context) : []),
    ...(node.type === 'selector' ? restartingActions(node, context) : []),
    ...(node.type === 'stateMachine' ? statesWithNoWayIn(node, context) : []),
  ];
}
