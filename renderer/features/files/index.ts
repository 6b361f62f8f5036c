/** Opening, saving, importing and exporting, and the project as JSON. */
import { lazy } from 'react';
import type { Feature } from '../../core/editor/feature.js';
import { ChangesPanel } from './changes/ChangesPanel.js';
import { FILE_COMMANDS } from './commands.js';
import { followUnsavedWork } from './documents/drafts.js';
import { followIncludes } from './documents/includes.js';
import { followDisk } from './documents/on-disk.js';
import { openDroppedFiles } from './documents/open.js';
import { RECORDING_COMMANDS } from './documents/recordings.js';

export { closeWindow } from './documents/close.js';
export { hasUnsavedWork, useHasUnsavedWork } from './documents/drafts.js';
export { EXAMPLES, FIGHTER, openExample } from './documents/examples.js';
export { openFile, openInitialFile } from './documents/open.js';
export { offerUnsavedWork } from './documents/recovery.js';
export { openForSystem } from './documents/system-requests.js';

export const FILES: Feature = {
  menus: { File: FILE_COMMANDS, Debug: [RECORDING_COMMANDS] },
  panels: {
    json: {
      title: 'JSON',
      Content: lazy(async () => ({ default: (await import('./json/JsonPanel.js')).JsonPanel })),
      mounts: 'onceShown',
    },
    changes: {
      title: 'Changes',
      Content: ChangesPanel,
      mounts: 'whileShown',
      countUses: ({ document }) => document.joined.libraries.length,
    },
  },
  attach(editor) {
    followUnsavedWork(editor);
    followDisk(editor);
    followIncludes(editor);
  },
  start: openDroppedFiles,
};
