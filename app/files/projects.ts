import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Draft } from '../../schemas/host/draft.js';
import type { FileName, LinkHost, ServedHost } from '../../schemas/host/host.js';
import { Backups } from './backups.js';
import { Drafts } from './drafts.js';
import { writeRememberedExports } from './exports.js';
import { fileName, readTextFile, revisionOf, writeTextFile } from './text-files.js';

export type ProjectCalls = Omit<ServedHost, keyof LinkHost | 'initialFile'>;

/** The project files that a page may reach, and all that keeps the work in them safe. */
export class Projects {
  private readonly allowed = new Set<string>();
  private readonly backups: Backups;
  private readonly drafts: Drafts;
  private seen: { stamp: string; revision: string } | undefined;

  /** With `isConfined`, recovered work does not bring the right to save to its file. */
  constructor(
    dataFolder: string,
    private readonly isConfined = false,
  ) {
    this.backups = new Backups(join(dataFolder, 'backups'));
    this.drafts = new Drafts(join(dataFolder, 'unsaved'));
  }

  allow(path: string): void {
    this.allowed.add(path);
  }

  checked(path: string): string {
    if (!this.allowed.has(path))
      throw new Error(`${path} was not opened here, so it cannot be reached.`);
    return path;
  }

  /** With a revision, it gives null and writes nothing if the file has become another. It keeps the file's line endings. */
  async write(path: string, text: string, revision?: string): Promise<FileName | null> {
    const old = await readFile(path).catch(() => undefined);
    if (old && revision !== undefined && revisionOf(old) !== revision) return null;
    const written = old?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
    if (!old?.equals(Buffer.from(written))) {
      // A failed backup must not keep work from being saved.
      if (old) await this.backups.add(path, old).catch(() => undefined);
      await writeTextFile(path, written);
    }
    return { ...fileName(path), revision: revisionOf(written) };
  }

  calls(): ProjectCalls {
    return {
      saveProject: async ({ path, text, revision }) =>
        this.write(this.checked(path), text, revision),
      rereadProject: async (path) => readTextFile(this.checked(path)),
      revisionOnDisk: async (path) => this.revisionOnDisk(this.checked(path)),
      writeExports: async ({ project, files }) =>
        writeRememberedExports(this.checked(project), files),
      listBackups: async (path) => this.backups.list(this.checked(path)),
      readBackup: async ({ path, time }) => this.backups.read(this.checked(path), time),
      keepDraft: async (draft) => this.drafts.keep(this.withinReach(draft)),
      discardDraft: (id) => this.drafts.discard(id),
      abandonedDrafts: async () => {
        const drafts = await this.drafts.abandoned();
        for (const { file } of this.isConfined ? [] : drafts) if (file) this.allow(file.path);
        return drafts.map((draft) => this.withinReach(draft));
      },
    };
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
