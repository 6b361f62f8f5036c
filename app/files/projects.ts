import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuseUnopenable } from '../../schemas/files/openable.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import type { Draft } from '../../schemas/host/draft.js';
import type {
  LinkHost,
  ProjectWrite,
  SavedFile,
  SaveRequest,
  ServedHost,
} from '../../schemas/host/host.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { errorCode, fileTrouble } from '../system/errors.js';
import { Backups } from './backups.js';
import { Drafts } from './drafts.js';
import { exportForEditor } from './exports.js';
import { findProjects } from './find-projects.js';
import { leadsTo, movedEntries, movedExport, readLibrary, withPathsMoved } from './libraries.js';
import { whileLocked } from './lock.js';
import { findMaps, readMapFile } from './maps.js';
import { createLibrary } from './new-library.js';
import { writeOutputs, type Output } from './outputs.js';
import { isSameFile, realPath } from './real-path.js';
import { cannotWrite } from './replace-file.js';
import { Revisions } from './revisions.js';
import { fileName, readTextFile, revisionOf, withLineEndsOf } from './text-files.js';

/** Without a revision, it replaces whatever is there. */
type Write = Omit<ProjectWrite, 'revision'> & { revision?: string };

export type ProjectCalls = Omit<ServedHost, keyof LinkHost | 'initialFile'>;

/** The project files that a page may reach, and all that keeps the work in them safe. */
export class Projects {
  private readonly allowed = new Set<string>();
  private readonly libraries = new Set<string>();
  private readonly maps = new Set<string>();
  private readonly games = new Set<string>();
  readonly backups: Backups;
  readonly drafts: Drafts;
  private readonly revisions = new Revisions();

  /** With `isConfined`, recovering a draft does not allow saving to that draft's file. */
  constructor(
    private readonly dataFolder: string,
    private readonly isConfined = false,
  ) {
    this.backups = new Backups(join(dataFolder, 'backups'));
    this.drafts = new Drafts(join(dataFolder, 'unsaved'));
  }

  allow(path: string): void {
    this.allowed.add(path);
  }

  /**
   * For a real path that a project led to, and the designer did not choose. It can be read, saved
   * and backed up, but nothing is exported beside it.
   */
  allowLibrary(path: string): void {
    this.libraries.add(path);
  }

  /** For a folder that the designer chose. A project that is in no file may be exported there. */
  allowGame(folder: string): void {
    this.games.add(folder);
  }

  isAllowed(path: string): boolean {
    return this.allowed.has(path) || this.libraries.has(path);
  }

  /** Only a file that the designer chose passes. */
  checked(path: string): string {
    if (!this.allowed.has(path))
      throw new Error(`${path} was not opened here, so it cannot be reached.`);
    return path;
  }

  /** A library passes too. */
  reached(path: string): string {
    return this.libraries.has(path) ? path : this.checked(path);
  }

  /** Writes a project where the designer has chosen, so that it still finds its libraries and its game. */
  async writeAs(
    path: string,
    { text, from }: Pick<SaveRequest, 'text' | 'from'>,
  ): Promise<SavedFile> {
    let { libraries, exports } = from ?? {};
    if (from && !(await isSameFile(this.checked(from.path), path))) {
      for (const entry of from.libraries)
        if (await leadsTo(from.path, entry, path))
          throw new Error(
            `${entry} is a library, or shares one, and would be lost. Choose another name.`,
          );
      libraries = await movedEntries(from.libraries, from.path, path);
      exports = from.exports?.map((each) => movedExport(each, from.path, path));
      const { project } = readProject(text);
      if (project) text = writeProject(await withPathsMoved(project, from.path, path));
    }
    const [file] = (await this.write([{ path, text, isTheirs: true }]))!;
    return { ...file!, libraries, exports };
  }

