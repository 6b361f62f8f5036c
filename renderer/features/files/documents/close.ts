import { clearBrokenText } from '../../../core/document/broken-text.js';
import { closeDocument } from '../../../core/document/document.js';
import { host } from '../../../shell/host/index.js';
import { forgetDraft } from './drafts.js';
import { mayLeave } from './save.js';

export async function closeProject(): Promise<void> {
  if (!(await mayLeave())) return;
  clearBrokenText();
  closeDocument();
}

export async function closeWindow(): Promise<void> {
  if (!(await mayLeave())) return;
  await forgetDraft();
  await host.closeWindow();
}
