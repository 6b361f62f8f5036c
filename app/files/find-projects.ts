/** Lists the projects of a repository, and what each includes. */
import { parse } from 'jsonc-parser';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { outermostFormat } from '../../schemas/files/sniff.js';
import type { FoundProject, FoundProjects } from '../../schemas/host/host.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { readHead } from './head.js';
import { entryFor, pathOfEntry } from './libraries.js';
import { realPath } from './real-path.js';
import { filesUnder, repositoryOf } from './repository.js';
import { readTextFile } from './text-files.js';

export const SEARCH_LIMITS = { entries: 500_000, projects: 2000, milliseconds: 10_000 };

const HEAD_BYTES = 64 * 1024;

/** A game's other JSON may be huge, so only its start is read. */
async function mayBeProject(path: string): Promise<boolean> {
  if (/\.switchpoint\.json$/i.test(path)) return true;
  const head = await readHead(path, HEAD_BYTES);
  return head.includes(PROJECT_FORMAT) || head.includes(PROJECT_FORMAT, 0, 'utf16le');
}

/** Nothing for a file that is no project. A damaged project is read as far as it goes. */
async function includesOf(path: string): Promise<string[] | undefined> {
  if (!(await mayBeProject(path))) return undefined;
  const { text } = await readTextFile(path);
  if (outermostFormat(text) !== PROJECT_FORMAT) return undefined;
  if (!text.includes('"include"')) return [];
  const { include } = parse(text) as { include?: unknown };
  const paths: string[] = [];
  for (const entry of new Set([include].flat()))
    if (typeof entry === 'string')
      await pathOfEntry(path, entry).then(
        (found) => paths.push(found),
        () => undefined,
      );
  return paths;
}

/** `dataFolder` has the editor's own backups, which are nobody's projects. */
export async function findProjects(
  project: string,
  dataFolder: string,
  limits = SEARCH_LIMITS,
): Promise<FoundProjects> {
  const [own, root] = [await realPath(project), await repositoryOf(project)];
  const deadline = Date.now() + limits.milliseconds;
  const projects: FoundProject[] = [];
  let seen = 0;
  const isSpent = (): boolean =>
    seen > limits.entries || projects.length >= limits.projects || Date.now() > deadline;
  const except = await realPath(dataFolder).catch(() => dataFolder);
  for await (const { files, entries } of filesUnder(root, except, /\.json$/i)) {
    if (isSpent()) return { projects, isCutShort: true };
    for (const path of files) {
      if (isSpent()) return { projects, isCutShort: true };
      const includes = path === own ? undefined : await includesOf(path).catch(() => undefined);
      if (includes)
        projects.push({
          path,
          name: await entryFor(own, path),
          includes: includes.map((each) => (each === own ? OWN : each)),
        });
    }
    seen += entries;
  }
  return { projects, isCutShort: false };
}
