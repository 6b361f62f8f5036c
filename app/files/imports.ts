import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ImportFile } from '../../schemas/host/host.js';
import {
  FOLDER_TOO_LARGE,
  FOUND_NAME,
  MAX_FOUND_FILES,
  readFound,
} from '../../schemas/host/imports.js';
import { realPath } from './real-path.js';
import { filesUnder } from './repository.js';
import { fileName, readTextFile } from './text-files.js';

/** A search of a whole drive ends here. */
const MAX_ENTRIES = 50 * MAX_FOUND_FILES;

async function readOne(path: string): Promise<ImportFile> {
  return { ...(await readTextFile(path)), realPath: await realPath(resolve(path)) };
}

async function readFolder(folder: string): Promise<ImportFile[]> {
  const paths: string[] = [];
  let seen = 0;
  for await (const { files, entries } of filesUnder(folder, '', FOUND_NAME)) {
    seen += entries;
    if (paths.length + files.length > MAX_FOUND_FILES || seen > MAX_ENTRIES)
      throw new Error(FOLDER_TOO_LARGE);
    paths.push(...files);
  }
  const found = paths.map(async (path) => ({
    ...fileName(path),
    size: (await stat(path)).size,
    read: () => readOne(path),
  }));
  return readFound(await Promise.all(found));
}

/** Reads a chosen file, or all in a chosen folder that could be trees. */
export async function readImport(path: string): Promise<ImportFile[]> {
  const status = await stat(path).catch(() => undefined);
  if (!status?.isDirectory()) return [await readOne(path)];
  return readFolder(path).catch((error: Error) => {
    throw new Error(`Cannot import ${path}. ${error.message}`, { cause: error });
  });
}
