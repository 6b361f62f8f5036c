import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { replaceFile } from './replace-file.js';
import { readTextFile, revisionOf } from './text-files.js';

const MOST = 10;

/** What each save replaced, in a folder of the user's for each project. */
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

  async add(project: string, bytes: Buffer): Promise<void> {
    const times = await this.list(project);
    await mkdir(this.folderOf(project), { recursive: true });
    await replaceFile(this.pathOf(project, Math.max(Date.now(), (times[0] ?? 0) + 1)), bytes);
    for (const time of times.slice(MOST - 1)) await rm(this.pathOf(project, time), { force: true });
  }

  private folderOf(project: string): string {
    return join(this.root, `${basename(project).slice(0, 50)}-${revisionOf(project).slice(0, 12)}`);
  }

  private pathOf(project: string, time: number): string {
    return join(this.folderOf(project), `${time}.json`);
  }
}
