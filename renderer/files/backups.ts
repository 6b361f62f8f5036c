/** Going back to what a save replaced. */
import { PROJECT_FORMAT } from '../../runtime/brain/definition.js';
import { readProject } from '../../schemas/read.js';
import { runJob } from '../analysis/use-analysis.js';
import { currentProject, replaceProject, useDocument } from '../document/store.js';
import { host } from '../shell/host/index.js';
import { pick } from '../ui/dialogs.js';
import { bestMatches } from '../ui/matching.js';
import { notify } from '../ui/notices.js';
import { attempt } from './attempt.js';
import { describeTime } from './names.js';
import { refuseFile } from './show.js';

async function restoreBackup(path: string, time: number): Promise<void> {
  const text = await attempt('The backup was not opened', () => host.readBackup({ path, time }));
  if (text === null) return;
  const { project, problems } = readProject(text);
  if (!project) return refuseFile('The backup', problems);
  replaceProject({ ...project, format: PROJECT_FORMAT });
  notify('This is the backup. Save to keep it, or undo.');
}

/** Should the comparing fail, the backups are still listed. */
async function summariesOf(path: string, times: number[]): Promise<string[]> {
  const texts = await Promise.all(
    times.map((time) => host.readBackup({ path, time }).catch(() => '')),
  );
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
  if (times?.length === 0) notify(`${name} has no backups yet. Each save keeps what it replaces.`);
  if (!times?.length) return;
  const summaries = await summariesOf(path, times);
  if (opening !== useDocument.getState().opening) return;
  const items = times.map((time, index) => ({
    title: `Until ${describeTime(time)}`,
    detail: summaries[index],
    run: () => void restoreBackup(path, time),
  }));
  pick({
    title: `Backups of ${name}`,
    placeholder: `Choose a backup of ${name}. Undo brings you back.`,
    items: (query) => bestMatches(items, query),
  });
}
