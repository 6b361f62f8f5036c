/** Notices when the open file changes on disk, as it does with a git pull. */
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import { isOnDisk, type FileName } from '../../../../schemas/host/host.js';
import { takeTypedText } from '../../../core/commands/typed-text.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { describeInText } from '../../../core/files/names.js';
import { ask, tell, useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { isSaving } from './save.js';

/** Polling works on every kind of drive, and through `switchpoint edit`. */
const LOOK_MS = 1000;

/** Other programs may remove a file for a moment as they write it. */
const MISSES_WHEN_GONE = 2;

interface Sighting {
  /** The revision that the designer has last been told of. */
  known?: string;
  /** How often in a row the file was not there. */
  misses: number;
}

/** Discarded edits are backed up too, since the undo history is lost when the window closes. */
async function wantsTheirs(editor: Editor, { name, path }: FileName): Promise<boolean> {
  const answer = await ask({
    title: `${name} has changed on disk`,
    message:
      'You have unsaved edits. If you load their version, yours is kept as a backup, and Undo brings it back. If you keep yours, saving asks before it replaces theirs.',
    buttons: { keep: 'Keep mine', load: 'Load theirs' },
  });
  if (answer !== 'load') return false;
  const kept = await attempt('Their version was not loaded, since yours cannot be backed up', () =>
    editor.host.keepBackup({ path, text: writeProject(editor.project) }),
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

async function look(editor: Editor, seen: Sighting): Promise<void> {
  const { file } = editor.document.state;
  const isFree = (): boolean =>
    editor.document.state.file === file &&
    !editor.signal.aborted &&
    !isSaving(editor) &&
    !useDialog.getState().open &&
    !editor.document.state.throttled;
  if (!isOnDisk(file) || !isFree()) return;
  const revision = await editor.host.revisionOnDisk(file.path);
  if (revision === file.revision) seen.known = undefined;
  seen.misses = revision === null ? seen.misses + 1 : 0;
  if (seen.misses === MISSES_WHEN_GONE && isFree()) {
    editor.document.markSaved({ ...editor.document.state.saved.own.project }, file);
    notify(`${file.name} is no longer on disk. Save to keep it.`);
  }
  if (revision === null || revision === file.revision || revision === seen.known) return;
  const reread = await editor.host.rereadProject(file.path).catch(messageOf);
  if (!isFree()) return;
  seen.known = revision;
  if (typeof reread === 'string') return tellUnreadable(file.name, [reread]);
  const { text, ...changed } = reread;
  seen.known = changed.revision;
  const { project, problems } = readProject(text);
  if (project?.format !== PROJECT_FORMAT)
    return tellUnreadable(file.name, problems?.map(describeInText));
  if (writeProject(project) === writeProject(editor.project))
    return editor.document.markSaved(editor.project, changed);
  takeTypedText(editor);
  if (editor.document.isUnsaved && !(await wantsTheirs(editor, file))) return;
  editor.document.reload(project, changed);
  const hasText = editor.document.hasBrokenText;
  notify(
    `${file.name} changed on disk, and was loaded again. ${hasText ? 'Your JSON text stays as you typed it.' : 'Undo goes back.'}`,
  );
}

export function followDisk(editor: Editor): void {
  const seen: Sighting = { misses: 0 };
  function lookSoon(): void {
    if (editor.signal.aborted) return;
    // A host that cannot be reached says so when saving.
    setTimeout(
      () =>
        void look(editor, seen)
          .catch(() => undefined)
          .finally(lookSoon),
      LOOK_MS,
    );
  }
  lookSoon();
}
