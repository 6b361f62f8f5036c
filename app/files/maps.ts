/** Reads the map that a scene names, and the files that a map names. Someone else may have written either. */
import { stat } from 'node:fs/promises';
import { messageOf } from '../../runtime/brain/format/problems.js';
import type { FoundMaps, OpenedFile } from '../../schemas/host/host.js';
import { isMapFile, mayBeMapFile } from '../../schemas/levels/model/file-kinds.js';
import { SEARCH_LIMITS } from './find-projects.js';
import { readHead } from './head.js';
import { entryFor, pathOfEntry } from './libraries.js';
import { realPath } from './real-path.js';
import { filesUnder, repositoryOf } from './repository.js';
import { readTextFile } from './text-files.js';

const HEAD_BYTES = 1024;

/** Reaches only Tiled's and LDtk's files: no other file, device, pipe or network share. */
export async function readMapFile(entry: string, from: string): Promise<OpenedFile> {
  const refusal = (why: string): Error => new Error(`Cannot read ${entry}. ${why}`);
  const path = await pathOfEntry(from, entry).catch((error: unknown) => {
    throw refusal(messageOf(error));
  });
  const isPlausible = mayBeMapFile(path) && (await stat(path)).isFile();
  const file = isPlausible ? await readTextFile(path) : undefined;
  if (!file || !isMapFile(path, file.text)) throw refusal('It is not a file of Tiled or LDtk.');
  return file;
}

/** A game's other JSON may be huge, so only its start is read. Tiled sorts the fields. */
async function startsAsMap(path: string): Promise<boolean> {
  return /"infinite"\s*:/.test((await readHead(path, HEAD_BYTES)).toString());
}

/** The maps in a project's repository, each by its path from the project. */
export async function findMaps(project: string, dataFolder: string): Promise<FoundMaps> {
  const deadline = Date.now() + SEARCH_LIMITS.milliseconds;
  const except = await realPath(dataFolder).catch(() => dataFolder);
  const folders = filesUnder(await repositoryOf(project), except, /\.(tmx|tmj|ldtk|json)$/i);
  const maps: string[] = [];
  for await (const { files } of folders) {
    if (Date.now() > deadline) return { maps, isCutShort: true };
    for (const path of files)
      if (!/\.json$/i.test(path) || (await startsAsMap(path).catch(() => false)))
        maps.push(await entryFor(project, path));
  }
  return { maps, isCutShort: false };
}
