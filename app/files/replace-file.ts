/** Writes several files as one step. */
import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileTrouble } from '../system/errors.js';
import { isTaken } from './real-path.js';
import { stage, type CleanUp, type Replacement, type Staged } from './staging.js';

export function cannotWrite(path: string, error: unknown): Error {
  const trouble = fileTrouble(error, 'Its folder does not exist.');
  return new Error(`Cannot write ${path}. ${trouble}`, { cause: error });
}

/** Writes new files and renames them into place. A failure leaves all the old ones whole. */
export async function replaceFiles(files: Replacement[]): Promise<void> {
  const cleanUps: CleanUp[] = [];
  const done: (Staged & { path: string })[] = [];
  let current = '';
  try {
    const staged: typeof done = [];
    for (const file of files) {
      current = file.path;
      staged.push({ path: current, ...(await stage(file, file !== files.at(-1), cleanUps)) });
    }
    for (const step of staged) {
      current = step.path;
      await step.commit();
      done.push(step);
    }
  } catch (error) {
    const failure = cannotWrite(current, error);
    for (const { path, undo } of done)
      await undo?.().catch(() => (failure.message += ` ${path} was written all the same.`));
    throw failure;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp().catch(() => undefined);
  }
}

/** For Switchpoint's own data. A user's file goes through `writeOutputs`. */
export async function replaceFile(path: string, bytes: Buffer): Promise<void> {
  await replaceFiles([{ path, bytes }]).catch((error: Error) => Promise.reject(error.cause));
}

/** Takes away those that are empty, the deepest first. */
export async function removeEmptyFolders(folders: Iterable<string>): Promise<void> {
  for (const folder of [...folders].sort((a, b) => b.length - a.length))
    await fs.rmdir(folder).catch(() => undefined);
}

/** Makes the folders that these files need for a write, and takes them away again if that fails. */
export async function withFolders(paths: string[], write: () => Promise<void>): Promise<void> {
  const made: string[] = [];
  async function make(folder: string): Promise<void> {
    if (await isTaken(folder)) return;
    await make(dirname(folder));
    // Recursive, so that it is no failure if another export has just made it.
    await fs
      .mkdir(folder, { recursive: true })
      .catch((error) => Promise.reject(cannotWrite(folder, error)));
    made.push(folder);
  }
  try {
    for (const folder of new Set(paths.map(dirname))) await make(folder);
    await write();
  } catch (error) {
    await removeEmptyFolders(made);
    throw error;
  }
}