  calls(): ProjectCalls {
    return {
      saveProjects: async (files) => {
        for (const { path } of files) await this.unlinked(path);
        return this.write(files);
      },
      readLibrary: async (request) => {
        this.checked(request.project);
        if (request.from !== OWN) this.reached(request.from);
        const file = await readLibrary(request);
        if (file.path !== OWN) this.allowLibrary(file.path);
        return file;
      },
      findProjects: async (project) => findProjects(this.checked(project), this.dataFolder),
      readMap: async ({ project, from, entry }) => {
        this.checked(project);
        if (from !== undefined && !this.maps.has(from))
          throw new Error(`${from} is not being imported.`);
        const file = await readMapFile(entry, from ?? project);
        this.maps.add(file.path);
        return file;
      },
      findMaps: async (project) => findMaps(this.checked(project), this.dataFolder),
      createLibrary: async ({ project, entry }) => createLibrary(this.checked(project), entry),
      openProject: async (path) => {
        this.allow(await this.unlinked(path));
        return readTextFile(path);
      },
      rereadProject: async (path) => readTextFile(await this.unlinked(path)),
      revisionsOnDisk: (paths) =>
        Promise.all(paths.map(async (path) => this.revisions.of(this.reached(path)))),
      writeExports: async ({ project, ...request }) => {
        if (project !== undefined) return exportForEditor(this.checked(project), request);
        const { game } = request;
        if (!game || !this.games.has(game.folder))
          throw new Error("The game's folder was not chosen here, so it cannot be reached.");
        return exportForEditor(join(game.folder, 'unsaved'), {
          ...request,
          game: { ...game, folder: '.' },
        });
      },
      listBackups: async (path) => this.backups.list(this.reached(path)),
      readBackup: async ({ path, time }) => this.backups.read(this.reached(path), time),
      keepBackup: async ({ path, text }) => {
        refuseUnopenable('project', text);
        const trouble = await this.backUp(this.reached(path), Buffer.from(text));
        if (trouble) throw new Error(trouble);
      },
      keepDraft: async (draft) => {
        for (const { path } of draft.libraries ?? []) this.reached(path);
        await this.drafts.keep(this.withinReach(draft));
      },
      discardDraft: (id) => this.drafts.discard(id),
      abandonedDrafts: async () => {
        const all = await this.drafts.abandoned();
        for (const { file } of this.isConfined ? [] : all) if (file) this.allow(file.path);
        // Edits of libraries wait for their project, since they could not be saved without it.
        const drafts = all
          .map((draft) => this.withinReach(draft))
          .filter(({ file, libraries }) => file || !libraries);
        for (const { path } of drafts.flatMap(({ libraries = [] }) => libraries))
          this.allowLibrary(path);
        return drafts;
      },
    };
  }

  /** A pull may put a link to any other file in a library's place. */
  async unlinked(path: string): Promise<string> {
    if (this.allowed.has(this.reached(path))) return path;
    if (path === (await realPath(path).catch(() => path))) return path;
    throw new Error(`${path} has become a link to another file. Open the project again.`);
  }

  /** Writes nothing, and returns null, if a file has changed. Each keeps its line endings. */
  private write(writes: Write[]): Promise<SavedFile[] | null> {
    return whileLocked(
      writes.map(({ path }) => path),
      async () => {
        const files = [];
        for (const { path, text, revision, isTheirs } of writes) {
          const old = await readFile(path).catch((error: unknown) => {
            if (errorCode(error) !== 'ENOENT') throw cannotWrite(path, error);
          });
          if (old && revision !== undefined && revisionOf(old) !== revision) return null;
          const content = Buffer.from(withLineEndsOf(old ?? undefined, text));
          files.push({ path, old, content, isTheirs });
        }
        const outputs: Output[] = [];
        for (const { path, old, content, isTheirs } of files) {
          if (old?.equals(content)) continue;
          const trouble = old?.length ? await this.backUp(path, old) : undefined;
          // Otherwise a failed backup must not keep work from being saved.
          if (trouble && isTheirs)
            throw new Error(
              `What ${path} now holds would be lost, since no backup of it can be kept. ${trouble} Save under another name.`,
            );
          // Git takes a folder away with its last file. A failure is told by the write.
          if (!old && this.libraries.has(path))
            await mkdir(dirname(path), { recursive: true }).catch(() => undefined);
          outputs.push({ kind: 'project', path, content, mayReplace: 'anything' });
        }
        await writeOutputs(outputs);
        return Promise.all(
          files.map(async ({ path, content }) => ({
            ...fileName(path),
            revision: revisionOf(content),
            backupTrouble: await this.backUp(path, content),
          })),
        );
      },
    );
  }

  /** Returns the error, if any. */
  private backUp(path: string, bytes: Buffer): Promise<string | undefined> {
    return this.backups.add(path, bytes).then(
      () => undefined,
      (error: unknown) => fileTrouble(error, 'The folder for backups is gone.'),
    );
  }

  private withinReach(draft: Draft): Draft {
    return draft.file && this.allowed.has(draft.file.path) ? draft : { ...draft, file: undefined };
  }
}
