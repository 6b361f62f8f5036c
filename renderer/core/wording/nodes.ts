import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type {
  Argument,
  NodeDefinition,
  NodeOf,
  NodeType,
} from '../../../runtime/brain/format/definition.js';
import type { NamedSection } from '../../../schemas/format/field.js';
import { NODES } from '../../../schemas/format/nodes.js';
import { formatValue } from '../../ui/numbers.js';
import { humanize } from '../edits/names.js';

const SYMBOLS: Record<string, string> = {
  '<=': '≤',
  '>=': '≥',
  '!=': '≠',
  '==': '=',
  '&&': 'and',
  '||': 'or',
};

export function readable(expression: string): string {
  return expression.replace(/[<>!=]=|&&|\|\|/g, (symbol) => SYMBOLS[symbol] ?? symbol);
}

function listArguments(args: Record<string, Argument> = {}): string {
  return Object.entries(args)
    .map(([name, value]) => `${name} ${isFormula(value) ? value.expr : formatValue(value)}`)
    .join(', ');
}

const SUMMARIES: { [T in NodeType]: (node: NodeOf<T>) => string } = {
  selector: () => 'first that works',
  sequence: () => 'all in order',
  utility: () => 'best score',
  parallel: () => 'all at once',
  random: () => 'one by chance',
  stateMachine: () => 'one state at a time',
  custom: ({ name, label, args }) =>
    name
      ? [label && name, listArguments(args)].filter(Boolean).join(': ') || 'custom node'
      : 'no name yet',
  condition: ({ when, call, args }) =>
    call ? listArguments(args) || 'asks the game' : readable(when ?? 'no test yet'),
  action: ({ action, args }) => (action ? listArguments(args) || 'action' : 'none chosen yet'),
  wait: ({ seconds = 0 }) => `${[seconds].flat().join(' to ')} s`,
  set: ({ values = {} }) =>
    Object.entries(values)
      .map(([key, value]) => `${key} = ${value}`)
      .join(', ') || 'nothing yet',
  subtree: ({ tree, bind }) => (tree ? listArguments(bind) || 'subtree' : 'none chosen yet'),
  guard: ({ when }) => (when ? readable(when) : 'no test yet'),
  invert: () => 'swaps the result',
  succeed: () => 'always succeeds',
  fail: () => 'always fails',
  repeat: ({ count }) => (count === undefined ? 'for ever' : `${count} times`),
  retry: ({ attempts }) => (attempts === undefined ? 'until it works' : `up to ${attempts} tries`),
  timeout: ({ seconds = 0 }) => `at most ${seconds} s`,
  cooldown: ({ seconds = 0 }) => `rests ${seconds} s`,
};

export function nodeSummary(node: NodeDefinition): string {
  return (SUMMARIES[node.type] as (node: NodeDefinition) => string)(node);
}

/** The action, decision, tree or game condition that a node names. */
export function subjectOf(
  node: NodeDefinition,
): { section: NamedSection; name: string } | undefined {
  const named = (section: NamedSection, name?: string): ReturnType<typeof subjectOf> =>
    name ? { section, name } : undefined;
  if (node.type === 'action') return named('actions', node.action);
  if (node.type === 'utility') return named('decisions', node.decision);
  if (node.type === 'subtree') return named('trees', node.tree);
  return node.type === 'condition' ? named('conditions', node.call) : undefined;
}

/** Its label, or else what it runs, or else its type. */
export function nodeTitle(node: NodeDefinition): string {
  const name = node.type === 'custom' ? node.name : subjectOf(node)?.name;
  return node.label ?? (name ? humanize(name) : NODES[node.type].title);
}

export interface NodeName {
  title: string;
  node?: string;
}

/** A state goes by its own name, and a sequence that has none by the action that it leads to. */
export function nameOf(node: NodeDefinition, parent?: NodeDefinition): NodeName {
  const isState =
    parent?.type === 'stateMachine' && node.label === undefined && node.case !== undefined;
  if (isState) return { title: humanize(node.case!), node: node.id };
  const last = node.type === 'sequence' && node.label === undefined && node.children?.at(-1);
  const aim = last && last.type === 'action' ? ` to ${nodeTitle(last)}` : '';
  return { title: nodeTitle(node) + aim, node: node.id };
}
