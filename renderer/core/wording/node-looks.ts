/** All that the editor shows and says of each node type. */
import {
  ArrowLeftRight,
  ArrowRight,
  Bell,
  BrushCleaning,
  ChartLine,
  Check,
  CircleQuestionMark,
  ClockArrowDown,
  Columns3,
  Dices,
  GitFork,
  Hash,
  Hourglass,
  Megaphone,
  Network,
  PenLine,
  Percent,
  Puzzle,
  Repeat,
  RotateCw,
  Shield,
  Snowflake,
  Split,
  Ticket,
  Timer,
  Workflow,
  X,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type {
  Argument,
  Assignments,
  Formula,
  NodeOf,
  NodeType,
} from '../../../runtime/brain/format/definition.js';
import { formatValue } from '../../ui/numbers.js';
import { readable } from './formulas.js';

/** Words round a node's name, which stays a link. */
type Clause = <Name>(name: Name) => (string | Name)[];

export interface NodeLook<T extends NodeType> {
  icon: LucideIcon;
  color: string;
  /** Its card's first line, for settings that the second has no room for. */
  heading?: (node: NodeOf<T>) => string | undefined;
  /** The second line of its card. */
  summary: (node: NodeOf<T>) => string;
  /** What Why says where the node's test, verdict and children do not explain it. */
  why: {
    /** It failed without ticking a child. Gets its first child's name. */
    failure?: Clause;
    /** It left a child out. Gets its own name. */
    skip?: Clause;
  };
}

const FLOW = 'var(--accent)';
const TEST = 'var(--running)';
const DO = 'var(--action)';
const WRAP = 'var(--soft)';

function listArguments(args: Record<string, Argument> = {}): string {
  return Object.entries(args)
    .map(([name, value]) => `${name} ${isFormula(value) ? value.expr : formatValue(value)}`)
    .join(', ');
}

/** Keys and text speak for themselves, so only numbers and the like keep their names. */
export function listValues(args: Record<string, Argument>): string {
  return Object.entries(args)
    .map(([name, value]) => {
      if (isFormula(value)) return value.expr.replace(/^nameOf\(([^()]+)\)$/, '$1');
      return typeof value === 'string' && value ? value : `${name} ${formatValue(value)}`;
    })
    .join(', ');
}

function listAssignments(values: Assignments = {}): string {
  return Object.entries(values)
    .map(([key, value]) => `${key} = ${value}`)
    .join(', ');
}

/** A formula stands in brackets, unless it is one name or one call. */
function amount(number: number | Formula): string {
  if (!isFormula(number)) return String(number);
  const text = readable(number.expr.trim());
  return /^[^\s()]+(\([^()]*\))?$/.test(text) ? text : `(${text})`;
}

const RESUMING = {
  never: 'all in order',
  afterFailure: 'resumes if it failed',
  always: 'always resumes',
};

const DECIDING = {
  eachTick: 'all at once',
  eachChild: 'all, may stop early',
  atEnd: 'all, to their ends',
};

function guardHeading({ mode, otherwise }: NodeOf<'guard'>): string | undefined {
  if (otherwise === 'success') return mode === 'memory' ? 'Start or skip' : 'Guard or skip';
  return mode === 'memory' ? 'Guard at start' : undefined;
}

const LIMIT_HEADINGS = {
  failure: undefined,
  success: 'Limit, then skip',
  last: 'Limit, keep result',
};

const COUNTED = {
  both: ['once', 'times'],
  successes: ['1 success', 'successes'],
  failures: ['1 failure', 'failures'],
};

export const NODE_LOOKS: { [T in NodeType]: NodeLook<T> } = {
  selector: {
    icon: Split,
    color: FLOW,
    summary: ({ order }) =>
      order === 'shuffled' ? 'first that works, shuffled' : 'first that works',
    why: {},
  },
  sequence: {
    icon: ArrowRight,
    color: FLOW,
    summary: ({ order, resume = 'never' }) =>
      order === 'shuffled' ? 'all, shuffled' : RESUMING[resume],
    why: {},
  },
  if: {
    icon: GitFork,
    color: FLOW,
    summary: ({ mode }) => (mode === 'memory' ? 'chooses once' : 'tests every tick'),
    why: {},
  },
  utility: {
    icon: ChartLine,
    color: 'var(--utility)',
    summary: ({ bind }) => listArguments(bind) || 'best score',
    why: {},
  },
  parallel: {
    icon: Columns3,
    color: FLOW,
    summary: ({ decide = 'eachTick' }) => DECIDING[decide],
    why: { skip: () => ['it has finished already.'] },
  },
  random: {
    icon: Dices,
    color: FLOW,
    summary: () => 'one by chance',
    why: { failure: () => ['it has no child with a weight above 0'] },
  },
  stateMachine: { icon: Workflow, color: FLOW, summary: () => 'one state at a time', why: {} },
  custom: {
    icon: Puzzle,
    color: FLOW,
    summary: ({ name, label, args }) =>
      name
        ? [label && name, listArguments(args)].filter(Boolean).join(': ') || 'custom node'
        : 'no name yet',
    why: { skip: (name) => [name, ' is a custom node, and did not tick it.'] },
  },
  condition: {
    icon: CircleQuestionMark,
    color: TEST,
    summary: ({ when, call, args }) =>
      call ? listArguments(args) || 'asks the game' : readable(when ?? 'no test yet'),
    why: {},
  },
  action: {
    icon: Zap,
    color: DO,
    summary: ({ action, args }) => (action ? listArguments(args) || 'action' : 'none chosen yet'),
    why: { failure: () => ['the action failed'] },
  },
  wait: {
    icon: Hourglass,
    color: DO,
    summary: ({ seconds = 0 }) => `${[seconds].flat().map(amount).join(' to ')} s`,
    why: {},
  },
  set: {
    icon: PenLine,
    color: DO,
    summary: ({ values }) => listAssignments(values) || 'nothing yet',
    why: {},
  },
  send: {
    icon: Megaphone,
    color: DO,
    summary: ({ event, to }) =>
      event ? `${event} to ${to === 'group' ? 'the team' : 'itself'}` : 'no event yet',
    why: {},
  },
  subtree: {
    icon: Network,
    color: DO,
    summary: ({ tree, bind, memory }) =>
      tree
        ? [memory && 'remembers', listArguments(bind)].filter(Boolean).join(': ') || 'subtree'
        : 'none chosen yet',
    why: {},
  },
  guard: {
    icon: Shield,
    color: TEST,
    heading: guardHeading,
    summary: ({ when }) => (when ? readable(when) : 'no test yet'),
    why: {},
  },
  chance: {
    icon: Percent,
    color: TEST,
    summary: ({ probability = 0 }) =>
      isFormula(probability)
        ? `by a chance of ${amount(probability)}`
        : `${Number((probability * 100).toPrecision(12))}% of the time`,
    why: { failure: () => ['the draw went against it'] },
  },
  on: {
    icon: Bell,
    color: TEST,
    summary: ({ event, within }) =>
      event ? `when ${event}${within ? `, within ${within} s` : ''}` : 'no event yet',
    why: { failure: () => ['its event has not come'] },
  },
  claim: {
    icon: Ticket,
    color: TEST,
    summary: ({ name, max = 1, per }) =>
      name ? `${name}: ${amount(max)} ${per ? `for each ${per}` : 'at a time'}` : 'no name yet',
    why: { failure: () => ['no place is free'] },
  },
  cleanup: {
    icon: BrushCleaning,
    color: WRAP,
    summary: ({ values }) => `then ${listAssignments(values) || 'nothing yet'}`,
    why: {},
  },
  invert: { icon: ArrowLeftRight, color: WRAP, summary: () => 'swaps the result', why: {} },
  succeed: { icon: Check, color: WRAP, summary: () => 'always succeeds', why: {} },
  fail: { icon: X, color: WRAP, summary: () => 'always fails', why: {} },
  repeat: {
    icon: Repeat,
    color: WRAP,
    summary: ({ count }) => (count === undefined ? 'for ever' : `${amount(count)} times`),
    why: {},
  },
  retry: {
    icon: RotateCw,
    color: WRAP,
    summary: ({ attempts }) =>
      attempts === undefined ? 'until it works' : `up to ${amount(attempts)} tries`,
    why: {},
  },
  timeout: {
    icon: Timer,
    color: WRAP,
    summary: ({ seconds = 0 }) => `at most ${amount(seconds)} s`,
    why: { failure: () => ['its time ran out'] },
  },
  cooldown: {
    icon: Snowflake,
    color: WRAP,
    summary: ({ seconds = 0 }) => `rests ${amount(seconds)} s`,
    why: { failure: (child) => [child, ' is in its cooldown'] },
  },
  delay: {
    icon: ClockArrowDown,
    color: WRAP,
    summary: ({ seconds = 0 }) => `after ${amount(seconds)} s`,
    why: { skip: (name) => [name, ' is still waiting.'] },
  },
  limit: {
    icon: Hash,
    color: WRAP,
    heading: ({ otherwise = 'failure' }) => LIMIT_HEADINGS[otherwise],
    summary: ({ count = 1, counts = 'both' }) =>
      count === 1 ? `only ${COUNTED[counts][0]}` : `only ${amount(count)} ${COUNTED[counts][1]}`,
    why: { failure: (child) => [child, ' has run as often as it may'] },
  },
};
