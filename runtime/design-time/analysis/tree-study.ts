/** One tree with all that it runs, in plain JSON, with a key for all that a chart can sweep or set. */
import { mapValues, omit } from 'remeda';
import { isLeftOut } from '../../brain/compile/disabled.js';
import { isFormula } from '../../brain/expressions/read.js';
import type { BrainDefinition, NodeDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { Reader } from '../../brain/format/reader.js';
import { readKeys } from '../../brain/format/values.js';
import { applyVariant } from '../../brain/format/variants.js';
import { formulasIn, typeFieldsOf } from '../../brain/nodes/node-fields.js';
import { formulasOfDecision } from '../../link/readings.js';
import { quoted } from '../../link/terms.js';
import { copyJson } from '../json/values.js';
import { resolveProject } from '../resolve/index.js';
import type { SourceBrain } from '../resolve/source.js';
import { asCharted, axesOfTests } from './axes.js';
import { enabledChildren } from './outcomes/possible-outcomes.js';
import { keysReadIn, type KeyDefinitions } from './stand-ins.js';
import { asPlainKeys, studiedDecision } from './study.js';

export interface TreeStudy {
  /** Its main tree is the studied one, and the variant's numbers are written in. */
  brain: BrainDefinition;
  /** As chips have them: an event is a yes or a no. */
  keys: KeyDefinitions;
  /** Those that can change what it picks, in the order of its nodes. */
  read: string[];
}

/** The enabled nodes that a tree can reach, through subtrees too, and the names of those trees. It stops at `most`. */
export function reachOf(
  { trees }: Pick<SourceBrain, 'trees'>,
  tree: string,
  most = Infinity,
): { nodes: NodeDefinition[]; trees: string[] } {
  const names = new Set([tree]);
  const nodes: NodeDefinition[] = [];
  function visit(node: NodeDefinition | undefined): void {
    if (!node || nodes.length >= most || isLeftOut(node)) return;
    nodes.push(node);
    if (node.type === 'subtree' && own(trees, node.tree ?? '')) names.add(node.tree!);
    enabledChildren(node).forEach(visit);
  }
  for (const name of names) visit(own(trees, name)?.root);
  return { nodes, trees: [...names] };
}

/** The axis that says how many of a claim's places others hold. */
export function claimAxis({ name = '', per }: { name?: string; per?: string }): string {
  return `claims(${quoted(name)}${per === undefined ? '' : `, ${per}`})`;
}

/** Changes it in place to the guard that it amounts to for one NPC. A drawn number of places counts as 1. */
function claimAsGuard(node: NodeDefinition): void {
  if (node.type !== 'claim' || !node.name) return;
  const { max = 1 } = node;
  const places = !isFormula(max) ? max : /\brandom\s*\(/.test(max.expr) ? 1 : `floor(${max.expr})`;
  Object.assign(node, { type: 'guard', when: `${claimAxis(node)} < ${places}` });
}

function formulasOf(node: NodeDefinition): string[] {
  if (node.type === 'on') return [node.event ?? ''];
  // What an action is told changes nothing about which one is picked.
  return typeFieldsOf(node)
    .filter(({ name }) => name !== 'args')
    .flatMap(formulasIn);
}

export function treeStudy(project: SourceBrain, tree: string, variant?: string): TreeStudy {
  const whole = resolveProject(project);
  const reach = reachOf(whole, tree);
  const asked = new Set(
    reach.nodes.flatMap((node) =>
      node.type === 'utility' && own(whole.decisions, node.decision ?? '') ? node.decision! : [],
    ),
  );
  const { format, version, blackboard = {}, actions, conditions } = whole;
  const brain = copyJson({
    format,
    version,
    main: tree,
    blackboard,
    actions,
    conditions,
    decisions: Object.fromEntries([...asked].map((name) => [name, whole.decisions![name]!])),
    trees: Object.fromEntries(reach.trees.map((name) => [name, own(whole.trees, name) ?? {}])),
  });
  applyVariant(brain, new Reader({ ...own(whole.variants, variant ?? '') }));
  const { nodes } = reachOf(brain, tree);
  nodes.forEach(claimAsGuard);

  // As compiled, in which an invalid range has been replaced by a valid one.
  const declared = Object.fromEntries(readKeys(new Reader({ blackboard: brain.blackboard })));
  const plain = asPlainKeys({ ...declared, ...brain.trees[tree]!.params });
  const axes: KeyDefinitions = {};
  for (const name of asked) {
    // A parameter is no axis here: its node binds it, and a curve takes the range of what it is bound to.
    const { params = [], ...studied } = studiedDecision(project, name, variant);
    const charted = asCharted(studied);
    Object.assign(axes, omit(charted.blackboard, [...Object.keys(plain), ...params]));
    brain.decisions[name] = { ...charted.decision, params: brain.decisions[name]!.params };
  }
  const formulas = nodes.flatMap((node) => [
    ...formulasOf(node),
    ...(node.type === 'utility'
      ? formulasOfDecision(own(brain.decisions, node.decision ?? ''))
      : []),
  ]);
  Object.assign(axes, axesOfTests(formulas, { ...plain, ...axes }));
  const keys = { ...plain, ...axes };
  const alone = mapValues(brain.blackboard, ({ shared: _, ...key }) => key);
  return {
    brain: { ...brain, blackboard: { ...alone, ...axes } },
    keys,
    read: [...new Set(formulas.flatMap((formula) => keysReadIn(formula, keys)))],
  };
}
