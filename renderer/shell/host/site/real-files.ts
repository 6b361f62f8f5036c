/** Real files and folders, in a browser that has the File System Access API. */
import { wrap } from 'comlink';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { isSwitchpointText } from '../../../../schemas/files/sniff.js';
import type { Host, OpenedFile } from '../../../../schemas/host/host.js';
import { withPlainPaths, type SiteFiles } from '../../../../schemas/host/site.js';
import type { Folders } from '../../../core/editor/workbench.js';
import { pickFolder, pickProject, pickWhereToSave } from './pickers.js';
import { Places } from './places.js';

type Files = SiteFiles<FileSystemHandleUnion>;

const NOT_LOADED = 'A part of Switchpoint did not load. Reload the page, and restore your work.';

const FORWARDED = [
  'saveProjects',
  'readLibrary',
  'findProjects',
  'readMap',
  'findMaps',
  'createLibrary',
  'openProject',
  'rereadProject',
  'revisionsOnDisk',
  'listBackups',
  'readBackup',
  'keepBackup',
] as const;

/** It starts at once, since a new release may take its script off the host. */
function startWorker(url: string): Files {
  const worker = new Worker(url);
  const remote = wrap<Record<string, (...given: unknown[]) => unknown>>(worker);
  const started = new Promise((resolve, reject) => {
    void remote.mount!([]).then(resolve, resolve);
    worker.addEventListener('error', () => reject(new Error(NOT_LOADED)));
  });
  const call = (method: string, given: unknown[]): Promise<unknown> =>
    started
      .then(() => remote[method]!(...given))
      .catch((error: unknown) => {
        throw new Error(withPlainPaths(messageOf(error)), { cause: error });
      });
  return new Proxy({} as Files, {
    get:
      (_, method: string) =>
      (...given: unknown[]) =>
        call(method, given),
  });
}

export function realFiles(workerUrl: string): Partial<Host> & { folders: Folders } {
  const files = startWorker(workerUrl);
  const places = new Places((roots) => files.mount(roots));

  /** A file that was picked by itself may lie in a folder that has been chosen since. */
  async function locate(path: string): Promise<string> {
    const handle = await places.rootHandle(path);
    const found = handle?.kind === 'file' ? await places.pathOf(handle) : path;
    if (found === path) return path;
    await files.copyBackups(path, found).catch(() => undefined);
    await places.changeRecent({ add: found, remove: path });
    return found;
  }

  async function read(path: string): Promise<OpenedFile> {
    const file = await files.openProject(path).catch(async (error: unknown) => {
      await places.changeRecent({ remove: path });
      throw error;
    });
    if (isSwitchpointText(file.text)) await places.changeRecent({ add: path });
    return file;
  }

  const folders: Folders = {
    permit: (paths) => places.permit(paths),
    locate,
    wayToGame: (project, game) => files.wayToGame(project, game),
    async chooseFor(path) {
      const file = (await places.rootHandle(path))!;
      const folder = await pickFolder(file);
      if (!folder) return null;
      if (!(await folder.resolve(file)))
        throw new Error(`${file.name} is not in ${folder.name}. Choose a folder that holds it.`);
      await places.pathOf(folder);
      return locate(path);
    },
    async browse() {
      const folder = await pickFolder();
      return folder && files.projectsIn(await places.pathOf(folder));
    },
  };

  return {
    ...Object.fromEntries(FORWARDED.map((method) => [method, files[method]])),
    folders,
    recentFiles: async () =>
      (await places.recent()).map((path) => ({ path, name: path.split('/').at(-1)! })),
    async openFile({ path }) {
      if (path === undefined) {
        const handle = await pickProject();
        return handle && read(await places.pathOf(handle));
      }
      const found = await locate(path);
      await places.permit([found]);
      return read(found);
    },
    async saveFile(request) {
      const handle = await pickWhereToSave(request, () => files.holdOpenFiles());
      if (!handle) return null;
      const path = await places.pathOf(handle, request.from?.path);
      const file = await files.saveAt(path, request);
      if (request.kind === 'project') await places.changeRecent({ add: path });
      return file;
    },
    async chooseGame({ project }) {
      const folder = await pickFolder();
      return folder && files.wayToGame(project, await places.pathOf(folder, project));
    },
    async writeExports(request) {
      const { project, game, isPreview } = request;
      if (!isPreview) await places.permit([project ?? [], game?.folder ?? []].flat());
      const answer = await files.writeExports(request);
      if ('conflict' in answer) return { ...answer, conflict: withPlainPaths(answer.conflict) };
      const { runtime } = answer;
      if (runtime?.remark) runtime.remark = withPlainPaths(runtime.remark);
      return answer;
    },
  };
}
