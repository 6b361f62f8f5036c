/**
 * The static site's files. It runs the desktop's rules in app/files. The build gives them the
 * modules in `node` for Node's, and those in `files` for their namesakes.
 */
import { expose } from 'comlink';
import { dirname, join } from 'pathe';
import type { SavedFile, SaveRequest } from '../../schemas/host/host.js';
import { rootOf, rootPath, type SiteFiles } from '../../schemas/host/site.js';
import { findProjects } from '../files/find-projects.js';
import { leadsTo } from '../files/libraries.js';
import { writeOutputs } from '../files/outputs.js';
import { Projects } from '../files/projects.js';
import { wayTo } from '../files/real-path.js';
import { replaceFile } from '../files/replace-file.js';
import { fileName } from '../files/text-files.js';
import { contentOf, fileAt, mount, NOT_ALLOWED, roots } from './node/handles.js';

const DATA = rootPath('stored', 'data');

/** The browser is what keeps the page from files that the designer did not choose. */
class PickedProjects extends Projects {
  override checked(path: string): string {
    return path;
  }
}

const projects = new PickedProjects(DATA);
const calls = projects.calls();

/** The projects, libraries and maps that this page has read or written. */
const seen = new Set<string>();
let held: { handle: FileSystemFileHandle; bytes: Buffer }[] = [];

function noting<File extends { path: string }>(file: File): File {
  seen.add(file.path);
  return file;
}

async function holdOpenFiles(): Promise<void> {
  const reading = [...seen].map(async (path) => ({
    handle: await fileAt(path),
    bytes: Buffer.from(await (await contentOf(path)).arrayBuffer()),
  }));
  held = (await Promise.allSettled(reading)).flatMap((each) => ('value' in each ? each.value : []));
}

/** So that the rules see what a save would replace. */
async function refill(path: string): Promise<void> {
  const chosen = await fileAt(path);
  for (const { handle, bytes } of held.splice(0))
    if ((await handle.isSameEntry(chosen)) && (await chosen.getFile()).size === 0)
      await replaceFile(path, bytes);
}

async function saveProjectAt(path: string, request: SaveRequest): Promise<SavedFile> {
  const { from, text } = request;
  if (!from || rootOf(from.path) === rootOf(path)) return projects.writeAs(path, request);
  for (const entry of from.libraries)
    for (const other of seen)
      if (await leadsTo(from.path, entry, other))
        if (await (await fileAt(path)).isSameEntry(await fileAt(other)).catch(() => false))
          throw new Error(`${entry} is a library, and would be lost. Choose another name.`);
  return {
    ...(await projects.writeAs(path, { text })),
    remark:
      'A browser cannot tell the way from there to its libraries, maps and game, so their paths are as they were.',
  };
}

const files: SiteFiles<FileSystemHandleUnion> = {
  ...calls,
  holdOpenFiles,
  async mount(given) {
    for (const [path, handle] of given) mount(path, handle);
    // Each copy of the site on a host has its own.
    const name = encodeURIComponent(new URL('..', location.href).pathname);
    const stored = await navigator.storage.getDirectory();
    mount(DATA, await stored.getDirectoryHandle(`switchpoint${name}`, { create: true }));
  },
  openProject: (path) => calls.openProject(path).then(noting),
  rereadProject: (path) => calls.rereadProject(path).then(noting),
  readLibrary: (request) => calls.readLibrary(request).then(noting),
  readMap: (request) => calls.readMap(request).then(noting),
  async revisionsOnDisk(paths) {
    // A browser takes its permission back after a while. That must not look like a deleted file.
    for (const root of new Set(paths.map(rootOf)))
      if ((await roots.get(root!)?.queryPermission()) !== 'granted') throw new Error(NOT_ALLOWED);
    return calls.revisionsOnDisk(paths);
  },
  async saveAt(path, request) {
    await refill(path);
    const { kind, text } = request;
    if (kind === 'project') return noting(await saveProjectAt(path, request));
    const content = kind === 'png' ? Buffer.from(text, 'base64') : text;
    await writeOutputs([{ kind, path, content, mayReplace: 'all but a project' }]);
    return fileName(path);
  },
  copyBackups: (from, to) => projects.backups.copy(from, to),
  async projectsIn(folder) {
    const found = await findProjects(join(folder, 'unsaved'), DATA);
    return found.projects.filter(({ path }) => path.startsWith(`${folder}/`));
  },
  async wayToGame(project, folder) {
    if (project !== undefined && rootOf(project) === rootOf(folder))
      return wayTo(dirname(project), folder);
    projects.allowGame(folder);
    return folder;
  },
};

expose(files);
