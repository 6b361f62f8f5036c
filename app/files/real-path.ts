import fs from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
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
