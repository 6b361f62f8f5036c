import { readFile, stat } from 'node:fs/promises';
import { MAX_FILE_BYTES } from '../../schemas/files/decode.js';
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
      if (this.seen.get(path)?.stamp !== stamp) {
        const revision = revisionOf(status.size > MAX_FILE_BYTES ? stamp : await readFile(path));
        this.seen.set(path, { stamp, revision });
      }
      return this.seen.get(path)!.revision;
    } catch {
      return GONE;
    }
  }
}
