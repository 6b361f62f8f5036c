import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { errorCode } from '../system/errors.js';

/** A lock that nobody has touched for this long was left by a save that was killed. */
const STALE_MS = 5000;
const RETRY_MS = 25;

// The library would end the process on this signal. Node ignores it, so that the write fails and says why.
process.on('SIGXFSZ', () => undefined);

type Release = () => Promise<void>;

async function lockPathOf(file: string): Promise<string> {
  const path = await realpath(file).catch(() => file);
  return join(dirname(path), `.${basename(path).slice(0, 50)}.lock`);
}

/** Returns nothing if the lock cannot be taken, since that must not prevent saving. */
async function acquire(path: string): Promise<Release | undefined> {
  const options = {
    lockfilePath: path,
    realpath: false,
    stale: STALE_MS,
    onCompromised: () => undefined,
  };
  for (let waited = 0; waited < 3 * STALE_MS; waited += RETRY_MS) {
    try {
      return await lockfile.lock(path, options);
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') break;
    }
    await sleep(RETRY_MS);
  }
  return undefined;
}

/**
 * Locks files against other Switchpoint processes, so that none writes between our check and our
 * write. All lock in the same order, so that no two wait for each other.
 */
export async function whileLocked<Result>(
  paths: string | string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const releases: (Release | undefined)[] = [];
  for (const lock of new Set((await Promise.all([paths].flat().map(lockPathOf))).sort()))
    releases.push(await acquire(lock));
  try {
    return await work();
  } finally {
    for (const release of releases) await release?.().catch(() => undefined);
  }
}
