// Gives each script of the addon a .uid file, and removes those whose script is gone. Run it after
// adding, moving or removing one. Without them, each game would know the addon by other ids.
import { createHash } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADDON } from './godot.mjs';

/** Godot writes an id in these digits. Twelve of them stay within its 63 bits. */
const DIGITS = 'abcdefghijklmnopqrstuvwxy012345678';

function uidOf(path) {
  const [first, ...rest] = createHash('sha256')
    .update(`switchpoint/${path}`)
    .digest()
    .subarray(0, 12);
  // A leading "a" is a zero, which Godot would drop.
  const digits = [1 + (first % 33), ...rest.map((byte) => byte % 34)];
  return `uid://${digits.map((digit) => DIGITS[digit]).join('')}\n`;
}

export function uidChanges() {
  const paths = readdirSync(ADDON, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const wanted = paths.filter((path) => path.endsWith('.gd')).map((path) => `${path}.uid`);
  return {
    missing: wanted.filter((path) => !paths.includes(path)),
    stray: paths.filter((path) => path.endsWith('.uid') && !wanted.includes(path)),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { missing, stray } = uidChanges();
  for (const path of missing) writeFileSync(join(ADDON, path), uidOf(path));
  for (const path of stray) rmSync(join(ADDON, path));
}
