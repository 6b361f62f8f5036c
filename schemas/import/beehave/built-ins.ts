/** What Beehave's composites and decorators become. Godot leaves their defaults out of a file. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import {
  alwaysSucceed,
  firstThatWorks,
  inOrder,
  keepRunning,
  reactiveSelector,
  reactiveSequence,
} from '../common/shapes.js';
import type { BeehaveClass } from './roles.js';

/** Where a node stands, as far as that changes its rule. */
export interface Setting {
  /** The tree ticks on one frame in so many. */
  tickRate: number;
  /** Beehave also interrupts idle nodes when a branch changes, and that could reach this one. */
  mayBeInterrupted: boolean;
  /** UntilFail does not tell its child when a new round starts. */
  missesStarts: boolean;
}

export interface Use extends Setting {
  /** Those that it ticks. */
  children: NodeDefinition[];
  number: (name: string, fallback: number) => number;
  flag: (name: string) => boolean;
  differs: (message: string) => void;
}

export interface BuiltIn {
  /** How many children it ticks, if not all. */
  holds?: number;
  /** Whether it may interrupt the child at this index. */
  interrupts?: (index: number) => boolean;
  convert: (use: Use) => NodeDefinition;
}

type BuiltIns = Partial<Record<BeehaveClass, BuiltIn>>;

/** The most that a node's number may be. */
const LARGEST = 1e9;

const always = (): boolean => true;
const count = (value: number): number => Math.min(LARGEST, Math.max(0, Math.trunc(value)));
const seconds = (value: number): number =>
  Number(Math.min(LARGEST, Math.max(0, value)).toPrecision(12));

/** These timers add one frame's time on each tick, however many frames lie between two ticks. */
function frameTimer(type: 'delay' | 'timeout', use: Use): NodeDefinition {
  const [time, { tickRate, children }] = [use.number('wait_time', 0), use];
  const note =
    tickRate > 1 ? `Beehave's ${time} s, of which it counted one frame in ${tickRate}.` : undefined;
  return { type, seconds: seconds(time * tickRate), note, children };
}

function needsStarts(use: Use, what: string): void {
  if (use.missesStarts)
    use.differs(
      `Under UntilFail, Beehave did not always reset this node's ${what} for a new round. Here each round starts afresh, so check that the loop still ends.`,
    );
}

const plain = (type: 'invert' | 'succeed' | 'fail'): BuiltIn => ({
  holds: 1,
  convert: ({ children }) => ({ type, children }),
});

function sequenceRandom(use: Use): NodeDefinition {
  const isFailureKept = use.flag('resume_on_failure');
  if (
    use.children.length > 1 &&
    (isFailureKept || (use.flag('resume_on_interrupt') && use.mayBeInterrupted))
  )
    use.differs(
      `After ${isFailureKept ? 'a failure' : 'an interruption'}, Beehave went on with the children that were left. Here all are shuffled again, so guard any that must not be done twice.`,
    );
  return { ...inOrder(use.children), order: 'shuffled' } as NodeDefinition;
}

function simpleParallel(use: Use): NodeDefinition {
  const [primary, secondary] = use.children;
  const rounds = use.number('secondary_node_repeat_count', 0);
  if (use.flag('delay_mode'))
    use.differs(
      'When the first child ended, Beehave let the second finish its round. Here the second is halted at once, so put what it must finish after this node.',
    );
  const children = [primary!];
  if (secondary) {
    const loop: NodeDefinition = { type: 'repeat', ignoreFailure: true, children: [secondary] };
    if (count(rounds) > 0) {
      needsStarts(use, 'count');
      children.push(inOrder([{ ...loop, count: count(rounds) }, keepRunning()]));
    } else children.push(rounds < 0 ? { ...loop, disabled: true } : loop);
  }
  return { type: 'parallel', succeedOn: 1, decide: 'eachChild', children };
}

/** It gives its child so many ticks in each run. */
function limiter({ number, children }: Use): NodeDefinition {
  const ticks = Math.min(count(number('max_count', 0)), LARGEST - 1);
  const clock: NodeDefinition = {
    type: 'fail',
    label: 'Out of ticks',
    children: [{ type: 'repeat', count: ticks + 1, children: [alwaysSucceed()] }],
  };
  const label = `At most ${ticks} ${ticks === 1 ? 'tick' : 'ticks'}`;
  return {
    type: 'parallel',
    label,
    succeedOn: 1,
    decide: 'eachChild',
    children: [clock, ...children],
  };
}

