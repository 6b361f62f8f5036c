import fs from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode } from '../system/errors.js';

/** Where a write to this path lands, also through a link to a file that is not there yet. */
export async function realPath(given: string): Promise<string> {
  try {
    return await fs.realpath(given);
  } catch (error) {
    // A loop of links has another code, so the search below ends.
    if (errorCode(error) !== 'ENOENT' || !given.endsWith(basename(given) || sep)) throw error;
  }
  const folder = await fs.realpath(dirname(given));
  const target = await fs.readlink(given).catch(() => undefined);
  if (target === undefined) return join(folder, basename(given));
  return realPath(isAbsolute(target) ? target : folder + sep + target);
}

/** Equal for two names of one file. The usual disks of Windows and macOS ignore case. */
export async function identityOf(given: string): Promise<string> {
  const path = await realPath(given).catch(() => given);
  return ['win32', 'darwin'].includes(process.platform) ? path.normalize().toLowerCase() : path;
}

export async function isSameFile(one: string, other: string): Promise<boolean> {
  return (await identityOf(one)) === (await identityOf(other));
}

/** A path typed on Windows has backslashes wherever it is read. */
export function pathFrom(folder: string, path: string): string {
  return resolve(folder, path.replaceAll('\\', '/'));
}

/** As a project stores it. */
export function wayTo(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/') || '.';
}

/** The first link on the way down from a folder, as a path from that folder. */
export async function linkOnWay(folder: string, path: string): Promise<string | undefined> {
  const names = path.split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    const part = names.slice(0, depth).join('/');
    const status = await fs.lstat(join(folder, part)).catch(() => undefined);
    if (!status) break;
    if (status.isSymbolicLink()) return part;
  }
  return undefined;
}

/** A link counts, even one that leads nowhere. */
export async function isTaken(path: string): Promise<boolean> {
  return (await fs.lstat(path).catch(() => undefined)) !== undefined;
}
