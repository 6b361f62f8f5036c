import {
  Bookmark,
  ChartLine,
  CircleQuestionMark,
  Copy,
  Hash,
  Map as MapIcon,
  Network,
  ShieldCheck,
  Spline,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { NamedSection } from '../../../schemas/format/names.js';

export interface Section {
  title: string;
  noun: string;
  help: string;
  icon: LucideIcon;
}

/** In the order of the project panel. */
export const SECTIONS: Record<NamedSection, Section> = {
  trees: {
    title: 'Trees',
    noun: 'tree',
    help: 'A tree says what an NPC does, and in what order.',
    icon: Network,
  },
  decisions: {
    title: 'Decisions',
    noun: 'decision',
    help: 'A decision scores its options and takes the best.',
    icon: ChartLine,
  },
  curves: {
    title: 'Curves',
    noun: 'curve',
    help: 'A named curve is shared: moving it moves every option that uses it.',
    icon: Spline,
  },
  scenes: {
    title: 'Scenes',
    noun: 'scene',
    help: 'A scene is a place to try the NPC in.',
    icon: MapIcon,
  },
  blackboard: {
    title: 'Keys',
    noun: 'key',
    help: 'A key is something the NPC knows, such as its health.',
    icon: Hash,
  },
  actions: {
    title: 'Actions',
    noun: 'action',
    help: 'An action is something the game does, such as attack.',
    icon: Zap,
  },
  conditions: {
    title: 'Game conditions',
    noun: 'game condition',
    help: 'A game condition is a question that only the game can answer, such as canReach.',
    icon: CircleQuestionMark,
  },
  situations: {
    title: 'Situations',
    noun: 'situation',
    help: 'A situation is a set of values to look at the scores in.',
    icon: Bookmark,
  },
  variants: {
    title: 'Variants',
    noun: 'variant',
    help: "A variant changes some of the brain's numbers.",
    icon: Copy,
  },
  checks: {
    title: 'Checks',
    noun: 'check',
    help: 'A check holds a behaviour in place, and runs again after every edit.',
    icon: ShieldCheck,
  },
};
