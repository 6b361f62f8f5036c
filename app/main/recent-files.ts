import { existsSync } from 'node:fs';
import { z } from 'zod';
import { readTextFile, writeTextFile } from '../files/text-files.js';

const MOST = 8;

/** The projects last opened or saved, newest first. Losing this list must never stop any work. */
export class RecentFiles {
  constructor(private readonly store: string) {}

  async list(): Promise<string[]> {
    try {
      const { text } = await readTextFile(this.store);
      return z
        .array(z.string())
        .parse(JSON.parse(text))
        .filter((path) => existsSync(path));
    } catch {
      return [];
    }
  }

  async add(path: string): Promise<void> {
    const paths = [...new Set([path, ...(await this.list())])].slice(0, MOST);
    await writeTextFile(this.store, JSON.stringify(paths)).catch(() => undefined);
  }
}
