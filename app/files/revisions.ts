import { readFile, stat } from 'node:fs/promises';
import { GONE } from '../../schemas/host/host.js';
import { revisionOf } from './text-files.js';

/** They are asked for often, so a file is read only when its size or times have changed. */
export class Revisions {
  private readonly seen = new Map<string, { stamp: string; revision: string }>();

  async of(path: string): Promise<string> {
    try {
      const status = await stat(path);
      // Reading a pipe or a device might never end.
      if (!status.isFile()) return GONE;
      const stamp = [status.ino, status.size, status.mtimeMs, status.ctimeMs].join();
      if (this.seen.get(path)?.stamp !== stamp)
        this.seen.set(path, { stamp, revision: revisionOf(await readFile(path)) });
      return this.seen.get(path)!.revision;
    } catch {
      return GONE;
    }
  }
}
