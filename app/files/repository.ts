/** The folder in which a team keeps its projects, and the files in it. */
import { readdir } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isPassedOver } from '../../schemas/host/imports.js';
import { realPath } from './real-path.js';

const MARKS = ['.hg', '.svn', '.plastic', '.p4config', 'project.godot'];

/** They are known by what lies beside them, since a designer may call a folder Library too. */
const ENGINE_CACHES = [
  { beside: /^ProjectSettings$/, folders: ['Library', 'Temp', 'Logs', 'obj'] },
  { beside: /\.uproject$/, folders: ['Binaries', 'DerivedDataCache', 'Intermediate', 'Saved'] },
];

/**
 * The nearest folder with `.git`, or else with the mark of a like tool. With neither, it is the
 * folder above the project's, so that a library in `lib` is still seen with its users.
 */
export async function repositoryOf(project: string): Promise<string> {
  const start = dirname(await realPath(project));
  const folders = new Map<string, string[]>();
  for (let folder = start; !folders.has(folder); folder = dirname(folder)) {
    const names = await readdir(folder).catch((): string[] => []);
    if (names.includes('.git')) return folder;
    folders.set(folder, names);
  }
  for (const [folder, names] of folders)
    if (names.some((name) => MARKS.includes(name))) return folder;
  const above = dirname(start);
  const common = await Promise.all(
    [homedir(), tmpdir()].map((each) => realPath(each).catch(() => each)),
  );
  const isOutOfReach = above === dirname(above) || folders.get(above)?.length === 0;
  return isOutOfReach || common.includes(above) || common.includes(start) ? start : above;
}

/** Shallow folders first. It follows no link. For each folder it gives the files, and its size. */
export async function* filesUnder(
  root: string,
  except: string,
  wanted: RegExp,
): AsyncGenerator<{ files: string[]; entries: number }> {
  const folders = [root];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    const caches = ENGINE_CACHES.flatMap(({ beside, folders: names }) =>
      entries.some(({ name }) => beside.test(name)) ? names : [],
    );
    const files: string[] = [];
    for (const entry of entries) {
      const { name } = entry;
      if (entry.isFile() && wanted.test(name)) files.push(join(folder, name));
      else if (entry.isDirectory() && !isPassedOver(name) && !caches.includes(name))
        if (join(folder, name) !== except) folders.push(join(folder, name));
    }
    yield { files, entries: entries.length };
  }
}
