/** Finds the inputs for which the tree never reaches a decision, by ticking the real tree. */
import { mapValues, omit } from 'remeda';
import { isLeftOut } from '../../brain/compile/disabled.js';
import { Program } from '../../brain/compile/program.js';
import { isFormula } from '../../brain/expressions/read.js';
import type {
  BrainDefinition,
  NodeDefinition,
  NodeOf,
  NodeType,
} from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { nodesUnder } from '../../brain/format/walk.js';
import { isTestAt } from '../../brain/nodes/if.js';
import type { TracedNode } from '../../brain/state/trace.js';
import { resolveProject } from '../resolve/index.js';
import type { SourceBrain } from '../resolve/source.js';
import {
  enabledChildren,
  NODE_ANALYSIS,
  OutcomeFinder,
  resumes,
  testedBranches,
} from './outcomes/possible-outcomes.js';
import { createStandIn, keysReadIn, type KeyDefinitions } from './stand-ins.js';
import type { StudiedDecision } from './study.js';
import type { Situation } from './sweep.js';
import { TreeSweep, type Edge, type Ticked, type TickOptions } from './tree-sweep.js';

/** The part of a brain that stands between its root and a decision, in plain JSON. */
export interface PathToDecision {
  brain: BrainDefinition;
  decision: string;
  /** The nodes that have the decision at or under them. */
  leading: string[];
  /** Those of them that were made selectors, and would not fail as a selector does. */
  loosened: string[];
}

export interface Takeover {
  from: number;
  to: number;
  /** The branch that runs instead, or the test that bars the way. */
  node: string;
  /** The actions and waits that run instead. None where chance, a state or the game decides which. */
  instead: string[];
  /** At its ends, but for those of the range. Two that touch share one. */
  edges: Edge[];
}

/** These let their child run in the end, or at some time, whatever the keys are. */
const PASSING: NodeType[] = ['on', 'claim', 'delay', 'limit', 'chance'];

/** Only the game knows what a custom node does and who holds a claim. The others' answers change by themselves. */
function provesNothing(branch: NodeDefinition): boolean {
  return (nodesUnder([branch]) as NodeDefinition[]).some((node) =>
    node.type === 'limit'
      ? (node.otherwise ?? 'failure') !== 'failure'
      : ['custom', 'claim', 'chance'].includes(node.type),
  );
}

/** Whether a child of it may run although the tests before that child are false by now. */
function outlastsItsTests(node: NodeDefinition): boolean {
  if (node.type === 'sequence') return node.mode === 'memory' && resumes(node);
  return (node.type === 'guard' || node.type === 'if') && node.mode === 'memory';
}

