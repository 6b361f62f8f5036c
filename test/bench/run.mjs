// `npm run bench` runs every part, and `npm run bench -- runtime sandbox` those named.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

/** These drive the real app, as the end-to-end tests do. */
function inElectron(...files) {
  const runner = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const config = fileURLToPath(new URL('editor/playwright.config.ts', import.meta.url));
  execFileSync(process.execPath, [runner, 'test', '--config', config, ...files], {
    stdio: 'inherit',
  });
}

const PARTS = {
  runtime: async () => (await import('./runtime/index.mjs')).benchRuntime(),
  godot: async () => (await import('./godot/index.mjs')).benchGodot(),
  sandbox: async () => (await import('./sandbox/crowd.mjs')).benchCrowd(),
  walls: async () => (await import('./sandbox/walls.mjs')).benchWalls(),
  sizes: async () => (await import('./sizes/index.mjs')).benchSizes(),
  merge: async () => (await import('./merge.mjs')).benchMerge(),
  fit: async () => (await import('./fit.mjs')).benchFit(),
  csharp: async () => (await import('./csharp/index.mjs')).benchCsharp(),
  trees: () => inElectron('large-trees', 'edits', 'opening'),
  editor: () => inElectron('tuning', 'sizes.bench', 'walls'),
  memory: () => inElectron('memory'),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(
  `${availableParallelism()} × ${cpus()[0].model}, ${process.platform}, Node ${process.version}`,
);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
