import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readProject } from '../../../schemas/files/read.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import { loadLibraries } from '../../../schemas/libraries/load.js';

export const CHECKSUMS = 'SHA256SUMS';

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

const isLibrary = (name) => name.startsWith('lib/');

/**
 * The files that one version of the format froze. Each is named PROJECT[.MORE].KIND.json, but for
 * the libraries, which are in `lib`.
 */
export function frozenFolder(version) {
  const pathOf = (name) =>
    fileURLToPath(new URL(`../versions/${version}/${name}`, import.meta.url));
  const names = () =>
    readdirSync(pathOf(''), { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => /\.(json|csv)$/.test(name))
      .sort((a, b) => (a < b ? -1 : 1));
  const text = (name) => readFileSync(pathOf(name), 'utf8');
  async function readLibrary(entry, from) {
    const path = posix.join(posix.dirname(from), entry);
    return { path, name: path, text: text(path) };
  }
  return {
    pathOf,
    text,
    json: (name) => JSON.parse(text(name)),
    ofKind: (kind) => names().filter((name) => name.split('.').at(-2) === kind && !isLibrary(name)),
    libraries: () => names().filter(isLibrary),
    /** A project with all that it includes. */
    joined: async (name) =>
      (await loadLibraries(Joined.alone(readProject(text(name)).project), readLibrary)).joined,
    /** As `sha256sum` prints them. */
    checksums: () =>
      names()
        .map((name) => `${sha256(readFileSync(pathOf(name)))}  ${name}\n`)
        .join(''),
  };
}

export const brainOf = (name) => `${name.split('.')[0]}.brain.json`;
export const expectedOf = (name) => name.replace(/json$/, 'expected.json');
