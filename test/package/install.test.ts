import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { examplePath } from '../support/examples.js';
import { expectRuntimeIn, makeGame } from '../support/games.js';

const ROOT = resolve(import.meta.dirname, '../..');
const GUIDE = readFileSync(join(ROOT, 'docs/javascript.md'), 'utf8');
const FIGURES = readFileSync(join(ROOT, 'docs/performance.md'), 'utf8');
const outside = mkdtempSync(join(tmpdir(), 'switchpoint-'));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

// A game's shell has none of the settings that npm gives to this package's scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  packed() {
    run(`npm pack --pack-destination "${outside}"`, ROOT);
    return join(
      outside,
      `switchpoint-${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}.tgz`,
    );
  },
  git: () => `git+${pathToFileURL(ROOT).href}#${run('git rev-parse HEAD', ROOT).trim()}`,
};

describe.each(Object.keys(SOURCES))('installed %s', (source) => {
  const game = join(outside, source);
  const installed = join(game, 'node_modules/switchpoint');
  const compile = (code, cwd = game) => {
    writeFileSync(join(cwd, 'game.ts'), code);
    const flags = `game.ts --strict --module nodenext --types node --typeRoots ${join(ROOT, 'node_modules/@types')}`;
    return spawnSync(join(ROOT, 'node_modules/.bin/tsc'), flags.split(' '), {
      cwd,
      encoding: 'utf8',
    }).stdout;
  };

  beforeAll(() => {
    mkdirSync(game);
    writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
    copyFileSync(examplePath('fighter'), join(game, 'fighter.switchpoint.json'));
    run(`npm install --no-audit --no-fund "${SOURCES[source]()}"`, game);
  });

  test('it brings nothing of the editor', () => {
    const names = Object.keys(
      JSON.parse(readFileSync(join(game, 'package-lock.json'), 'utf8')).packages,
    );
    expect(names).toContain('node_modules/switchpoint');
    expect(names.filter((name) => /electron|react|monaco/.test(name))).toEqual([]);
    expect(existsSync(join(installed, 'renderer'))).toBe(false);
  });

  test("the guide's commands and code run, and its mistakes do not compile", () => {
    for (const command of GUIDE.match(/^npx switchpoint .*/gm))
      run(command.replace('npx', 'npx --no'), game);
    const [, code] = /```ts\n(.*?)```/s.exec(GUIDE);
    expect(compile(code)).toBe('');
    const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
    expect(run('node game.js', game).trim().split('\n')).toEqual(promised);
    expect(compile(code.replace("'health'", "'helth'"))).toContain('"helth"');
    expect(compile(code.replace(/ +heal: .*\n/, ''))).toMatch(/heal.* is missing/);
    expect(compile(code.replace("'health', 0.3", "'health', true"))).toContain(
      "'boolean' is not assignable",
    );
  });

  test.each(['godot', 'unity'])('it puts the whole runtime into a game for %s', (engine) => {
    const folder = makeGame(game, engine);
    const command = `npx --no switchpoint export fighter.switchpoint.json --${engine} "${folder}"`;
    expect(run(command, game)).toContain('Added the');
    expectRuntimeIn(folder, engine);
  });

  test("a JavaScript game installs its exported runtime, and the guide's code compiles and runs", () => {
    const web = join(outside, `${source}-web`);
    const settings = {
      engine: 'javascript',
      game: '.',
      file: 'fighter.brain.json',
      typescript: 'fighter.brain.ts',
    };
    const project = join(web, 'fighter.switchpoint.json');
    mkdirSync(web);
    writeFileSync(join(web, 'package.json'), '{ "type": "module" }');
    writeFileSync(
      project,
      JSON.stringify({
        ...JSON.parse(readFileSync(examplePath('fighter'), 'utf8')),
        export: settings,
      }),
    );
    run(`npx --no switchpoint export "${project}" --remembered`, game);
    run(/`(npm install \.\/vendor.*?)`/.exec(GUIDE)[1] + ' --no-audit --no-fund', web);
    const [, code] = /```ts\n(.*?)```/s.exec(GUIDE);
    expect(compile(code, web)).toBe('');
    expect(run('node game.js', web)).toContain('saved orc takes cover');
    expect(compile(code.replace("'health'", "'helth'"), web)).toContain('"helth"');
  });

  test('events, handles and groups have types', () => {
    const blackboard = { hit: { type: 'event' }, alarm: { type: 'boolean', shared: true } };
    writeFileSync(
      join(game, 'grunt.switchpoint.json'),
      JSON.stringify({ format: 'switchpoint-project', version: 2, name: 'Grunt', blackboard }),
    );
    run(
      'npx --no switchpoint export grunt.switchpoint.json -o grunt.brain.json --typescript grunt.brain.ts',
      game,
    );
    const code = `import { readFileSync } from 'node:fs';
      import { createGroup, loadBrain } from 'switchpoint/runtime';
      import type { GruntBrain } from './grunt.brain.js';
      const brain = loadBrain<unknown, GruntBrain>(readFileSync('grunt.brain.json', 'utf8'), {});
      const [group, alarm] = [createGroup(), brain.key('alarm')];
      const agent = brain.createAgent({ group });
      agent.set(alarm, true);
      agent.send('hit');
      agent.tick(1);
      const isHit: boolean = agent.get(brain.key('hit'));
      console.log(isHit, group.get(alarm));`;
    expect(compile(code)).toBe('');
    expect(run('node game.js', game)).toBe('true true\n');
    expect(compile(code.replace('alarm, true', 'alarm, 1'))).toContain(
      "'number' is not assignable",
    );
    expect(compile(code.replace("send('hit')", "send('alarm')"))).toContain('"alarm"');
    expect(compile(code.replace('set(alarm', "set('hit'"))).toContain('"hit"');
  });

  test('the senses have types, and the single file stands alone', () => {
    copyFileSync(join(installed, 'dist/runtime.min.js'), join(game, 'alone.js'));
    expect(
      compile("import { Senses } from 'switchpoint/senses'; const wrong: number = Senses;"),
    ).toContain("not assignable to type 'number'");
    writeFileSync(
      join(game, 'small.js'),
      `import { readFileSync } from 'node:fs';
      import { Senses } from 'switchpoint/senses';
      import { loadBrain } from './alone.js';
      const actions = Object.fromEntries(['attack', 'takeCover', 'heal', 'patrol'].map((name) => [name, () => 'running']));
      console.log(typeof Senses, loadBrain(readFileSync('fighter.switchpoint.json', 'utf8'), { actions }).createAgent().decide('combat'));`,
    );
    expect(run('node small.js', game)).toBe('function attack\n');
    const [, stated] = /is ([\d.]+) kB gzipped/.exec(FIGURES);
    expect(gzipSync(readFileSync(join(game, 'alone.js')), { level: 9 }).length / 1000).toBeCloseTo(
      Number(stated),
      0,
    );
  });

  test('switchpoint edit serves the editor', async () => {
    const server = spawn(
      join(game, 'node_modules/.bin/switchpoint'),
      ['edit', 'fighter.switchpoint.json'],
      { cwd: game },
    );
    onTestFinished(() => void server.kill());
    const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).status).toBe(200);
  });
});
