/** What can be told about a branch without running it. Where in doubt, anything can happen. */
import { isLeftOut } from '../../../brain/compile/disabled.js';
import type { BrainDefinition, NodeDefinition, NodeOf } from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';

export interface Habits {
  canSucceed: boolean;
  canFail: boolean;
  canRun: boolean;
  /** It is still running after its first tick, unless it fails. */
  waitsFirst: boolean;
  /** The action that it starts with no test before it, and whose failure is its own. */
  untestedAction?: NodeOf<'action'>;
}

const INSTANT: Habits = { canSucceed: true, canFail: true, canRun: false, waitsFirst: false };
const ANYTHING: Habits = { ...INSTANT, canRun: true };

export function enabledChildren({ children = [] }: NodeDefinition): NodeDefinition[] {
  return children.filter((child) => !isLeftOut(child));
}

/** The items up to and with the first that `isLast`. */
function upTo<T>(items: T[], isLast: (item: T) => boolean): T[] {
  return items.slice(0, items.findIndex(isLast) + 1 || items.length);
}

function ofSequence(all: Habits[]): Habits {
  const steps = upTo(all, ({ canSucceed }) => !canSucceed);
  return {
    canSucceed: steps.every(({ canSucceed }) => canSucceed),
    canFail: steps.some(({ canFail }) => canFail),
    canRun: steps.some(({ canRun }) => canRun),
    waitsFirst: steps.some(({ waitsFirst }) => waitsFirst),
    untestedAction: steps.find(({ canFail, canRun }) => canFail || canRun)?.untestedAction,
  };
}

function ofSelector(all: Habits[]): Habits {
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

function ofMachine({ transitions = [] }: NodeOf<'stateMachine'>): Habits {
  const endsWith = (wanted: string): boolean => transitions.some(({ result }) => result === wanted);
  return { ...ANYTHING, canSucceed: endsWith('success'), canFail: endsWith('failure') };
}

function ofParallel({ succeedOn = 'all', failOn = 1 }: NodeOf<'parallel'>, all: Habits[]): Habits {
  const needsAll = succeedOn === 'all';
  return {
    canSucceed: !needsAll || all.every(({ canSucceed }) => canSucceed),
    canFail: !needsAll || all.some(({ canFail }) => canFail),
    canRun: all.some(({ canRun }) => canRun),
    waitsFirst: needsAll && all.some(({ waitsFirst }) => waitsFirst),
    untestedAction: needsAll || failOn === 1 ? all[0]?.untestedAction : undefined,
  };
}

function ofRandom(all: Habits[], mayPickNone: boolean): Habits {
  return {
    canSucceed: all.some(({ canSucceed }) => canSucceed),
    canFail: mayPickNone || all.some(({ canFail }) => canFail),
    canRun: all.some(({ canRun }) => canRun),
    waitsFirst: all.every(({ waitsFirst }) => waitsFirst),
    untestedAction: all.find((each) => each.untestedAction)?.untestedAction,
  };
}

function ofDecorator(node: NodeDefinition, child: Habits): Habits {
  const { canSucceed, canFail, waitsFirst } = child;
  const canEnd = canSucceed || canFail;
  // For those that test first, or keep a failure to themselves.
  const shielding = { ...child, untestedAction: undefined };
  switch (node.type) {
    case 'invert':
      return {
        ...child,
        canSucceed: canFail,
        canFail: canSucceed,
        waitsFirst: waitsFirst && !canFail,
      };
    case 'succeed':
      return {
        ...shielding,
        canSucceed: canEnd,
        canFail: false,
        waitsFirst: waitsFirst && !canFail,
      };
    case 'fail':
      return { ...child, canSucceed: false, canFail: canEnd };
    case 'timeout':
      return { ...child, canFail: true };
    case 'repeat':
      if (node.count === 0) return INSTANT;
      return {
        ...(node.ignoreFailure
          ? { ...shielding, canFail: false, waitsFirst: waitsFirst && !canFail }
          : child),
        canSucceed: node.count !== undefined,
        canRun: true,
      };
    case 'retry':
      return { ...shielding, canFail: canFail && node.attempts !== undefined, canRun: true };
    default:
      // A guard or a cooldown, each of which counts as a test.
      return { ...shielding, canFail: true };
  }
}

export class HabitFinder {
  private readonly known = new Map<NodeDefinition, Habits>();

  constructor(private readonly brain: BrainDefinition) {}

  readonly of = (node: NodeDefinition): Habits => {
    if (!this.known.has(node)) {
      // A tree that runs itself finds this, and so the search ends.
      this.known.set(node, ANYTHING);
      this.known.set(node, this.work(node));
    }
    return this.known.get(node)!;
  };

  private work(node: NodeDefinition): Habits {
    const children = enabledChildren(node).map(this.of);
    // A composite with no children is being built, and says nothing yet about its neighbours.
    const ifFilled = (habits: Habits): Habits => (node.children?.length ? habits : ANYTHING);
    switch (node.type) {
      case 'sequence':
        return ifFilled(ofSequence(children));
      case 'selector':
        return ifFilled(ofSelector(children));
      case 'stateMachine':
        return ifFilled(ofMachine(node));
      case 'parallel':
        return children.length > 0 ? ofParallel(node, children) : ANYTHING;
      case 'random':
        return children.length > 0
          ? ofRandom(
              children,
              enabledChildren(node).every(({ weight }) => weight === 0),
            )
          : ANYTHING;
      case 'utility':
      case 'custom':
        return ANYTHING;
      case 'condition':
        return INSTANT;
      case 'set':
        return { ...INSTANT, canFail: false };
      case 'action':
        return { ...ANYTHING, untestedAction: node };
      case 'wait': {
        const takesTime = [node.seconds ?? 0].flat().some((seconds) => seconds > 0);
        return { canSucceed: true, canFail: false, canRun: takesTime, waitsFirst: takesTime };
      }
      case 'subtree': {
        const root = own(this.brain.trees, node.tree ?? '')?.root;
        return root && !isLeftOut(root) ? this.of(root) : ANYTHING;
      }
      default:
        return children.length === 1 ? ofDecorator(node, children[0]!) : ANYTHING;
    }
  }
}
