/** What can be told about a branch without running it. Where in doubt, anything can happen. */
import { isLeftOut, keptOf } from '../../../brain/compile/disabled.js';
import { isFormula } from '../../../brain/expressions/read.js';
import type {
  BrainDefinition,
  NodeDefinition,
  NodeOf,
  NodeType,
  Outcome,
} from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';
import { isTestAt } from '../../../brain/nodes/if.js';

export interface PossibleOutcomes {
  canSucceed: boolean;
  canFail: boolean;
  canRun: boolean;
  /** It is still running after its first tick, unless it fails. */
  waitsFirst: boolean;
  /** The action that it starts with no test before it, and whose failure is its own. */
  untestedAction?: NodeOf<'action'>;
}

const INSTANT: PossibleOutcomes = {
  canSucceed: true,
  canFail: true,
  canRun: false,
  waitsFirst: false,
};
const ANYTHING: PossibleOutcomes = { ...INSTANT, canRun: true };
const FAILS: PossibleOutcomes = { ...INSTANT, canSucceed: false, waitsFirst: true };

export function enabledChildren(node: NodeDefinition): NodeDefinition[] {
  return keptOf(node, node.children ?? []);
}

/** An If's enabled tests, each with its branch. */
export function testedBranches(
  node: NodeOf<'if'>,
): [test: NodeDefinition, branch: NodeDefinition][] {
  const children = enabledChildren(node);
  return children.flatMap((test, index) =>
    isTestAt(index, children.length) ? [[test, children[index + 1]!]] : [],
  );
}

export function resumes({ resume = 'never' }: NodeOf<'sequence'>): boolean {
  return resume !== 'never';
}

/** The items up to and with the first that `isLast`. */
function upTo<T>(items: T[], isLast: (item: T) => boolean): T[] {
  return items.slice(0, items.findIndex(isLast) + 1 || items.length);
}

function ofSequence(all: PossibleOutcomes[]): PossibleOutcomes {
  const steps = upTo(all, ({ canSucceed }) => !canSucceed);
  return {
    canSucceed: steps.every(({ canSucceed }) => canSucceed),
    canFail: steps.some(({ canFail }) => canFail),
    canRun: steps.some(({ canRun }) => canRun),
    waitsFirst: steps.some(({ waitsFirst }) => waitsFirst),
    untestedAction: steps.find(({ canFail, canRun }) => canFail || canRun)?.untestedAction,
  };
}

function ofSelector(all: PossibleOutcomes[]): PossibleOutcomes {
  const choices = upTo(all, ({ canFail }) => !canFail);
  const canFail = choices.every((choice) => choice.canFail);
  return {
    canSucceed: choices.some(({ canSucceed }) => canSucceed),
    canFail,
    canRun: choices.some(({ canRun }) => canRun),
    waitsFirst: choices.length > 0 && choices.every(({ waitsFirst }) => waitsFirst),
    untestedAction: canFail
      ? choices.find((each) => each.untestedAction)?.untestedAction
      : undefined,
  };
}

/** Any child of a shuffled node may come first, so what one can do, the node may. */
function inOrder(
  ofListed: (all: PossibleOutcomes[]) => PossibleOutcomes,
  all: PossibleOutcomes[],
  { order }: NodeOf<'selector' | 'sequence'>,
): PossibleOutcomes {
  const listed = ofListed(all);
  if (order !== 'shuffled') return listed;
  const alone = ofRandom(all, false);
  const isSelector = ofListed === ofSelector;
  return {
    ...alone,
    canSucceed: isSelector ? alone.canSucceed : listed.canSucceed,
    canFail: isSelector ? listed.canFail : alone.canFail,
    waitsFirst: all.length > 0 && alone.waitsFirst,
  };
}

function ofIf(all: PossibleOutcomes[]): PossibleOutcomes {
  const ends: PossibleOutcomes[] = [];
  let testsCanRun = false;
  let index = 0;
  for (; isTestAt(index, all.length); index += 2) {
    const test = all[index]!;
    testsCanRun ||= test.canRun;
    if (test.canSucceed) ends.push(all[index + 1]!);
    if (!test.canFail) break;
  }
  if (!isTestAt(index, all.length)) ends.push(all[index] ?? FAILS);
  const branches = ofRandom(ends, false);
  return { ...shielded(branches), canRun: testsCanRun || branches.canRun };
}

