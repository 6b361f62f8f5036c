/** Finds the inputs for which the tree never reaches a decision, by ticking the real tree. */
import { omit } from 'remeda';
import { BrainAgent } from '../../brain/agent.js';
import { isLeftOut } from '../../brain/compile/disabled.js';
import { Program } from '../../brain/compile/program.js';
import { isFormula } from '../../brain/expressions/read.js';
import type { BrainDefinition, NodeDefinition, NodeType } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { rangeOf } from '../../brain/format/values.js';
import { nodesUnder } from '../../brain/format/walk.js';
import type { TracedNode } from '../../brain/state/trace.js';
import { copyJson } from '../json/values.js';
import { resolveProject } from '../resolve/index.js';
import type { SourceBrain } from '../resolve/source.js';
import { NODE_ANALYSIS, OutcomeFinder } from './outcomes/possible-outcomes.js';
import { sampleStretches } from './sampling.js';
import { createStandIn, keysReadIn, type KeyDefinitions } from './stand-ins.js';
import type { StudiedDecision } from './study.js';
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

/** These let their child run in the end, or at some time, whatever the keys are. */
const PASSING: NodeType[] = ['on', 'claim', 'delay', 'limit'];

function reachesEveryChild(node: NodeDefinition): boolean {
  const isShuffled = 'order' in node && node.order === 'shuffled';
  return isShuffled || PASSING.includes(node.type) || NODE_ANALYSIS[node.type].reachesEveryChild;
}

/**
 * Keeps what can keep the decision from being asked, and drops what only delays it: a sequence's
 * slow steps, a branch under a cooldown or a limit, other states, other draws. Nothing if no tree asks it.
 */
export function pathToDecision(
  project: SourceBrain,
  decision: string,
  preferredTree?: string,
): PathToDecision | undefined {
  const whole = resolveProject(project);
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
    if (reachesEveryChild(node))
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
            : node.type === 'selector' && ['cooldown', 'limit'].includes(child.type);
        // Only the game knows what a custom node does and who holds a claim, so neither proves a takeover.
        const isUnknown = nodesUnder([child]).some(
          ({ type }) => type === 'custom' || type === 'claim',
        );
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

/** What the tree reads before it asks the decision. */
export interface Readings {
  tests: string[];
  /** Of Set nodes, arguments and the like. */
  others: string[];
}

export function readOnTheWay(path: PathToDecision | undefined): Readings {
  const names = new Set([path?.brain.main]);
  const read: Readings = { tests: [], others: [] };
  const add = (value: unknown): void => {
    if (isFormula(value)) read.others.push(value.expr);
  };
  for (const name of names)
    for (const node of nodesUnder([own(path?.brain.trees, name ?? '')?.root]) as NodeDefinition[]) {
      if ('when' in node && node.when !== undefined) read.tests.push(node.when);
      if (node.type === 'on' && node.event !== undefined) read.others.push(node.event);
      if (node.type === 'set')
        Object.values(node.values ?? {}).forEach((expr) => add({ expr: String(expr) }));
      if (node.type === 'stateMachine')
        node.transitions?.forEach(({ when = '' }) => read.tests.push(when));
      if (node.type !== 'subtree') continue;
      names.add(node.tree);
      Object.values(node.bind ?? {}).forEach(add);
    }
  return read;
}

export function keysReadOnTheWay({ tests, others }: Readings, keys: KeyDefinitions): string[] {
  return [...tests, ...others].flatMap((formula) => keysReadIn(formula, keys));
}

/** With more ways than this to answer the game's conditions, nothing is claimed. */
const MOST_TRIES = 64;

/** Actions are taken to keep running and cooldowns to be over. The game may answer anything. */
export function findTakeovers(
  { brain, decision, leading }: PathToDecision,
  input: string,
  situation: Situation,
  variant?: string,
  { blackboard: axes = {}, params = [] }: Partial<StudiedDecision> = {},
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
  // No branch above the decision can read its parameters.
  const blackboard = { ...omit(axes, params), ...brain.blackboard };
  const program = new Program(
    { ...brain, blackboard },
    { actions, conditions, variant, onProblem: () => undefined },
    { standIn: createStandIn() },
  );
  const key = own(axes, input) ?? own(blackboard, input);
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
    const values = { ...situation, [input]: integer ? Math.round(position) : position };
    for (const [name, value] of Object.entries(values)) {
      const type = params.includes(name) ? undefined : own(blackboard, name)?.type;
      if (type === 'event' && value) agent.send(name);
      else if (type && type !== 'event') agent.set(name, value);
    }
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
