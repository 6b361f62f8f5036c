/** write-file-atomic is not used, because it takes the short write of a nearly full disk for success. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../system/errors.js';
import { realPath } from './real-path.js';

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
export interface Staged {
  commit: () => Promise<void>;
  undo?: () => Promise<void>;
}

/** Runs at the end, whether the write was committed or not. */
export type CleanUp = () => Promise<void>;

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

export async function stage(
  { path: given, bytes }: Replacement,
  needsUndo: boolean,
  cleanUps: CleanUp[],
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
    const temporary = join(dirname(path), prefixOf(path) + randomUUID().slice(0, 8) + SUFFIX);
    cleanUps.push(() => fs.rm(temporary, { force: true }));
    return temporary;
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
