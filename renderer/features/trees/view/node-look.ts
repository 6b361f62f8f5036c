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
import type { CSSProperties } from 'react';
import type { NodeType } from '../../../../runtime/brain/format/definition.js';
import { NODE_TYPES } from '../../../../runtime/brain/nodes/index.js';
import { NODES, type NodeGroup } from '../../../../schemas/format/nodes.js';

const FLOW = 'var(--accent)';
const TEST = 'var(--running)';
const DO = 'var(--action)';
const WRAP = 'var(--soft)';

export const NODE_LOOKS: Record<NodeType, { icon: LucideIcon; color: string }> = {
  selector: { icon: Split, color: FLOW },
  sequence: { icon: ArrowRight, color: FLOW },
  utility: { icon: ChartLine, color: 'var(--utility)' },
  parallel: { icon: Columns3, color: FLOW },
  random: { icon: Dices, color: FLOW },
  stateMachine: { icon: Workflow, color: FLOW },
  custom: { icon: Puzzle, color: FLOW },
  condition: { icon: CircleQuestionMark, color: TEST },
  action: { icon: Zap, color: DO },
  wait: { icon: Hourglass, color: DO },
  set: { icon: PenLine, color: DO },
  subtree: { icon: Network, color: DO },
  guard: { icon: Shield, color: TEST },
  invert: { icon: ArrowLeftRight, color: WRAP },
  succeed: { icon: Check, color: WRAP },
  fail: { icon: X, color: WRAP },
  repeat: { icon: Repeat, color: WRAP },
  retry: { icon: RotateCw, color: WRAP },
  timeout: { icon: Timer, color: WRAP },
  cooldown: { icon: Snowflake, color: WRAP },
};

export function tinted(color: string): CSSProperties {
  return { '--node-color': color } as CSSProperties;
}

/** The node types under their headings, for the palette. */
export const NODE_GROUPS: [NodeGroup, NodeType[]][] = [
  ...new Set(NODE_TYPES.map((type) => NODES[type].group)),
].map((group) => [group, NODE_TYPES.filter((type) => NODES[type].group === group)]);
