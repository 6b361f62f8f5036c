/** Going back to a version that was saved or replaced. */
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { readProject } from '../../../../schemas/files/read.js';
import { writeProject } from '../../../../schemas/files/write.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import { hasBrokenText } from '../../../core/document/broken-text.js';
import { currentProject, replaceProject, useDocument } from '../../../core/document/document.js';
import { attempt } from '../../../core/files/attempt.js';
import { describeTime } from '../../../core/files/names.js';
import { host } from '../../../shell/host/index.js';
import { pick } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { notify } from '../../../ui/notices.js';
import { isFromNewerVersion, refuseFile, showBrokenText } from './show.js';

async function restoreBackup(path: string, time: number): Promise<void> {
  const text = await attempt('The backup was not opened', () => host.readBackup({ path, time }));
  if (text === null) return;
  const { project, problems } = readProject(text);
  if (!project) {
    if (isFromNewerVersion(problems) || hasBrokenText()) return refuseFile('The backup', problems);
    showBrokenText(text, currentProject());
    return notify('This backup has errors. Mend them here to go back to it.');
  }
  replaceProject({ ...project, format: PROJECT_FORMAT });
  notify('This is the backup. Save to keep it, or undo.');
}

/** Comparing takes time, so older backups are listed by their time alone. */
const MOST_COMPARED = 10;

/** Should the comparing fail, the backups are still listed. */
function summariesOf(texts: string[]): Promise<string[]> {
  return new Promise((resolve) =>
    runJob('backups', [currentProject(), texts], (reply) =>
      resolve('value' in reply ? reply.value : []),
    ),
  );
}

export async function chooseBackup(): Promise<void> {
  const { file, opening } = useDocument.getState();
  const { path, name } = file!;
  const times = await attempt('The backups were not found', () => host.listBackups(path));
  if (!times) return;
  const texts = await Promise.all(
    times.slice(0, MOST_COMPARED).map((time) => host.readBackup({ path, time }).catch(() => '')),
  );
  const summaries = await summariesOf(texts);
  if (opening !== useDocument.getState().opening) return;
  const now = writeProject(currentProject());
  const items = times
    .map((time, index) => ({
      title: describeTime(time),
      detail: summaries[index],
      run: () => void restoreBackup(path, time),
    }))
    .filter((_, index) => texts[index]?.replaceAll('\r\n', '\n') !== now);
  if (items.length === 0) return notify(`${name} has no other version yet. Each save keeps one.`);
  pick({
    title: `Backups of ${name}`,
    placeholder: `Choose a backup of ${name}. Undo brings you back.`,
    items: (query) => bestMatches(items, query),
  });
}
