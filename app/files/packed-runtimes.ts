/** The runtimes that the build packs, for Export to put into games. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Engine } from '../../schemas/format/export.js';

export interface PackedRuntime {
  version: string;
  /** By their paths in the runtime's folder. */
  files: Map<string, Buffer>;
}

/** By its own name, a package is found from the sources, from dist and inside the app's archive. */
const packageFile = (): string =>
  createRequire(import.meta.url).resolve('switchpoint/package.json');

export const packPath = (engine: Engine): string =>
  join(dirname(packageFile()), 'dist/engines', `${engine}.zip`);

export async function readPackedRuntime(engine: Engine): Promise<PackedRuntime> {
  const { version } = JSON.parse(await readFile(packageFile(), 'utf8')) as { version: string };
  const entries = Object.entries(unzipSync(await readFile(packPath(engine))));
  return { version, files: new Map(entries.map(([path, bytes]) => [path, Buffer.from(bytes)])) };
}
