import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTREMES } from '../bench/sizes/extremes.mjs';
import { dotnet } from './dotnet.mjs';

/** Plays the enormous brains with the suite's player, which must have been built, in a 1 GB heap. */
export function runExtremes(suite) {
  const folder = join(suite, 'extremes');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'cases.json'), JSON.stringify(EXTREMES));
  const heap = { DOTNET_GCHeapHardLimit: (2 ** 30).toString(16) };
  const { ok, output } = dotnet(['out/Suite.dll', folder], suite, heap);
  assert.ok(ok, output);
  return output.split(/\r?\n/)[0];
}
