/** write-file-atomic is not used, because it takes the short write of a nearly full disk for success. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, fileTrouble } from '../system/errors.js';
import { isTaken, realPath } from './real-path.js';

const SUFFIX = '.saving';
const ABANDONED_MS = 60_000;

/** What Windows answers while a virus scanner, an indexer or a sync client has either file open. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_WAITS_MS = [10, 20, 40, 80, 160, 320, 640, 1000, 1000];
const HELD =
  'The system would not let it be replaced. Another program, such as a virus scanner or a sync client, may have it open. Try again in a moment.';

export interface Replacement {
  path: string;
  /** Null removes the file. */
  bytes: Buffer | null;
}

/** A write that is fully prepared in a temporary file, and needs only to be renamed into place. */
interface Staged {
  commit: () => Promise<void>;
  undo?: () => Promise<void>;
}

export function cannotWrite(path: string, error: unknown): Error {
  const trouble = fileTrouble(error, 'Its folder does not exist.');
  return new Error(`Cannot write ${path}. ${trouble}`, { cause: error });
}

function prefixOf(path: string): string {
  return `.${basename(path).slice(0, 50)}.`;
}

/** What a save that was killed left behind. */
async function removeLeftovers(path: string): Promise<void> {
  const folder = dirname(path);
  for (const name of await fs.readdir(folder)) {
    if (!name.startsWith(prefixOf(path)) || !name.endsWith(SUFFIX)) continue;
    if (Date.now() - (await fs.stat(join(folder, name))).mtimeMs > ABANDONED_MS)
      await fs.rm(join(folder, name));
  }
}

/** The file and its folder are known to be writable by now, so a refusal is not about permission. */
async function rename(from: string, to: string): Promise<void> {
  for (const wait of [...RETRY_WAITS_MS, undefined]) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (!HELD_CODES.includes(errorCode(error))) throw error;
      if (wait === undefined) throw new Error(HELD, { cause: error });
      await sleep(wait);
    }
  }
}

async function stage(
  { path: given, bytes }: Replacement,
  needsUndo: boolean,
  temporaries: string[],
): Promise<Staged> {
  const old = await fs.stat(given).catch(() => undefined);
  if (old?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  // Renaming would replace a device, such as /dev/stdout.
  if (old && !old.isFile()) return { commit: () => fs.writeFile(given, bytes ?? '') };
  const path = await realPath(given);
  // It would also replace a read-only file, which version control locks on purpose.
  if (old) await fs.access(path, fs.constants.W_OK);
  if (old && (old.mode & 0o222) === 0) throw Object.assign(new Error(), { code: 'EACCES' });

  function nameBeside(): string {
    temporaries.push(join(dirname(path), prefixOf(path) + randomUUID().slice(0, 8) + SUFFIX));
    return temporaries.at(-1)!;
  }
  if (bytes === null) {
    const aside = nameBeside();
    return { commit: () => rename(path, aside), undo: () => rename(aside, path) };
  }

  async function writeBeside(content: Buffer): Promise<string> {
    const temporary = nameBeside();
    await fs.writeFile(temporary, content, { flag: 'wx', flush: true });
    if (old) await fs.chmod(temporary, old.mode).catch(() => undefined);
    return temporary;
  }
  const next = await writeBeside(bytes);
  const previous = old && needsUndo ? await writeBeside(await fs.readFile(path)) : undefined;
  return {
    async commit() {
      await rename(next, path);
      await removeLeftovers(path).catch(() => undefined);
    },
    undo: () => (previous ? rename(previous, path) : fs.rm(path)),
  };
}

/** Writes new files and renames them into place. A failure leaves all the old ones whole. */
export async function replaceFiles(files: Replacement[]): Promise<void> {
  const temporaries: string[] = [];
  const done: (Staged & { path: string })[] = [];
  let current = '';
  try {
    const staged: typeof done = [];
    for (const file of files) {
      current = file.path;
      staged.push({ path: current, ...(await stage(file, file !== files.at(-1), temporaries)) });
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
    for (const path of temporaries) await fs.rm(path, { force: true }).catch(() => undefined);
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
