/** Getting back unsaved work. */
import type { Draft } from '../../schemas/host/draft.js';
import { readProject } from '../../schemas/read.js';
import { useBrokenText } from '../json/broken-text.js';
import { showPanel } from '../shell/dock.js';
import { host } from '../shell/host/index.js';
import { ask } from '../ui/dialogs.js';
import { notify } from '../ui/notices.js';
import { isDraftKept, openDraftIds } from './drafts.js';
import { describeTime } from './names.js';
import { mayLeave } from './save.js';
import { refuseFile, showProject } from './show.js';

/** Opening it could itself be what crashed, so the old copy goes only once there is a new one. */
async function restore({ id, name, text, brokenText, file, hasComments }: Draft): Promise<void> {
  const { project, problems } = readProject(text);
  if (!project) return refuseFile(`The unsaved work on ${name}`, problems);
  if (!(await mayLeave())) return;
  showProject(project, file, { hasComments, isUnsaved: true });
  const broken = brokenText === undefined ? undefined : readProject(brokenText).problems;
  if (broken) {
    useBrokenText.setState({ problems: broken, text: brokenText });
    showPanel('json');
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
  const open = await openDraftIds();
  const drafts = (await host.abandonedDrafts().catch(() => [])).filter(
    ({ id }) => !open.includes(id),
  );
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
