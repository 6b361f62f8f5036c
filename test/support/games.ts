/** Empty games, and what an export must have put into them. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const RUNTIMES = {
  godot: { source: 'runtime/godot/addons/switchpoint', installed: 'addons/switchpoint' },
  unity: { source: 'runtime/csharp', installed: 'Packages/com.switchpoint.runtime' },
};

export function makeGame(parent, engine) {
  const game = join(parent, `My ${engine} game`);
  mkdirSync(game);
  if (engine === 'godot') writeFileSync(join(game, 'project.godot'), 'config_version=5\n');
  else for (const name of ['Assets', 'ProjectSettings']) mkdirSync(join(game, name));
  return game;
}

/** It holds each file that git keeps of the runtime, its own list, and nothing else. */
export function expectRuntimeIn(game, engine) {
  const [source, installed] = [
    join(ROOT, RUNTIMES[engine].source),
    join(game, RUNTIMES[engine].installed),
  ];
  const listed = execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], {
    cwd: source,
    encoding: 'utf8',
  });
  const wanted = listed.split('\0').filter((path) => path && !/\.gitignore|\.csproj/.test(path));
  const found = readdirSync(installed, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(installed, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
  assert.deepEqual(found.sort(), ['.switchpoint-files.json', ...wanted].sort());
  for (const path of wanted)
    assert.ok(readFileSync(join(installed, path)).equals(readFileSync(join(source, path))), path);
}
