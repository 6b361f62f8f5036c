/** Getting back unsaved work. */
import { FORMAT_VERSION, PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { layOutJson } from '../../../../schemas/files/json-layout.js';
import { readProject } from '../../../../schemas/files/read.js';
import type { Draft } from '../../../../schemas/host/draft.js';
import { currentProject } from '../../../core/document/document.js';
import { describeTime } from '../../../core/files/names.js';
import { host } from '../../../shell/host/index.js';
import { DRAFT_ID } from '../../../shell/host/page.js';
import { ask } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { isDraftKept } from './drafts.js';
import { mayLeave } from './save.js';
import { isFromNewerVersion, refuseFile, showBrokenText, showProject } from './show.js';
import { restoreTypedText } from './typed-text.js';

/** Opening it could itself be what crashed, so the old copy goes only once there is a new one. */
async function restore(draft: Draft): Promise<void> {
  const { id, name, text, brokenText, brokenBase, typed, file } = draft;
  const { project, problems } = readProject(text);
  if (problems && isFromNewerVersion(problems))
    return refuseFile(`The unsaved work on ${name}`, problems);
  if (!(await mayLeave())) return;
  if (project) {
    showProject(project, file, { isUnsaved: true });
    const base = readProject(brokenBase ?? '').project ?? currentProject();
    if (brokenText !== undefined) showBrokenText(brokenText, base);
    if (typed) await restoreTypedText(typed);
  } else {
    // Edits that no file could hold, such as a tree that is too deep, are mended as text.
    showProject({ format: PROJECT_FORMAT, version: FORMAT_VERSION }, undefined);
    showBrokenText(brokenText ?? layOutJson(JSON.parse(text)), currentProject());
  }
  if (await isDraftKept()) await host.discardDraft(id);
}

async function discard({ id, name }: Draft): Promise<void> {
  const answer = await ask({
    title: `Delete your unsaved work on ${name}?`,
    message: 'This is the only copy of those edits, and it cannot be brought back.',
    buttons: { keep: 'Keep it', discard: 'Delete for good' },
    dangerous: 'discard',
  });
  if (answer === 'discard') await host.discardDraft(id);
}

/** Says whether there was any. */
export async function offerUnsavedWork(): Promise<boolean> {
  const drafts = (await host.abandonedDrafts().catch(() => [])).filter(({ id }) => id !== DRAFT_ID);
  for (const draft of drafts) {
    const answer = await ask({
      title: `Restore your unsaved work on ${draft.name}?`,
      message: `Switchpoint closed before you saved your edits of ${describeTime(draft.time)}. If you leave them for now, File › Recover unsaved work offers them again.`,
      buttons: { restore: 'Restore', later: 'Not now', discard: 'Delete it…' },
      dangerous: 'discard',
    });
    if (answer === 'discard') await discard(draft);
    if (answer !== 'restore') continue;
    await restore(draft);
    break;
  }
  return drafts.length > 0;
}

export async function recoverWork(): Promise<void> {
  if (!(await offerUnsavedWork())) notify('There is no unsaved work to recover.');
}
