/**
 * A build step: packs what Export puts into each engine's games. electron-builder would
 * drop loose files of some kinds, such as .d.ts.
 */
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { mapValues, pick, pickBy } from 'remeda';
import type { Engine } from '../../schemas/format/export.js';
import { packPath } from '../files/packed-runtimes.js';

type Files = Record<string, Buffer>;

/** What the compilers and editors leave behind. */
const LEFTOVER = /(^|\/)(\.|(bin|obj)\/)|~$/;

function filesIn(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !LEFTOVER.test(path) && statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path))]));
}

/** With a package.json, so that it can be installed under the imports that the npm package has. */
function javascript(): Files {
  const parts = { './runtime': 'brain', './senses': 'senses', './link': 'link' };
  const built = Object.values(parts).flatMap((part) =>
    Object.keys(filesIn(`runtime/${part}`))
      .filter((path) => /(?<!\.d)\.ts$/.test(path))
      .flatMap((path) => ['.js', '.d.ts'].map((ending) => `${part}/${path.slice(0, -3)}${ending}`)),
  );
  const own = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, unknown>;
  const description = {
    ...pick(own, ['name', 'version', 'license', 'type']),
    private: true,
    exports: mapValues(parts, (part) => `./${part}/index.js`),
  };
  return {
    'package.json': Buffer.from(`${JSON.stringify(description, null, 2)}\n`),
    LICENSE: readFileSync('LICENSE'),
    ...Object.fromEntries(built.map((path) => [path, readFileSync(`dist/lib/runtime/${path}`)])),
  };
}

/** The game's own project compiles these, with its own settings and its own .NET's annotations. */
function csharp(): Files {
  const head = '#nullable enable annotations\n#nullable disable warnings\n';
  const sources = pickBy(filesIn('runtime/csharp/Runtime'), (_, path) => path.endsWith('.cs'));
  return {
    'LICENSE.md': readFileSync('runtime/csharp/LICENSE.md'),
    ...mapValues(sources as Files, (bytes) => Buffer.from(head + bytes.toString())),
  };
}

const RUNTIMES: Record<Engine, Files> = {
  godot: filesIn('runtime/godot/addons/switchpoint'),
  // Unity needs no .csproj, and its games keep those out of git.
  unity: pickBy(filesIn('runtime/csharp'), (_, path) => !path.includes('.csproj')) as Files,
  javascript: javascript(),
  csharp: csharp(),
};

for (const [engine, files] of Object.entries(RUNTIMES)) {
  const path = packPath(engine as Engine);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zipSync(files));
}
