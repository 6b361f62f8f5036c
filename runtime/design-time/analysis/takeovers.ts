/** Finds the inputs for which the tree never reaches a decision, by ticking the real tree. */
import { BrainAgent } from '../../brain/agent.js';
import { isLeftOut } from '../../brain/compile/disabled.js';
import { Program } from '../../brain/compile/program.js';
import type { BrainDefinition, NodeDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { rangeOf } from '../../brain/format/values.js';
import { nodesUnder } from '../../brain/format/walk.js';
import type { TracedNode } from '../../brain/state/trace.js';
import { copyJson } from '../json/values.js';
import { NODE_ANALYSIS, OutcomeFinder } from './outcomes/possible-outcomes.js';
import { sampleStretches } from './sampling.js';
import type { Situation } from './sweep.js';

/** The part of a brain that stands between its root and a decision, in plain JSON. */
export interface PathToDecision {
  brain: BrainDefinition;
  decision: string;
  /** The nodes that have the decision at or under them. */
  leading: string[];
}

export interface Takeover {
  from: number;
  to: number;
  /** The branch that runs instead, or the test that bars the way. */
  node: string;
}

/**
 * Keeps what can keep the decision from being asked, and drops what only delays it: a sequence's
 * slow steps, a branch under a cooldown, other states, other draws. Nothing if no tree asks it.
 */
export function pathToDecision(
  whole: BrainDefinition,
  decision: string,
  preferredTree?: string,
): PathToDecision | undefined {
  const outcomes = new OutcomeFinder(whole);
  const leading = new Set<string>();
  const pruned = new Map<string, NodeDefinition | undefined>();

  function pruneTree(name: string): NodeDefinition | undefined {
    const root = own(whole.trees, name)?.root;
    // Set first, so that a tree which runs itself ends the search.
    if (!pruned.has(name)) pruned.set(name, undefined).set(name, root && prune(root));
    return pruned.get(name);
  }

  function prune(node: NodeDefinition): NodeDefinition | undefined {
    if (isLeftOut(node)) return undefined;
    const { id, children = [] } = node;
    const below = children.map(prune);
    const last = below.map(Boolean).lastIndexOf(true);
    const isItself = node.type === 'utility' && node.decision === decision;
    if (last < 0 && !isItself && !(node.type === 'subtree' && pruneTree(node.tree ?? '')))
      return undefined;
    leading.add(id!);
    if (last < 0) return isItself ? { ...node, children: [] } : node;
    if (NODE_ANALYSIS[node.type].reachesEveryChild)
      return {
        id,
        case: node.case,
        type: 'selector',
        children: below.filter((child) => child !== undefined),
      };
    const kept = children
      .slice(0, node.type === 'utility' ? undefined : last + 1)
      .flatMap((child, index) => {
        if (below[index]) return below[index];
        const onlyDelays =
          node.type === 'sequence'
            ? outcomes.of(child).canRun
            : node.type === 'selector' && child.type === 'cooldown';
        // Only the game knows what a custom node does, so it is no proof of a takeover.
        const isUnknown = nodesUnder([child]).some(({ type }) => type === 'custom');
        return onlyDelays || (isUnknown && node.type !== 'utility') ? [] : child;
      });
    return { ...node, children: kept };
  }

  const names = [preferredTree, whole.main, ...Object.keys(whole.trees ?? {})];
  const main = names.find((name) => name !== undefined && pruneTree(name));
  if (main === undefined) return undefined;
  const trees = Object.entries(whole.trees ?? {}).map(
    ([name, tree]) => [name, { ...tree, root: pruned.get(name) ?? tree.root }] as const,
  );
  const { format, version, blackboard, actions, conditions, decisions, variants } = whole;
  const brain = {
    format,
    version,
    main,
    blackboard,
    actions,
    conditions,
    decisions,
    variants,
    trees: Object.fromEntries(trees),
  };
  return { brain: copyJson(brain), decision, leading: [...leading] };
}

/** With more ways than this to answer the game's conditions, nothing is claimed. */
const MOST_TRIES = 64;

/** Actions are taken to keep running and cooldowns to be over. The game may answer anything. */
export function findTakeovers(
  { brain, decision, leading }: PathToDecision,
  input: string,
  situation: Situation,
  variant?: string,
): Takeover[] {
  const actions = Object.fromEntries(
    Object.keys(brain.actions ?? {}).map((name) => [name, () => 'running' as const]),
  );
  /** The game's answers in one try, in the order that they are asked for. */
  let answers: boolean[] = [];
  let asked = 0;
  const conditions = Object.fromEntries(
    Object.keys(brain.conditions ?? {}).map((name) => [name, () => (answers[asked++] ??= false)]),
  );
  const program = new Program(brain, { actions, conditions, variant, onProblem: () => undefined });
  const key = own(brain.blackboard, input);
  // A candidate's field is no key, and no branch above the decision can read it.
  if (!key) return [];
  const { integer } = key;
  const leadingIds = new Set(leading);
  const leads = (node: TracedNode | undefined): boolean =>
    node !== undefined && leadingIds.has(node.id);

  function barsTheWay(node: TracedNode, status: string): boolean {
    if (leads(node)) return node.definition.type === 'guard' && status === 'failure';
    if (!leads(node.parent)) return false;
    const { type } = node.parent!.definition;
    return type === 'utility' || (type === 'sequence') === (status === 'failure');
  }

  function tryAt(position: number): TracedNode | undefined {
    asked = 0;
    const agent = new BrainAgent(program, { tree: brain.main });
    for (const [name, value] of Object.entries(situation))
      if (own(brain.blackboard, name)) agent.set(name, value);
    agent.set(input, integer ? Math.round(position) : position);
    let isAsked = false;
    let culprit: TracedNode | undefined;
    agent.trace({
      decide: (trace) => (isAsked ||= trace.decision === decision),
      exit: (node, status) => (culprit ??= barsTheWay(node, status) ? node : undefined),
    });
    agent.tick(0);
    return isAsked ? undefined : culprit;
  }

  function culpritAt(position: number): string | undefined {
    const culprits: TracedNode[] = [];
    answers = [];
    while (culprits.length < MOST_TRIES) {
      const culprit = tryAt(position);
      if (!culprit) return undefined;
      culprits.push(culprit);
      const lastNo = answers.lastIndexOf(false);
      // The game's own answer is not what bars the way, since the other one was tried too.
      if (lastNo < 0)
        return (culprits.find(({ definition }) => !('call' in definition)) ?? culprit).id;
      answers = [...answers.slice(0, lastNo), true];
    }
    return undefined;
  }

  return sampleStretches({ range: rangeOf(key), isInteger: integer === true }, culpritAt).flatMap(
    ({ from, to, winner }) => (winner === undefined ? [] : { from, to, node: winner }),
  );
}
