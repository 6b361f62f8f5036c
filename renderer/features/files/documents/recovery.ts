/** Getting back unsaved work. */
import { FORMAT_VERSION, PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { layOutJson } from '../../../../schemas/files/json-layout.js';
import { readProject } from '../../../../schemas/files/read.js';
import type { Draft } from '../../../../schemas/host/draft.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { describeTime } from '../../../core/files/names.js';
import { ask } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { draftKeeper } from './drafts.js';
import { mayLeave } from './save.js';
import { isFromNewerVersion, refuseFile, showBrokenText, showProject } from './show.js';
import { restoreTypedText } from './typed-text.js';

/** Opening the draft may be what crashed, so it is discarded only once a new draft is written. */
async function restore(workbench: Workbench, draft: Draft): Promise<void> {
  const { id, name, text, brokenText, brokenBase, typed, file } = draft;
  const { project, problems } = readProject(text);
  if (problems && isFromNewerVersion(problems))
    return refuseFile(`The unsaved work on ${name}`, problems);
  if (!(await mayLeave(workbench))) return;
  if (project) {
    const editor = showProject(workbench, { project, file, isUnsaved: true });
    const base = readProject(brokenBase ?? '').project ?? editor.project;
    if (brokenText !== undefined) showBrokenText(editor, brokenText, base);
    if (typed) await restoreTypedText(editor, typed);
  } else {
    // Edits that no file could hold, such as a tree that is too deep, are mended as text.
    const editor = showProject(workbench, {
      project: { format: PROJECT_FORMAT, version: FORMAT_VERSION },
    });
    showBrokenText(editor, brokenText ?? layOutJson(JSON.parse(text)), editor.project);
  }
  if (await draftKeeper(workbench.editor).keepNow()) await workbench.host.discardDraft(id);
}

async function discard(workbench: Workbench, { id, name }: Draft): Promise<void> {
  const answer = await ask({
    title: `Delete your unsaved work on ${name}?`,
    message: 'This is the only copy of those edits, and it cannot be brought back.',
    buttons: { keep: 'Keep it', discard: 'Delete for good' },
    dangerous: 'discard',
  });
  if (answer === 'discard') await workbench.host.discardDraft(id);
}

/** Returns whether there was any. */
export async function offerUnsavedWork(workbench: Workbench): Promise<boolean> {
  const drafts = (await workbench.host.abandonedDrafts().catch(() => [])).filter(
    ({ id }) => id !== workbench.host.draftId,
  );
  for (const draft of drafts) {
    const answer = await ask({
      title: `Restore your unsaved work on ${draft.name}?`,
      message: `Switchpoint closed before you saved your edits of ${describeTime(draft.time)}. If you leave them for now, File › Recover unsaved work offers them again.`,
      buttons: { restore: 'Restore', later: 'Not now', discard: 'Delete it…' },
      dangerous: 'discard',
    });
    if (answer === 'discard') await discard(workbench, draft);
    if (answer !== 'restore') continue;
    await restore(workbench, draft);
    break;
  }
  return drafts.length > 0;
}

export async function recoverWork(workbench: Workbench): Promise<void> {
  if (!(await offerUnsavedWork(workbench))) notify('There is no unsaved work to recover.');
}
