import { ChartLine, Eye, Footprints, Users, type LucideIcon } from 'lucide-react';
import fighter from '../../../../examples/fighter.switchpoint.json?raw';
import guard from '../../../../examples/guard.switchpoint.json?raw';
import patroller from '../../../../examples/patroller.switchpoint.json?raw';
import squad from '../../../../examples/squad.switchpoint.json?raw';
import { readProject } from '../../../../schemas/files/read.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { startProject } from './open.js';

export interface Example {
  title: string;
  blurb: string;
  icon: LucideIcon;
  text: string;
}

export const FIGHTER: Example = {
  title: 'Fighter',
  blurb: 'Attacks, takes cover or heals by score. Drag a curve and see where its choice switches.',
  icon: ChartLine,
  text: fighter,
};

export const EXAMPLES: Example[] = [
  FIGHTER,
  {
    title: 'Guard',
    blurb:
      'Patrols, chases, attacks, searches and flees. Move the player and hide from its view cone.',
    icon: Eye,
    text: guard,
  },
  {
    title: 'Squad',
    blurb:
      'Three guards who hear, see, feel and shout to each other, and score each target and cover spot.',
    icon: Users,
    text: squad,
  },
  {
    title: 'Patroller',
    blurb:
      'A side-view walker that takes slopes, and turns at walls and ledges wherever you put it.',
    icon: Footprints,
    text: patroller,
  },
];

/** Opens a copy, which is saved wherever the designer likes. */
export function openExample(workbench: Workbench, { text }: Example): Promise<void> {
  return startProject(workbench, readProject(text).project!);
}
