import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { refuseUnopenable } from '../../schemas/files/openable.js';
import type { Draft } from '../../schemas/host/draft.js';
import type { LinkHost, SavedFile, ServedHost } from '../../schemas/host/host.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { errorCode, fileTrouble } from '../system/errors.js';
import { Backups } from './backups.js';
import { Drafts } from './drafts.js';
import { exportForEditor } from './exports.js';
import { findProjects } from './find-projects.js';
import { readLibrary } from './libraries.js';
import { whileLocked } from './lock.js';
import { createLibrary } from './new-library.js';
import { writeOutputs } from './outputs.js';
import { cannotWrite } from './replace-file.js';
import { fileName, readTextFile, revisionOf, withLineEndsOf } from './text-files.js';

export type ProjectCalls = Omit<ServedHost, keyof LinkHost | 'initialFile'>;

/** The project files that a page may reach, and all that keeps the work in them safe. */
export class Projects {
  private readonly allowed = new Set<string>();
  private readonly backups: Backups;
  readonly drafts: Drafts;
  private seen: { stamp: string; revision: string } | undefined;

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

  isAllowed(path: string): boolean {
    return this.allowed.has(path);
  }

  checked(path: string): string {
    if (!this.isAllowed(path))
      throw new Error(`${path} was not opened here, so it cannot be reached.`);
    return path;
  }

  /**
   * With a revision, writes nothing and returns null if the file has changed since. Keeps the
   * file's line endings.
   */
  write(
    path: string,
    text: string,
    revision?: string,
    isTheirs = revision === undefined,
  ): Promise<SavedFile | null> {
    return whileLocked(path, async () => {
      const old = await readFile(path).catch((error: unknown) => {
        if (errorCode(error) !== 'ENOENT') throw cannotWrite(path, error);
      });
      if (old && revision !== undefined && revisionOf(old) !== revision) return null;
      const content = Buffer.from(withLineEndsOf(old ?? undefined, text));
      if (!old?.equals(content)) {
        const trouble = old?.length ? await this.backUp(path, old) : undefined;
        // Otherwise a failed backup must not keep work from being saved.
        if (trouble && isTheirs)
          throw new Error(
            `What ${path} now holds would be lost, since no backup of it can be kept. ${trouble} Save under another name.`,
          );
        await writeOutputs([{ kind: 'project', path, content, mayReplace: 'anything' }]);
      }
      const backupTrouble = await this.backUp(path, content);
      return { ...fileName(path), revision: revisionOf(content), backupTrouble };
    });
  }

  calls(): ProjectCalls {
    return {
      saveProject: async ({ path, text, revision, isTheirs }) =>
        this.write(this.checked(path), text, revision, isTheirs),
      readLibrary: async (request) => {
        this.checked(request.project);
        if (request.from !== OWN) this.checked(request.from);
        const file = await readLibrary(request);
        if (file.path !== OWN) this.allow(file.path);
        return file;
      },
      findProjects: async (project) => findProjects(this.checked(project), this.dataFolder),
      createLibrary: async ({ project, entry }) => createLibrary(this.checked(project), entry),
      rereadProject: async (path) => readTextFile(this.checked(path)),
      revisionOnDisk: async (path) => this.revisionOnDisk(this.checked(path)),
      writeExports: async (request) =>
        exportForEditor({ ...request, project: this.checked(request.project) }),
      listBackups: async (path) => this.backups.list(this.checked(path)),
      readBackup: async ({ path, time }) => this.backups.read(this.checked(path), time),
      keepBackup: async ({ path, text }) => {
        refuseUnopenable('project', text);
        const trouble = await this.backUp(this.checked(path), Buffer.from(text));
        if (trouble) throw new Error(trouble);
      },
      keepDraft: async (draft) => this.drafts.keep(this.withinReach(draft)),
      discardDraft: (id) => this.drafts.discard(id),
      abandonedDrafts: async () => {
        const drafts = await this.drafts.abandoned();
        for (const { file } of this.isConfined ? [] : drafts) if (file) this.allow(file.path);
        return drafts.map((draft) => this.withinReach(draft));
      },
    };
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

  /** It is asked often, so the file is read only when its size or times have changed. */
  private async revisionOnDisk(path: string): Promise<string | null> {
    try {
      const { ino, size, mtimeMs, ctimeMs } = await stat(path);
      const stamp = [path, ino, size, mtimeMs, ctimeMs].join();
      if (this.seen?.stamp !== stamp)
        this.seen = { stamp, revision: revisionOf(await readFile(path)) };
      return this.seen.revision;
    } catch {
      return null;
    }
  }
}
