import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const CHECKSUMS = 'SHA256SUMS';

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** The files that one version of the format froze. Each is named PROJECT[.MORE].KIND.json. */
export function frozenFolder(version) {
  const pathOf = (name) =>
    fileURLToPath(new URL(`../versions/${version}/${name}`, import.meta.url));
  const names = () =>
    readdirSync(pathOf(''))
      .filter((name) => name.endsWith('.json'))
      .sort();
  const text = (name) => readFileSync(pathOf(name), 'utf8');
  return {
    pathOf,
    text,
    json: (name) => JSON.parse(text(name)),
    ofKind: (kind) => names().filter((name) => name.endsWith(`.${kind}.json`)),
    /** As `sha256sum` prints them. */
    checksums: () =>
      names()
        .map((name) => `${sha256(readFileSync(pathOf(name)))}  ${name}\n`)
        .join(''),
  };
}

export const brainOf = (name) => `${name.split('.')[0]}.brain.json`;
export const expectedOf = (name) => name.replace(/json$/, 'expected.json');
