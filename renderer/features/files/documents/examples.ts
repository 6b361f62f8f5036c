import { ChartLine, Eye, Footprints, House, Swords, Users, type LucideIcon } from 'lucide-react';
import ambush from '../../../../examples/ambush.switchpoint.json?raw';
import fighter from '../../../../examples/fighter.switchpoint.json?raw';
import guard from '../../../../examples/guard.switchpoint.json?raw';
import combat from '../../../../examples/lib/combat.switchpoint.json?raw';
import patroller from '../../../../examples/patroller.switchpoint.json?raw';
import squad from '../../../../examples/squad.switchpoint.json?raw';
import village from '../../../../examples/village.switchpoint.json?raw';
import { readProject } from '../../../../schemas/files/read.js';
import { Joined } from '../../../../schemas/libraries/joined.js';
import { loadLibraries } from '../../../../schemas/libraries/load.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { startProject } from './open.js';

export interface Example {
  title: string;
  blurb: string;
  icon: LucideIcon;
  text: string;
  /** The texts of the files that it includes, by entry. */
  libraries?: Record<string, string>;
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
  {
    title: 'Ambush',
    blurb:
      'Grunts who take turns, an archer who picks its ground, a healer and a boss. Balance the fight.',
    icon: Swords,
    text: ambush,
    libraries: { 'lib/combat.switchpoint.json': combat },
  },
  {
    title: 'Village',
    blurb: 'Five villagers work, eat, drink and sleep as their needs rise, and claim the two beds.',
    icon: House,
    text: village,
  },
];

/** Opens a copy with its libraries' parts in it, so that it is whole wherever it is saved. */
export async function openExample(
  workbench: Workbench,
  { text, libraries = {} }: Example,
): Promise<void> {
  const { joined } = await loadLibraries(Joined.alone(readProject(text).project!), (path) =>
    Promise.resolve({ path, name: path, text: libraries[path]! }),
  );
  return startProject(workbench, joined.project, 'example');
}
