/** What a whole brain reads, writes and claims. A parameter counts as the key of its name, so no use is missed. */
import { isLeftOut } from '../../../brain/compile/disabled.js';
import { isFormula } from '../../../brain/expressions/read.js';
import { MAX_PARTS, tokenize } from '../../../brain/expressions/tokens.js';
import type { BrainDefinition, NodeDefinition } from '../../../brain/format/definition.js';
import { formulasIn, typeFieldsOf } from '../../../brain/nodes/node-fields.js';
import { formulasOfDecision } from '../../../link/readings.js';
import { enabledChildren } from '../outcomes/possible-outcomes.js';

export interface Usage {
  /** The names in formulas, and the events that nodes wait for. */
  read: Set<string>;
  /** By a node or an option, or perhaps by the tree or decision that it is bound to. */
  written: Set<string>;
  /** Each name that is claimed, and whether any of its nodes has `per`. */
  claims: Map<string, boolean>;
  subtrees: Set<string>;
}

export function usageOf({ trees = {}, decisions = {} }: BrainDefinition): Usage {
  const usage: Usage = {
    read: new Set(),
    written: new Set(),
    claims: new Map(),
    subtrees: new Set(),
  };
  function read(formula: string): void {
    for (const { kind, text } of tokenize(formula, MAX_PARTS, () => undefined))
      if (kind === 'name') usage.read.add(text);
  }
  function visit(node: NodeDefinition): void {
    if (isLeftOut(node)) return;
    typeFieldsOf(node).flatMap(formulasIn).forEach(read);
    if (isFormula(node.weight)) read(node.weight.expr);
    if (node.type === 'on') usage.read.add(node.event ?? '');
    if (node.type === 'claim' && node.name)
      usage.claims.set(node.name, usage.claims.get(node.name) === true || node.per !== undefined);
    if (node.type === 'subtree') usage.subtrees.add(node.tree ?? '');
    for (const name of Object.keys(('values' in node && node.values) || {}))
      usage.written.add(name);
    for (const bound of Object.values(('bind' in node && node.bind) || {}))
      if (isFormula(bound)) usage.written.add(String(bound.expr).trim());
    enabledChildren(node).forEach(visit);
  }
  for (const { root } of Object.values(trees)) if (root) visit(root);
  for (const decision of Object.values(decisions)) {
    formulasOfDecision(decision).forEach(read);
    for (const { into } of decision.options ?? []) if (into !== undefined) usage.written.add(into);
  }
  return usage;
}
