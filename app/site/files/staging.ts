/** A browser writes to a file of its own, and puts that in place when the stream is closed. */
import type * as desktop from '../../files/staging.js';
import { errorCode } from '../../system/errors.js';
import { rm } from '../node/fs.js';
import { contentOf, fileAt, rethrow } from '../node/handles.js';

async function prepare(
  path: string,
  content: BufferSource,
  cleanUps: desktop.CleanUp[],
): Promise<() => Promise<void>> {
  const stream = await (await fileAt(path, true)).createWritable().catch(rethrow);
  // First, since a file with an open stream cannot be removed.
  cleanUps.unshift(() => stream.abort());
  await stream.write(content).catch(rethrow);
  return () => stream.close().catch(rethrow);
}

export const stage: typeof desktop.stage = async ({ path, bytes }, needsUndo, cleanUps) => {
  const old = await contentOf(path).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
  });
  const previous = old && needsUndo ? await old.arrayBuffer() : undefined;
  const undo = async (): Promise<void> =>
    previous ? (await prepare(path, previous, cleanUps))() : rm(path);
  if (bytes === null) return { commit: () => rm(path), undo };

  let isWritten = false;
  // A new file is there, and empty, from the moment that it has a handle.
  if (!old) cleanUps.push(async () => (isWritten ? undefined : rm(path)));
  const close = await prepare(path, bytes as Buffer<ArrayBuffer>, cleanUps);
  return {
    async commit() {
      await close();
      isWritten = true;
    },
    undo,
  };
};