function ofMachine({ transitions = [] }: NodeOf<'stateMachine'>): PossibleOutcomes {
  const endsWith = (wanted: string): boolean => transitions.some(({ result }) => result === wanted);
  return { ...ANYTHING, canSucceed: endsWith('success'), canFail: endsWith('failure') };
}

function ofParallel(
  { succeedOn = 'all', failOn = 1, decide }: NodeOf<'parallel'>,
  all: PossibleOutcomes[],
): PossibleOutcomes {
  const needsAll = succeedOn === 'all';
  return {
    canSucceed: !needsAll || all.every(({ canSucceed }) => canSucceed),
    canFail: !needsAll || all.some(({ canFail }) => canFail),
    canRun: all.some(({ canRun }) => canRun),
    waitsFirst: needsAll && all.some(({ waitsFirst }) => waitsFirst),
    untestedAction:
      decide !== 'atEnd' && (needsAll || failOn === 1) ? all[0]?.untestedAction : undefined,
  };
}

function ofRandom(all: PossibleOutcomes[], mayPickNone: boolean): PossibleOutcomes {
  return {
    canSucceed: all.some(({ canSucceed }) => canSucceed),
    canFail: mayPickNone || all.some(({ canFail }) => canFail),
    canRun: all.some(({ canRun }) => canRun),
    waitsFirst: all.every(({ waitsFirst }) => waitsFirst),
    untestedAction: all.find((each) => each.untestedAction)?.untestedAction,
  };
}

interface Surroundings {
  /** Of the enabled children. */
  children: PossibleOutcomes[];
  ofTree: (name: string) => PossibleOutcomes;
}

/** All that analysis knows of a node type. */
interface NodeAnalysis<T extends NodeType> {
  outcomes: (node: NodeOf<T>, surroundings: Surroundings) => PossibleOutcomes;
  /** Each child gets its turn sooner or later, so no child keeps another from running. */
  reachesEveryChild: boolean;
}

function leaf<T extends NodeType>(outcomes: NodeAnalysis<T>['outcomes']): NodeAnalysis<T> {
  return { outcomes, reachesEveryChild: false };
}

function decorator<T extends NodeType>(
  ofChild: (child: PossibleOutcomes, node: NodeOf<T>) => PossibleOutcomes,
): NodeAnalysis<T> {
  return leaf((node, { children }) =>
    children.length === 1 ? ofChild(children[0]!, node) : ANYTHING,
  );
}

/** With no children it is being built, and says nothing yet about its neighbours. */
function composite<T extends NodeType>(
  order: 'byPriority' | 'everyChild',
  ofChildren: (all: PossibleOutcomes[], node: NodeOf<T>) => PossibleOutcomes,
): NodeAnalysis<T> {
  return {
    outcomes: (node, { children }) =>
      node.children?.length ? ofChildren(children, node) : ANYTHING,
    reachesEveryChild: order === 'everyChild',
  };
}

/** For a decorator that tests first, or does not pass its child's failure on. */
const shielded = (child: PossibleOutcomes): PossibleOutcomes => ({
  ...child,
  untestedAction: undefined,
});

const neverFailing = (child: PossibleOutcomes): PossibleOutcomes => ({
  ...shielded(child),
  canFail: false,
  waitsFirst: child.waitsFirst && !child.canFail,
});

/** For a decorator that may give this answer in place of its child's. */
const skipping = (child: PossibleOutcomes, answer: Outcome = 'failure'): PossibleOutcomes =>
  answer === 'failure'
    ? { ...shielded(child), canFail: true }
    : { ...shielded(child), canSucceed: true, waitsFirst: false };

const takesTime = (seconds: NodeOf<'wait'>['seconds']): boolean =>
  [seconds].flat().some((each) => each !== 0);

const canEnd = ({ canSucceed, canFail }: PossibleOutcomes): boolean => canSucceed || canFail;

