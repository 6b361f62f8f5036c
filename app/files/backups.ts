import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { replaceFile } from './replace-file.js';
import { readTextFile, revisionOf } from './text-files.js';

const MOST = 100;
/** Of a large project, only the newest `FEWEST` may pass `MOST_BYTES` together. */
const FEWEST = 10;
const MOST_BYTES = 100 * 1024 * 1024;

/** The versions that were saved or replaced, in a folder of the user's for each project. */
export class Backups {
  constructor(private readonly root: string) {}

  /** Their times in milliseconds, the newest first. */
  async list(project: string): Promise<number[]> {
    const names = await readdir(this.folderOf(project)).catch(() => []);
    return names
      .flatMap((name) => (/^\d+\.json$/.test(name) ? parseInt(name) : []))
      .sort((a, b) => b - a);
  }

  async read(project: string, time: number): Promise<string> {
    return (await readTextFile(this.pathOf(project, time))).text;
  }

  /** Does nothing if this is the newest backup already. */
  async add(project: string, bytes: Buffer): Promise<void> {
    const [newest = 0] = await this.list(project);
    const kept = await readFile(this.pathOf(project, newest)).catch(() => undefined);
    if (kept?.equals(bytes)) return;
    await mkdir(this.folderOf(project), { recursive: true });
    await replaceFile(this.pathOf(project, Math.max(Date.now(), newest + 1)), bytes);
    await this.removeOldest(project).catch(() => undefined);
  }

  /** For a project that is known by another path from now on. */
  async copy(from: string, to: string): Promise<void> {
    for (const time of await this.list(from)) {
      await mkdir(this.folderOf(to), { recursive: true });
      await replaceFile(this.pathOf(to, time), await readFile(this.pathOf(from, time)));
    }
  }

  private async removeOldest(project: string): Promise<void> {
    let bytes = 0;
    for (const [newer, time] of (await this.list(project)).entries()) {
      bytes += (await stat(this.pathOf(project, time))).size;
      if (newer >= MOST || (newer >= FEWEST && bytes > MOST_BYTES))
        await rm(this.pathOf(project, time));
    }
  }

  private folderOf(project: string): string {
    return join(this.root, `${basename(project).slice(0, 50)}-${revisionOf(project).slice(0, 12)}`);
  }

  private pathOf(project: string, time: number): string {
    return join(this.folderOf(project), `${time}.json`);
  }
}
