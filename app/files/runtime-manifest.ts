/** The list that lies with an installed runtime, of what Switchpoint wrote there. */
import { z } from 'zod';
import type { PackedRuntime } from './packed-runtimes.js';
import { revisionOf } from './text-files.js';

/** Godot and Unity both pass over a name that starts with a dot. */
export const MANIFEST = '.switchpoint-files.json';

const FORMAT = 'switchpoint-files';

/** The game may be a stranger's, so no path in its list may lead out of the folder. */
const isPlain = (path: string): boolean =>
  path.split('/').every((name) => /^[^.\\:][^\\:]*$/.test(name));

const schema = z.object({ version: z.string(), files: z.record(z.string(), z.string()) });

export interface Manifest {
  version?: string;
  /** By path. */
  hashes: Map<string, string>;
}

/** Line endings and a byte-order mark do not count, since git and text editors change them. */
export function hashOf(bytes: Buffer): string {
  const text = bytes
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replaceAll('\r\n', '\n');
  return revisionOf(text).slice(0, 16);
}

export function writeManifest({ version, files }: PackedRuntime): Buffer {
  const hashes = Object.fromEntries([...files].map(([path, bytes]) => [path, hashOf(bytes)]));
  return Buffer.from(`${JSON.stringify({ format: FORMAT, version, files: hashes }, null, 2)}\n`);
}

/** One that is damaged, as by a merge, vouches for no file. Undefined if it is not ours at all. */
export function readManifest(bytes: Buffer): Manifest | undefined {
  const text = bytes.toString().trim();
  if (!text.includes(`"${FORMAT}"`)) return undefined;
  try {
    const { version, files } = schema.parse(JSON.parse(text));
    return { version, hashes: new Map(Object.entries(files).filter(([path]) => isPlain(path))) };
  } catch {
    return { hashes: new Map() };
  }
}

/** A release is newer than its own previews, such as 1.0.0-beta. */
export function isNewer(version: string, than: string): boolean {
  const order = (text: string): string =>
    text.replace(/^([\d.]+)(-?)/, (_, release, dash) => `${release}${dash ? 'a' : 'b'}`);
  return order(version).localeCompare(order(than), 'en', { numeric: true }) > 0;
}
