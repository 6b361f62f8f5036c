/** Opens the files that the system sends to an editor which is already running. */
import { takingTurns } from '../../../../schemas/host/turns.js';
import { perWorkbench } from '../../../core/editor/state.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { openFile } from './open.js';

/** Polls, since a subscription would fire in the gap between two dialogs. */
const LOOK_MS = 100;

const turnsOf = perWorkbench(takingTurns);

async function waitForDialogs(): Promise<void> {
  while (useDialog.getState().open) await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
}

export function openForSystem(workbench: Workbench, path: string): void {
  if (useDialog.getState().open) notify('The file opens once this dialog is closed.');
  void turnsOf(workbench.editor)(async () => {
    // Reading the open file again would only cost its undo history.
    if (workbench.editor.document.state.file?.path === path) return;
    await waitForDialogs();
    await openFile(workbench, path);
  });
}
