import type { Editor } from '../../../core/editor/editor.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { draftKeeper } from './drafts.js';
import { mayLeave } from './save.js';

export async function closeProject({ workbench }: Editor): Promise<void> {
  if (await mayLeave(workbench)) workbench.open(undefined);
}

export async function closeWindow(workbench: Workbench): Promise<void> {
  if (!(await mayLeave(workbench))) return;
  await draftKeeper(workbench.editor).forget();
  await workbench.host.closeWindow();
}
