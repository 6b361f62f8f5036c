/** As much of node:fs/promises as app/files uses. A browser shows no links. */
import { basename, dirname, resolve } from 'pathe';
import { errorCode } from '../../system/errors.js';
import { contentOf, failure, folderAt, isAboveRoot, rethrow } from './handles.js';

interface Kind {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

const kindOf = (isFile: boolean): Kind => ({
  isFile: () => isFile,
  isDirectory: () => !isFile,
  isSymbolicLink: () => false,
});

export async function stat(path: string): Promise<Kind & { size?: number; mtimeMs?: number }> {
  if (isAboveRoot(path)) return kindOf(false);
  try {
    const { size, lastModified } = await contentOf(path);
    return { ...kindOf(true), size, mtimeMs: lastModified };
  } catch (error) {
    if (errorCode(error) === 'EISDIR') return kindOf(false);
    throw error;
  }
}

export const lstat = stat;

export async function realpath(path: string): Promise<string> {
  await stat(resolve(path));
  return resolve(path);
}

export async function readFile(path: string, encoding?: 'utf8'): Promise<Buffer | string> {
  const bytes = Buffer.from(await (await contentOf(path)).arrayBuffer().catch(rethrow));
  return encoding ? bytes.toString(encoding) : bytes;
}

export async function readdir(
  path: string,
  options?: { withFileTypes: true },
): Promise<string[] | (Kind & { name: string })[]> {
  const folder = await folderAt(path);
  const entries = [];
  try {
    for await (const { name, kind } of folder.values())
      entries.push({ name, ...kindOf(kind === 'file') });
  } catch (error) {
    rethrow(error as Error);
  }
  return options ? entries : entries.map(({ name }) => name);
}

export async function mkdir(path: string): Promise<void> {
  await folderAt(path, true);
}

/** A file, or a folder that is empty. */
export async function rm(path: string): Promise<void> {
  await (await folderAt(dirname(path))).removeEntry(basename(path)).catch(rethrow);
}

const readlink = (): Promise<string> => Promise.reject(failure('EINVAL'));

export default { lstat, mkdir, readlink, realpath, rmdir: rm };