function repeater(use: Use): NodeDefinition {
  const [rounds, { children }] = [count(use.number('repetitions', 1)), use];
  if (rounds === 0) return { type: 'guard', when: 'false', otherwise: 'success', children };
  needsStarts(use, 'count');
  return { type: 'repeat', count: rounds, children };
}

function cooldown(use: Use): NodeDefinition {
  const time = seconds(use.number('wait_time', 0));
  if (time > 0 && use.mayBeInterrupted)
    use.differs(
      'Beehave cleared this cooldown when the tree changed branches. Here it lasts its time, and an interruption starts it too, so shorten it if the NPC waits too long.',
    );
  return { type: 'cooldown', seconds: time, startOn: 'end', children: use.children };
}

function sequenceStar(use: Use): NodeDefinition {
  if (use.children.length > 1 && use.mayBeInterrupted)
    use.differs(
      'After a failure, Beehave could forget this place when the tree changed branches. Here it always goes on at the step that failed. Turn resuming off if it should start over.',
    );
  return { type: 'sequence', mode: 'memory', resume: 'afterFailure', children: use.children };
}

export const BUILT_INS: BuiltIns = {
  SequenceComposite: { interrupts: always, convert: ({ children }) => inOrder(children) },
  SequenceReactiveComposite: {
    interrupts: always,
    convert: ({ children }) => reactiveSequence(children),
  },
  SequenceStarComposite: { interrupts: always, convert: sequenceStar },
  SequenceRandomComposite: { interrupts: always, convert: sequenceRandom },
  SelectorComposite: {
    interrupts: (index) => index > 0,
    convert: ({ children }) => firstThatWorks(children),
  },
  SelectorReactiveComposite: {
    interrupts: always,
    convert: ({ children }) => reactiveSelector(children),
  },
  SelectorRandomComposite: {
    interrupts: always,
    convert: ({ children }) => ({ type: 'selector', mode: 'memory', order: 'shuffled', children }),
  },
  SimpleParallelComposite: { holds: 2, interrupts: (index) => index > 0, convert: simpleParallel },
  InverterDecorator: plain('invert'),
  AlwaysSucceedDecorator: plain('succeed'),
  AlwaysFailDecorator: plain('fail'),
  CooldownDecorator: { holds: 1, convert: cooldown },
  DelayDecorator: { holds: 1, convert: (use) => frameTimer('delay', use) },
  TimeLimiterDecorator: {
    holds: 1,
    interrupts: always,
    convert: (use) => (needsStarts(use, 'time'), frameTimer('timeout', use)),
  },
  LimiterDecorator: { holds: 1, interrupts: always, convert: limiter },
  RepeaterDecorator: { holds: 1, convert: repeater },
  UntilFailDecorator: {
    holds: 1,
    convert: ({ children }) => ({
      type: 'succeed',
      label: 'Until it fails',
      children: [{ type: 'repeat', children }],
    }),
  },
};

/** Beehave 1 never told a node that it was left, so one with a memory kept its place. */
const star = (shape: (children: NodeDefinition[]) => NodeDefinition): BuiltIn => ({
  convert({ children, mayBeInterrupted, differs }) {
    if (mayBeInterrupted && children.length > 1)
      differs(
        'After an interruption, Beehave 1 went on with the child that had been running. Here it starts from the first, so guard any step that must not be done twice.',
      );
    return shape(children);
  },
});

export const FIRST_BUILT_INS: BuiltIns = {
  ...BUILT_INS,
  SequenceComposite: { ...BUILT_INS.SequenceReactiveComposite!, interrupts: (index) => index > 0 },
  SelectorComposite: { ...BUILT_INS.SelectorReactiveComposite!, interrupts: (index) => index > 0 },
  SequenceStarComposite: star(inOrder),
  SelectorStarComposite: star(firstThatWorks),
  LimiterDecorator: {
    holds: 1,
    interrupts: always,
    convert({ children, number, differs }) {
      differs(
        "Beehave 1 counted this child's ticks. Here only the times that it finishes count, so check the number.",
      );
      return { type: 'limit', count: Math.max(1, count(number('max_count', 0) + 1)), children };
    },
  },
};