export const NODE_ANALYSIS: { [T in NodeType]: NodeAnalysis<T> } = {
  selector: composite('byPriority', (all, node) => inOrder(ofSelector, all, node)),
  sequence: composite('byPriority', (all, node) => {
    const whole = inOrder(ofSequence, all, node);
    // It may start after its wait.
    return resumes(node) && node.mode !== 'restart' ? { ...whole, waitsFirst: false } : whole;
  }),
  if: composite('byPriority', (all, { children = [] }) =>
    children.length < 2 ? ANYTHING : ofIf(all),
  ),
  utility: composite('byPriority', () => ANYTHING),
  parallel: composite('everyChild', (all, node) =>
    all.length > 0 ? ofParallel(node, all) : ANYTHING,
  ),
  random: composite('everyChild', (all, node) =>
    all.length > 0
      ? ofRandom(
          all,
          enabledChildren(node).every(({ weight }) => weight === 0 || isFormula(weight)),
        )
      : ANYTHING,
  ),
  stateMachine: composite('everyChild', (_, node) => ofMachine(node)),
  custom: composite('everyChild', () => ANYTHING),
  condition: leaf(() => INSTANT),
  action: leaf((node) => ({ ...ANYTHING, untestedAction: node })),
  wait: leaf(({ seconds = 0 }) => {
    const canRun = takesTime(seconds);
    return { canSucceed: true, canFail: false, canRun, waitsFirst: canRun };
  }),
  set: leaf(() => ({ ...INSTANT, canFail: false })),
  send: leaf(() => ({ ...INSTANT, canFail: false })),
  subtree: leaf(({ tree = '' }, { ofTree }) => ofTree(tree)),
  guard: decorator((child, { otherwise }) => skipping(child, otherwise)),
  chance: decorator((child) => skipping(child)),
  on: decorator((child) => ({ ...shielded(child), canFail: true })),
  claim: decorator((child) => ({ ...shielded(child), canFail: true })),
  cleanup: decorator((child) => child),
  invert: decorator((child) => ({
    ...child,
    canSucceed: child.canFail,
    canFail: child.canSucceed,
    waitsFirst: child.waitsFirst && !child.canFail,
  })),
  succeed: decorator((child) => ({ ...neverFailing(child), canSucceed: canEnd(child) })),
  fail: decorator((child) => ({ ...child, canSucceed: false, canFail: canEnd(child) })),
  repeat: decorator((child, { count, ignoreFailure }) =>
    count === 0
      ? INSTANT
      : {
          ...(ignoreFailure ? neverFailing(child) : child),
          canSucceed: count !== undefined,
          canRun: true,
        },
  ),
  retry: decorator((child, { attempts }) => ({
    ...shielded(child),
    canFail: child.canFail && attempts !== undefined,
    canRun: true,
  })),
  timeout: decorator((child) => ({ ...child, canFail: true })),
  cooldown: decorator((child) => ({ ...shielded(child), canFail: true })),
  delay: decorator((child, { seconds = 0 }) =>
    takesTime(seconds) ? { ...shielded(child), canRun: true, waitsFirst: true } : child,
  ),
  limit: decorator((child, { otherwise }) =>
    otherwise === 'last' ? { ...skipping(child), waitsFirst: false } : skipping(child, otherwise),
  ),
};

export class OutcomeFinder {
  private readonly known = new Map<NodeDefinition, PossibleOutcomes>();

  constructor(private readonly brain: BrainDefinition) {}

  readonly of = (node: NodeDefinition): PossibleOutcomes => {
    if (!this.known.has(node)) {
      // A tree that runs itself finds this, and so the search ends.
      this.known.set(node, ANYTHING);
      const { outcomes } = NODE_ANALYSIS[node.type] as NodeAnalysis<NodeType>;
      const children = enabledChildren(node).map(this.of);
      this.known.set(node, outcomes(node, { children, ofTree: this.ofTree }));
    }
    return this.known.get(node)!;
  };

  private readonly ofTree = (name: string): PossibleOutcomes => {
    const root = own(this.brain.trees, name)?.root;
    return root && !isLeftOut(root) ? this.of(root) : ANYTHING;
  };
}
