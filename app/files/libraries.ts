/** Reads what a project includes. Someone else may have written the project. */
import { realpath, stat } from 'node:fs/promises';
import { dirname, relative, resolve, sep, win32 } from 'node:path';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { outermostFormat } from '../../schemas/files/sniff.js';
import { withExportMoved } from '../../schemas/export/paths.js';
import type { Project } from '../../schemas/format/project.js';
import type { OpenedFile } from '../../schemas/host/host.js';
import { mapsOf, withMapsMoved } from '../../schemas/levels/map-paths.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { fileTrouble } from '../system/errors.js';
import { isSameFile, pathFrom, realPath, wayTo } from './real-path.js';
import { readTextFile } from './text-files.js';

/** The folder may be gone, and the project must still be savable elsewhere. */
const folderOf = async (file: string): Promise<string> =>
  dirname(await realPath(file).catch(() => file));

/** The entry of `include` that leads from one file to another. */
export async function entryFor(includer: string, library: string): Promise<string> {
  return relative(await folderOf(includer), library).replaceAll(sep, '/');
}

const isAbsolute = (entry: string): boolean => win32.isAbsolute(entry) || /^[a-z]:/i.test(entry);

/** A file written on Windows has backslashes wherever it is read. */
async function resolveEntry(includer: string, entry: string): Promise<string> {
  return resolve(await folderOf(includer), entry.replaceAll('\\', '/'));
}

/** Whether there is a file yet or not. */
export async function leadsTo(includer: string, entry: string, path: string): Promise<boolean> {
  return !isAbsolute(entry) && isSameFile(await resolveEntry(includer, entry), path);
}

/** Entries of `include` that lead from `to` where they led from `from`. */
export async function movedEntries(entries: string[], from: string, to: string): Promise<string[]> {
  if ((await folderOf(from)) === (await folderOf(to))) return entries;
  return Promise.all(
    entries.map(async (entry) => {
      if (isAbsolute(entry)) return entry;
      const moved = await entryFor(to, await resolveEntry(from, entry));
      if (!isAbsolute(moved)) return moved;
      throw new Error(`${to} is on another drive than ${entry}, and could not find it.`);
    }),
  );
}

/** A path of an export that leads from `to` where it led from `from`. It may be on another drive. */
export function movedExport(path: string, from: string, to: string): string {
  const [old, now] = [resolve(dirname(from)), resolve(dirname(to))];
  return old === now || isAbsolute(path) ? path : wayTo(now, pathFrom(old, path));
}

/** For a project that is written to another folder, and must still find its libraries, maps and game. */
export async function withPathsMoved(project: Project, from: string, to: string): Promise<Project> {
  const include = project.include && (await movedEntries(project.include, from, to));
  const maps = mapsOf(project);
  const moved = await movedEntries(maps, from, to);
  const found = withMapsMoved(
    include === project.include ? project : { ...project, include },
    (path) => moved[maps.indexOf(path)]!,
  );
  return withExportMoved(found, (path) => movedExport(path, from, to));
}

/** The real path that an entry of a file's `include` leads to. */
export async function pathOfEntry(includer: string, entry: string): Promise<string> {
  if (isAbsolute(entry))
    throw new Error(
      "Its path must start from this file's folder, so that it holds on every computer.",
    );
  return realpath(await resolveEntry(includer, entry)).catch((error) => {
    throw new Error(fileTrouble(error, 'There is no such file.'));
  });
}

/**
 * Reaches only other projects: no other file, device, pipe or network share. `from` is the file
 * that has the entry, and `project` the one that `OWN` stands for.
 */
export async function readLibrary(request: {
  project: string;
  from: string;
  entry: string;
}): Promise<OpenedFile> {
  const { project, from, entry } = request;
  const path = await pathOfEntry(from === OWN ? project : from, entry);
  const isJson = /\.json$/i.test(path) && (await stat(path)).isFile();
  const file = isJson ? await readTextFile(path) : undefined;
  if (!file || outermostFormat(file.text) !== PROJECT_FORMAT)
    throw new Error('It is not a Switchpoint project.');
  const isProject = path === (await realPath(project));
  return { ...file, path: isProject ? OWN : path, name: await entryFor(project, path) };
}
