import { unzipSync } from 'fflate';
import type { Engine } from '../../../schemas/format/export.js';
import type * as desktop from '../../files/packed-runtimes.js';

/** The build fills this in. The packs lie beside the worker. */
declare const PACKED: { version: string; names: Record<Engine, string> };

export const readPackedRuntime: typeof desktop.readPackedRuntime = async (engine) => {
  const response = await fetch(PACKED.names[engine]).catch(() => undefined);
  if (!response?.ok) throw new Error('It could not be fetched. Go online, and export again.');
  const entries = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return {
    version: PACKED.version,
    files: new Map(entries.map(([path, bytes]) => [path, Buffer.from(bytes)])),
  };
};
