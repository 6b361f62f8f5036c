/** Saving, with the questions and messages that go with it. */
import { isOnDisk } from '../../../../schemas/host/host.js';
import { OWN } from '../../../../schemas/libraries/source-files.js';
import { takeTypedText } from '../../../core/commands/typed-text.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { attempt } from '../../../core/files/attempt.js';
import { permitFiles } from '../../../core/files/folder.js';
import { describeInText, documentName, listFiles } from '../../../core/files/names.js';
import { mayBreakOthers } from '../../../core/losses/before-saving.js';
import { ask } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { diskTurns } from './disk-changes.js';
import { saveAnew } from './save-as.js';
import { saveOver, writeChanged, type Written } from './save-over.js';
import { exportOnSave } from './write-export.js';

/** Broken text is not part of the project, so whatever is written would silently lack it. */
export async function mayLeaveOutBrokenText(editor: Editor, isLeaving = false): Promise<boolean> {
  const { problems } = editor.document.brokenText.getState();
  if (problems.length === 0) return true;
  const answer = await ask({
    title: 'The JSON text has errors',
    message: `What you typed since it was last valid is not part of the project. ${isLeaving ? 'It will be lost if you go on.' : 'It stays in the JSON panel.'}`,
    details: problems.map(describeInText),
    buttons: { back: 'Go back', on: 'Go on without it' },
    dangerous: isLeaving ? 'on' : undefined,
  });
  return answer === 'on';
}

function describeSave(editor: Editor, { files, saved }: Written, stopsExporting: boolean): string {
  const leftOut = [
    stopsExporting && 'export on every save',
    editor.document.hasBrokenText && 'the JSON text that has errors',
    editor.document.state.typed && 'what is still in the field',
  ].filter(Boolean);
  const without = leftOut.length > 0 ? `, without ${leftOut.join(' or ')}` : '';
  const [names, { file }] = [listFiles(editor, files), editor.document.state];
  if (isOnDisk(saved[0])) return `Saved ${names}${without}`;
  const why = editor.host.isSite ? '. This browser cannot save in place.' : '';
  if (!isOnDisk(file)) return `Downloaded ${names}${without}${why}`;
  return files.length === 1
    ? `Downloaded a copy${without}. Save still writes to ${names}.`
    : `Downloaded copies of ${names}${without}. Save still writes to the originals.`;
}

/** Returns whether every edit is now in a file. */
async function write(editor: Editor, isAnew: boolean): Promise<boolean> {
  const { document } = editor;
  const wasExporting = editor.project.export?.onSave;
  let isCopy = isAnew;
  const written = await diskTurns(editor)(() =>
    attempt('The project was not saved', async () => {
      if (!isAnew) await permitFiles(editor);
      if (!isAnew && !(await mayBreakOthers(editor))) return null;
      const result = !isAnew && isOnDisk(document.state.file) ? await saveOver(editor) : 'copy';
      isCopy = result === 'copy';
      return result === 'copy' ? saveAnew(editor) : result;
    }),
  );
  if (!written) return false;
  const { joined, files, saved, remark } = written;
  const isExporting = joined.project.export?.onSave;
  const say = (text: string): void => notify(remark ? `${text}. ${remark}` : text);
  say(describeSave(editor, written, isCopy && wasExporting === true && !isExporting));
  const names = listFiles(editor, files);
  const exported = isExporting && isOnDisk(saved[0]) && (await exportOnSave(editor, joined));
  if (exported) say(`Saved ${names}, and exported ${exported}`);
  const trouble = saved.find(({ backupTrouble }) => backupTrouble)?.backupTrouble;
  if (trouble) notify(`Saved ${names}, but kept no backup. ${trouble}`);
  return !isCopy || document.changedFiles.every(({ path }) => path === OWN);
}

export async function save(editor: Editor): Promise<void> {
  if (await mayLeaveOutBrokenText(editor)) await write(editor, false);
}

/** Saves to the open file without a word or an export. If it cannot, the project stays unsaved. */
export function saveQuietly(editor: Editor): Promise<boolean> {
  return diskTurns(editor)(
    async () =>
      isOnDisk(editor.document.state.file) &&
      (await writeChanged(editor).catch(() => null)) !== null,
  );
}

export async function saveAs(editor: Editor): Promise<void> {
  if (await mayLeaveOutBrokenText(editor)) await write(editor, true);
}

/** Offers to save any changes, and returns whether the open project may now be left. */
export async function mayLeave({ editor }: Workbench): Promise<boolean> {
  takeTypedText(editor);
  if (!(await mayLeaveOutBrokenText(editor, true))) return false;
  const { state, changedFiles } = editor.document;
  const name = listFiles(editor, changedFiles) || documentName(state);
  const answer =
    changedFiles.length > 0 || state.typed
      ? await editor.host.askAboutUnsaved({ name })
      : 'discard';
  return answer === 'save' ? write(editor, false) : answer === 'discard';
}
