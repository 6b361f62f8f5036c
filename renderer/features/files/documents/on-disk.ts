/** Notices when the open file changes on disk, as it does with a git pull. */
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import { isOnDisk, type FileName } from '../../../../schemas/host/host.js';
import { takeTypedText } from '../../../core/commands/typed-text.js';
import { hasBrokenText } from '../../../core/document/broken-text.js';
import {
  currentProject,
  isUnsaved,
  markSaved,
  reloadDocument,
  useDocument,
} from '../../../core/document/document.js';
import { attempt } from '../../../core/files/attempt.js';
import { describeInText } from '../../../core/files/names.js';
import { host } from '../../../shell/host/index.js';
import { ask, tell, useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { isSaving } from './save.js';

/** Asking works on every kind of drive, and through `switchpoint edit`. */
const LOOK_MS = 1000;

/** The revision that the designer has last been told of. */
let known: string | undefined;

/** Other programs may remove a file for a moment as they write it. */
const MISSES_WHEN_GONE = 2;
let misses = 0;

/** Undo ends with the window, so edits that give way are put in a backup too. */
async function wantsTheirs({ name, path }: FileName): Promise<boolean> {
  const answer = await ask({
    title: `${name} has changed on disk`,
    message:
      'You have unsaved edits. If you load their version, yours is kept as a backup, and Undo brings it back. If you keep yours, saving asks before it replaces theirs.',
    buttons: { keep: 'Keep mine', load: 'Load theirs' },
  });
  if (answer !== 'load') return false;
  const kept = await attempt('Their version was not loaded, since yours cannot be backed up', () =>
    host.keepBackup({ path, text: writeProject(currentProject()) }),
  );
  return kept !== null;
}

function tellUnreadable(name: string, reasons: string[] | undefined): Promise<void> {
  return tell(
    `${name} has changed on disk, and cannot be read`,
    'You still see it as it was. It loads once it is mended.',
    reasons,
  );
}

async function look(): Promise<void> {
  const { file } = useDocument.getState();
  const isFree = (): boolean =>
    useDocument.getState().file === file &&
    !isSaving() &&
    !useDialog.getState().open &&
    !useDocument.getState().lagging;
  if (!isOnDisk(file) || !isFree()) return;
  const revision = await host.revisionOnDisk(file.path);
  if (revision === file.revision) known = undefined;
  misses = revision === null ? misses + 1 : 0;
  if (misses === MISSES_WHEN_GONE && isFree()) {
    useDocument.setState(({ saved }) => ({ saved: { ...saved } }));
    notify(`${file.name} is no longer on disk. Save to keep it.`);
  }
  if (revision === null || revision === file.revision || revision === known) return;
  const reread = await host.rereadProject(file.path).catch(messageOf);
  if (!isFree()) return;
  known = revision;
  if (typeof reread === 'string') return tellUnreadable(file.name, [reread]);
  const { text, ...changed } = reread;
  known = changed.revision;
  const { project, problems } = readProject(text);
  if (project?.format !== PROJECT_FORMAT)
    return tellUnreadable(file.name, problems?.map(describeInText));
  if (writeProject(project) === writeProject(currentProject()))
    return markSaved(currentProject(), changed);
  takeTypedText();
  if (isUnsaved(useDocument.getState()) && !(await wantsTheirs(file))) return;
  reloadDocument(project, changed);
  const hasText = hasBrokenText();
  notify(
    `${file.name} changed on disk, and was loaded again. ${hasText ? 'Your JSON text stays as you typed it.' : 'Undo goes back.'}`,
  );
}

/** Called once, as the editor starts. A host that cannot be reached says so when saving. */
export function followDisk(): void {
  setTimeout(
    () =>
      void look()
        .catch(() => undefined)
        .finally(followDisk),
    LOOK_MS,
  );
}
