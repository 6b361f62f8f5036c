/** The tour and the list of shortcuts. */

import { always, type Command } from '../../core/editor/command.js';
import type { Feature } from '../../core/editor/feature.js';
import { showShortcuts } from './shortcuts/ShortcutSheet.js';
import { startTour } from './tour/progress.js';

export { offerTourOnce } from './tour/progress.js';
export { Tour } from './tour/Tour.js';
export { TourInvitation } from './tour/TourInvitation.js';

const HELP_COMMANDS: Command[] = [
  { id: 'help.tour', title: 'Take the tour', isAvailable: always, run: startTour },
  {
    id: 'help.shortcuts',
    title: 'Shortcuts and gestures',
    shortcuts: ['F1'],
    isAvailable: always,
    run: ({ workbench }) => showShortcuts(workbench.menus),
  },
];

export const HELP: Feature = { menus: { Help: [HELP_COMMANDS] } };
