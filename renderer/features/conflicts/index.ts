/** What a merge could not decide, with a click for each side. */
import type { Feature } from '../../core/editor/feature.js';
import { ConflictsPanel } from './ConflictsPanel.js';
import { countConflicts } from './settle.js';

export const CONFLICTS: Feature = {
  panels: {
    conflicts: {
      title: 'Conflicts',
      Content: ConflictsPanel,
      mounts: 'whileShown',
      countItems: ({ history }) => countConflicts(history.joined),
    },
  },
};
