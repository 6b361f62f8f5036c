import { BowArrow, Eye, File, Sword, Wheat, type LucideIcon } from 'lucide-react';
import melee from '../../../../examples/starters/melee.switchpoint.json?raw';
import ranged from '../../../../examples/starters/ranged.switchpoint.json?raw';
import guard from '../../../../examples/starters/stealth-guard.switchpoint.json?raw';
import villager from '../../../../examples/starters/villager.switchpoint.json?raw';
import { readProject } from '../../../../schemas/files/read.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { newProject } from '../../../core/edits/templates.js';
import { startProject } from '../documents/open.js';

export interface Starter {
  title: string;
  blurb: string;
  icon: LucideIcon;
  /** Its project file. The empty one has none. */
  text?: string;
}

export const STARTERS: Starter[] = [
  { title: 'Empty', blurb: 'A blank tree, and a scene to try it in.', icon: File },
  {
    title: 'Melee',
    blurb: 'Closes in, strikes, and backs off to catch its breath.',
    icon: Sword,
    text: melee,
  },
  {
    title: 'Ranged',
    blurb: 'Keeps its distance, shoots and reloads.',
    icon: BowArrow,
    text: ranged,
  },
  {
    title: 'Stealth guard',
    blurb: 'Patrols, grows suspicious, chases and searches.',
    icon: Eye,
    text: guard,
  },
  { title: 'Villager', blurb: 'Works, rests, and flees from danger.', icon: Wheat, text: villager },
];

export const openStarter = (workbench: Workbench, { text }: Starter): Promise<void> =>
  text === undefined
    ? startProject(workbench, newProject())
    : startProject(workbench, readProject(text).project!, 'starter');
