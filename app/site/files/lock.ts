import type * as desktop from '../../files/lock.js';

/** One lock for all files and all tabs, since two tabs may know one file by different paths. */
export const whileLocked: typeof desktop.whileLocked = async (_paths, work) =>
  await navigator.locks.request('switchpoint.save', work);
