/** write-file-atomic is not used, because it takes the short write of a nearly full disk for success. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const SUFFIX = '.saving';
const ABANDONED_MS = 60_000;

/** What a save that was killed left behind. */
async function removeLeftovers(folder: string, prefix: string): Promise<void> {
  for (const name of await fs.readdir(folder)) {
    if (!name.startsWith(prefix) || !name.endsWith(SUFFIX)) continue;
    if (Date.now() - (await fs.stat(join(folder, name))).mtimeMs > ABANDONED_MS)
      await fs.rm(join(folder, name));
  }
}

export async function replaceFile(given: string, bytes: Buffer): Promise<void> {
  const old = await fs.stat(given).catch(() => undefined);
  // Renaming would replace a device, such as /dev/stdout, and fail late on a folder.
  if (old && !old.isFile()) return fs.writeFile(given, bytes);
  const path = old ? await fs.realpath(given) : given;
  // It would also replace a read-only file, which version control locks on purpose.
  if (old) await fs.access(path, fs.constants.W_OK);
  if (old && (old.mode & 0o222) === 0) throw Object.assign(new Error(), { code: 'EACCES' });

  const [folder, prefix] = [dirname(path), `.${basename(path).slice(0, 50)}.`];
  const temporary = join(folder, prefix + randomUUID().slice(0, 8) + SUFFIX);
  try {
    await fs.writeFile(temporary, bytes, { flag: 'wx', flush: true });
    if (old) await fs.chmod(temporary, old.mode).catch(() => undefined);
    await fs.rename(temporary, path);
  } finally {
    await fs.rm(temporary, { force: true }).catch(() => undefined);
  }
  await removeLeftovers(folder, prefix).catch(() => undefined);
}