function reachesEveryChild(node: NodeDefinition): boolean {
  const isShuffled = 'order' in node && node.order === 'shuffled';
  if (isShuffled || outlastsItsTests(node)) return true;
  return PASSING.includes(node.type) || NODE_ANALYSIS[node.type].reachesEveryChild;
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
  const loosened: string[] = [];
  const pruned = new Map<string, NodeDefinition | undefined>();

  function pruneTree(name: string): NodeDefinition | undefined {
    const root = own(whole.trees, name)?.root;
    // Set first, so that a tree which runs itself ends the search.
    if (!pruned.has(name)) pruned.set(name, undefined).set(name, root && prune(root));
    return pruned.get(name);
  }

  /** One tick tells nothing of a test that takes time, or whose answer changes by itself. */
  function hasOpenTest(node: NodeOf<'if'>): boolean {
    return testedBranches(node).some(
      ([test]) =>
        outcomes.of(test).canRun ||
        provesNothing(test) ||
        nodesUnder([test]).some(({ type }) => type === 'cooldown' || type === 'limit'),
    );
  }

  function prune(node: NodeDefinition): NodeDefinition | undefined {
    if (isLeftOut(node)) return undefined;
    const { id } = node;
    const children = node.type === 'if' ? enabledChildren(node) : (node.children ?? []);
    const below = children.map(prune);
    const last = below.map(Boolean).lastIndexOf(true);
    const isItself = node.type === 'utility' && node.decision === decision;
    if (last < 0 && !isItself && !(node.type === 'subtree' && pruneTree(node.tree ?? '')))
      return undefined;
    leading.add(id!);
    if (last < 0) return isItself ? { ...node, children: [] } : node;
    const isOpen = reachesEveryChild(node) || (node.type === 'if' && hasOpenTest(node));
    if (isOpen && !PASSING.includes(node.type)) loosened.push(id!);
    if (isOpen)
      return {
        id,
        case: node.case,
        type: 'selector',
        children: below.filter((child) => child !== undefined),
      };
    if (node.type === 'if')
      return { ...node, children: children.map((child, index) => below[index] ?? child) };
    const kept = children
      .slice(0, node.type === 'utility' ? undefined : last + 1)
      .flatMap((child, index) => {
        if (below[index]) return below[index];
        const onlyDelays =
          node.type === 'sequence'
            ? outcomes.of(child).canRun
            : node.type === 'selector' && ['cooldown', 'limit'].includes(child.type);
        return onlyDelays || (provesNothing(child) && node.type !== 'utility') ? [] : child;
      });
    // A selector's later branches are what runs instead.
    const later = node.type === 'selector' ? children.slice(last + 1) : [];
    return { ...node, children: [...kept, ...later] };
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
  return { brain, decision, leading: [...leading], loosened };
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

type Try = Ticked & { culprit: TracedNode | undefined };

/** With more ways than this to answer the game's conditions, nothing is claimed. */
const MOST_TRIES = 64;
/** Where chance has a say, the decision must go unasked with each of this many seeds. */
const SEEDS = 16;

/** No formula can name it. */
const UNREAD = '(parameter)';

/** Actions are taken to keep running and cooldowns to be over. The game may answer anything. */
export function findTakeovers(
  { brain, decision, leading, loosened }: PathToDecision,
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
  const blackboard = {
    ...omit(axes, params),
    ...mapValues(brain.blackboard ?? {}, ({ shared: _, ...key }) => key),
    ...(params.includes(input) && { [UNREAD]: axes[input]! }),
  };
  const program = new Program(
    { ...brain, blackboard },
    { actions, conditions, variant, onProblem: () => undefined },
    { standIn: createStandIn() },
  );
  // Along a parameter, the way to the decision is the same throughout.
  const swept = params.includes(input) ? UNREAD : input;
  if (!own(blackboard, swept)) return [];
  const sweep = new TreeSweep(program, swept, omit(situation, params));
  const leadingIds = new Set(leading);
  const leads = (node: TracedNode | undefined): boolean =>
    node !== undefined && leadingIds.has(node.id);

  function barsTheWay(node: TracedNode, status: string): boolean {
    const { definition } = node;
    if (leads(node))
      return definition.type === 'guard' && status === (definition.otherwise ?? 'failure');
    if (!leads(node.parent)) return false;
    const { type, children = [] } = node.parent!.definition;
    if (type === 'if') {
      const index = children.findIndex(({ id }) => id === node.id);
      if (!isTestAt(index, children.length)) return true;
      return status === 'failure' && leadingIds.has(children[index + 1]!.id!);
    }
    return type === 'utility' || (type === 'sequence') === (status === 'failure');
  }

  function tryAt(first: number, last: number, options: TickOptions): Try {
    asked = 0;
    let [isAsked, isLoose] = [false, false];
    let culprit: TracedNode | undefined;
    const ticked = sweep.tick(first, last, {
      ...options,
      isOver: () => isAsked,
      tracer: {
        decide: (trace) => (isAsked ||= trace.decision === decision),
        exit(node, status) {
          culprit ??= barsTheWay(node, status) ? node : undefined;
          isLoose ||= status === 'failure' && loosened.includes(node.id);
          // It skipped the decision, and the steps that would follow were dropped.
          isLoose ||=
            status === 'success' && leads(node) && ['guard', 'if'].includes(node.definition.type);
        },
      },
    });
    const running = isLoose || ticked.unknown ? [] : ticked.running;
    return { ...ticked, running, culprit: isAsked ? undefined : culprit };
  }

  /** Until one reaches the decision. */
  function triesAt(first: number, last: number, options?: TickOptions): Try[] {
    const tries: Try[] = [];
    for (let seed = 1; seed <= (tries.some(({ unknown }) => unknown) ? SEEDS : 1); seed++) {
      answers = [];
      for (let count = 1; ; count++) {
        const tried = tryAt(first, last, { ...options, seed });
        const lastNo = answers.lastIndexOf(false);
        if (!tried.culprit || (lastNo >= 0 && count === MOST_TRIES))
          return [...tries, { ...tried, culprit: undefined }];
        tries.push(tried);
        if (lastNo < 0) break;
        answers = [...answers.slice(0, lastNo), true];
      }
    }
    return tries;
  }

  const { stretches, edges } = sweep.cut((first, last, options) => {
    const tries = triesAt(first, last, options);
    const culprits = tries.at(-1)!.culprit ? tries.map(({ culprit }) => culprit!) : [];
    // The game's own answer is not what bars the way, since the other one was tried too.
    const node = (culprits.find(({ definition }) => !('call' in definition)) ?? culprits.at(-1))
      ?.id;
    const [ids, ...others] = tries.map(({ running }) => running.map(({ id }) => id));
    const isSure = node !== undefined && others.every((each) => each.join() === ids!.join());
    const instead = isSure ? ids! : [];
    return {
      node,
      instead,
      identity: JSON.stringify([node, instead]),
      isSettled: tries.every(({ isSettled }) => isSettled),
      hint: tries.find(({ hint }) => hint !== undefined)?.hint,
      work: tries.reduce((sum, { work }) => sum + work, 0),
      turns: tries.flatMap(({ turns }) => turns),
    };
  });
  return stretches.flatMap(({ from, to, probe: { node, instead } }, index) =>
    node === undefined
      ? []
      : { from, to, node, instead, edges: edges.slice(Math.max(index - 1, 0), index + 1) },
  );
}
