/** Warnings about events that come to nothing. */
import type { Syntax } from '../../../brain/expressions/parse.js';
import type { KeyDefinition, NodeDefinition, NodeOf } from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';
import type { Path } from '../../../brain/format/problems.js';
import { enabledChildren, resumes, testedBranches } from '../outcomes/possible-outcomes.js';
import { syntaxOf } from '../../../link/terms.js';
import type { NodeContext } from './context.js';
import { warning, type Finding, type QuickFix } from './warning.js';

type KeyOf = (name: string) => KeyDefinition | undefined;

/** An event without which a test is false. */
function neededEvent(when: string | undefined, keyOf: KeyOf): string | undefined {
  function needs(syntax: Syntax): string | undefined {
    if (syntax.kind === 'name')
      return keyOf(syntax.name)?.type === 'event' ? syntax.name : undefined;
    if (syntax.kind !== 'operator' || !['and', 'or'].includes(syntax.name)) return undefined;
    const [left, right] = syntax.operands.map(needs);
    return syntax.name === 'and' ? (left ?? right) : right && left;
  }
  const syntax = syntaxOf(when);
  return syntax && needs(syntax);
}

function oneTick(event: string, cure: string): string {
  return `"${event}" is true for one tick, so what follows this test is halted on the next. ${cure}`;
}

function becomingOn(
  node: NodeDefinition,
  event: string,
  children: NodeDefinition[] | undefined,
  path: Path,
): QuickFix {
  const { id, label, note, case: serves, weight } = node;
  const kept = Object.entries({ id, label, note, case: serves, weight }).filter(
    ([, value]) => value !== undefined,
  );
  return {
    title: 'Use On event',
    path,
    value: { ...Object.fromEntries(kept), type: 'on', event, children },
  };
}

function inGuard(node: NodeOf<'guard'>, { keyOf, outcomes, path }: NodeContext): Finding[] {
  const event = node.mode !== 'memory' && neededEvent(node.when, keyOf);
  if (!event || !enabledChildren(node).some((child) => outcomes.of(child).canRun)) return [];
  const isPlain = node.when!.trim() === event && node.otherwise !== 'success';
  const fix = isPlain ? becomingOn(node, event, node.children, path()) : undefined;
  return [warning(oneTick(event, 'An On event node lets it finish.'), [...path(), 'when'], fix)];
}

function inSequence(node: NodeOf<'sequence'>, { keyOf, outcomes, path }: NodeContext): Finding[] {
  const { children = [], mode, order } = node;
  if (mode === 'memory') return [];
  const enabled = new Set(enabledChildren(node));
  const lastThatRuns = children
    .map((child) => enabled.has(child) && outcomes.of(child).canRun)
    .lastIndexOf(true);
  return children.slice(0, Math.max(lastThatRuns, 0)).flatMap((child, index) => {
    const when = child.type === 'condition' && enabled.has(child) ? child.when : undefined;
    const event = neededEvent(when, keyOf);
    if (!event) return [];
    const rest = children.slice(1);
    // The steps that are left go under a sequence that takes the condition's id.
    const steps = (): NodeDefinition[] =>
      rest.length > 1
        ? [{ id: child.id, type: 'sequence', ...(mode && { mode }), children: rest }]
        : rest;
    const isPlain =
      index === 0 &&
      when!.trim() === event &&
      order !== 'shuffled' &&
      !resumes(node) &&
      !child.note;
    const fix = isPlain ? becomingOn(node, event, steps(), path()) : undefined;
    const at = [...path(), 'children', index, 'when'];
    return warning(oneTick(event, 'An On event node lets it finish.'), at, fix);
  });
}

function inIf(node: NodeOf<'if'>, { keyOf, outcomes, path }: NodeContext): Finding[] {
  if (node.mode === 'memory') return [];
  const branches = new Map(testedBranches(node));
  return (node.children ?? []).flatMap((test, index) => {
    const branch = branches.get(test);
    const event = branch && test.type === 'condition' && neededEvent(test.when, keyOf);
    if (!event || !outcomes.of(branch).canRun) return [];
    const fix = { title: 'Keep the branch', path: [...path(), 'mode'], value: 'memory' };
    const cure = 'An If that keeps its branch lets it finish.';
    return warning(oneTick(event, cure), [...path(), 'children', index, 'when'], fix);
  });
}

function inOptions(node: NodeOf<'utility'>, { brain, outcomes }: NodeContext): Finding[] {
  const { decision: name = '' } = node;
  const { options = [], params } = own(brain.decisions, name) ?? {};
  const keyOf: KeyOf = (key) => own(params, key) ?? own(brain.blackboard, key);
  const long = new Set(
    enabledChildren(node).flatMap((child) => (outcomes.of(child).canRun ? child.case : [])),
  );
  return options.flatMap(({ id, when, commit }, index) => {
    const event = long.has(id) && !commit && neededEvent(when, keyOf);
    if (!event) return [];
    const option = ['decisions', name, 'options', index];
    const fix = { title: 'Turn on Commit', path: [...option, 'commit'], value: true };
    return warning(oneTick(event, 'With Commit, it may finish.'), [...option, 'when'], fix);
  });
}

export function eventWarnings(node: NodeDefinition, context: NodeContext): Finding[] {
  if (node.type === 'guard') return inGuard(node, context);
  if (node.type === 'sequence') return inSequence(node, context);
  if (node.type === 'if') return inIf(node, context);
  if (node.type === 'utility') return context.isFirstUse(node) ? inOptions(node, context) : [];
  if (node.type !== 'send' || node.event === undefined) return [];
  const { event, to } = node;
  const key = context.keyOf(event);
  const isKey = key?.type === 'event' && key === own(context.brain.blackboard, event);
  if (!isKey || context.usage.read.has(event)) return [];
  const elsewhere = to === 'group' || key.shared ? ', unless another brain in the group does' : '';
  const message = `Nothing reads the event "${event}"${elsewhere}. Add an On event node for it.`;
  return [warning(message, [...context.path(), 'event'])];
}
