/** All that the editor shows and says of each node type. */
import {
  ArrowLeftRight,
  ArrowRight,
  ChartLine,
  Check,
  CircleQuestionMark,
  Columns3,
  Dices,
  Hourglass,
  Network,
  PenLine,
  Puzzle,
  Repeat,
  RotateCw,
  Shield,
  Snowflake,
  Split,
  Timer,
  Workflow,
  X,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { Argument, NodeOf, NodeType } from '../../../runtime/brain/format/definition.js';
import { formatValue } from '../../ui/numbers.js';
import { readable } from './formulas.js';

/** Words round a node's name, which stays a link. */
type Clause = <Name>(name: Name) => (string | Name)[];

export interface NodeLook<T extends NodeType> {
  icon: LucideIcon;
  color: string;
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

export const NODE_LOOKS: { [T in NodeType]: NodeLook<T> } = {
  selector: { icon: Split, color: FLOW, summary: () => 'first that works', why: {} },
  sequence: { icon: ArrowRight, color: FLOW, summary: () => 'all in order', why: {} },
  utility: { icon: ChartLine, color: 'var(--utility)', summary: () => 'best score', why: {} },
  parallel: {
    icon: Columns3,
    color: FLOW,
    summary: () => 'all at once',
    why: { skip: () => ['it has finished already.'] },
  },
  random: { icon: Dices, color: FLOW, summary: () => 'one by chance', why: {} },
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
    summary: ({ seconds = 0 }) => `${[seconds].flat().join(' to ')} s`,
    why: {},
  },
  set: {
    icon: PenLine,
    color: DO,
    summary: ({ values = {} }) =>
      Object.entries(values)
        .map(([key, value]) => `${key} = ${value}`)
        .join(', ') || 'nothing yet',
    why: {},
  },
  subtree: {
    icon: Network,
    color: DO,
    summary: ({ tree, bind }) => (tree ? listArguments(bind) || 'subtree' : 'none chosen yet'),
    why: {},
  },
  guard: {
    icon: Shield,
    color: TEST,
    summary: ({ when }) => (when ? readable(when) : 'no test yet'),
    why: {},
  },
  invert: { icon: ArrowLeftRight, color: WRAP, summary: () => 'swaps the result', why: {} },
  succeed: { icon: Check, color: WRAP, summary: () => 'always succeeds', why: {} },
  fail: { icon: X, color: WRAP, summary: () => 'always fails', why: {} },
  repeat: {
    icon: Repeat,
    color: WRAP,
    summary: ({ count }) => (count === undefined ? 'for ever' : `${count} times`),
    why: {},
  },
  retry: {
    icon: RotateCw,
    color: WRAP,
    summary: ({ attempts }) =>
      attempts === undefined ? 'until it works' : `up to ${attempts} tries`,
    why: {},
  },
  timeout: {
    icon: Timer,
    color: WRAP,
    summary: ({ seconds = 0 }) => `at most ${seconds} s`,
    why: { failure: () => ['its time ran out'] },
  },
  cooldown: {
    icon: Snowflake,
    color: WRAP,
    summary: ({ seconds = 0 }) => `rests ${seconds} s`,
    why: { failure: (child) => [child, ' is in its cooldown'] },
  },
};
