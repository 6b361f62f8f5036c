/** Going back to a version that was saved or replaced. */
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { describeTime } from '../../../core/files/names.js';
import { pick } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { notify } from '../../../ui/notices.js';
import { isFromNewerVersion, refuseFile, showBrokenText } from './show.js';

async function restoreBackup(editor: Editor, path: string, time: number): Promise<void> {
  const text = await attempt('The backup was not opened', () =>
    editor.host.readBackup({ path, time }),
  );
  if (text === null) return;
  const { project, problems } = readProject(text);
  if (!project) {
    if (isFromNewerVersion(problems) || editor.document.hasBrokenText)
      return refuseFile('The backup', problems);
    showBrokenText(editor, text, editor.project);
    return notify('This backup has errors. Mend them here to go back to it.');
  }
  editor.document.replace({ ...project, format: PROJECT_FORMAT });
  notify('This is the backup. Save to keep it, or undo.');
}

/** Comparing takes time, so older backups are listed by their time alone. */
const MOST_COMPARED = 10;

/** Should the comparing fail, the backups are still listed. */
function summariesOf(editor: Editor, texts: string[]): Promise<string[]> {
  return new Promise((resolve) =>
    runJob(editor, 'backups', [editor.project, texts], (reply) =>
      resolve('value' in reply ? reply.value : []),
    ),
  );
}

export async function chooseBackup(editor: Editor): Promise<void> {
  const { file } = editor.document.state;
  const { path, name } = file!;
  const times = await attempt('The backups were not found', () => editor.host.listBackups(path));
  if (!times) return;
  const texts = await Promise.all(
    times
      .slice(0, MOST_COMPARED)
      .map((time) => editor.host.readBackup({ path, time }).catch(() => '')),
  );
  const summaries = await summariesOf(editor, texts);
  if (editor.signal.aborted) return;
  const now = writeProject(editor.project);
  const items = times
    .map((time, index) => ({
      title: describeTime(time),
      detail: summaries[index],
      run: () => void restoreBackup(editor, path, time),
    }))
    .filter((_, index) => texts[index]?.replaceAll('\r\n', '\n') !== now);
  if (items.length === 0) return notify(`${name} has no other version yet. Each save keeps one.`);
  pick({
    title: `Backups of ${name}`,
    placeholder: `Choose a backup of ${name}. Undo brings you back.`,
    items: (query) => bestMatches(items, query),
  });
}
