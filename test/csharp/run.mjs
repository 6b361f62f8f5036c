// Runs everything in C#, in a temporary copy: node test/csharp/run.mjs [FOLDER_OF_MORE_CASES...]
// SWITCHPOINT_LIB names the compiled TypeScript, if it is not in dist/lib.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, DOTNET, dotnet, MONO, runOn } from './dotnet.mjs';
import { runExtremes } from './extremes.mjs';
import { checkLink, silentPort } from './link.mjs';
import { writeNumbers } from './numbers.mjs';
import { emptyBrain, everywhereBrain, ODD_NAMES, oddBrain } from './odd-names.mjs';
import { checkSensesGuide } from './senses-guide.mjs';
import { squadBrain } from './squad.mjs';
import { expectedMetas, PACKAGE, visiblePaths } from './unity-metas.mjs';
import { checkExportedGames } from './exported.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const LIB = resolve(process.env.SWITCHPOINT_LIB ?? join(ROOT, 'dist/lib'));
const CLI = join(LIB, 'app/cli/bin.js');
const copy = mkdtempSync(join(tmpdir(), 'switchpoint-csharp-'));
const suite = join(copy, 'test/csharp/Suite');
const monoSuite = join(copy, 'test/csharp/MonoSuite');
const game = join(copy, 'test/csharp/Game');
const more = process.argv.slice(2).map((folder) => resolve(folder));

const read = (...path) => readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n');
const fromLib = (path) => import(pathToFileURL(join(LIB, path)).href);
const runNode = (...args) => execFileSync(process.execPath, args, { cwd: game, encoding: 'utf8' });
const play = (...args) => succeed(dotnet(['out/Game.dll', ...args], game)).split(/\r?\n/);

function succeed({ ok, output }) {
  assert.ok(ok, output);
  return output.trimEnd();
}

function prepare() {
  assert.ok(existsSync(CLI), `There is no ${CLI}. Run npm run test:csharp, which builds it.`);
  const filter = (path) => !path.endsWith('.build');
  for (const folder of ['runtime/csharp', 'test/csharp', 'test/schemas/versions'])
    cpSync(join(ROOT, folder), join(copy, folder), { recursive: true, filter });
  cpSync(join(ROOT, 'test/csharp/nuget.config'), join(copy, 'nuget.config'));
  writeNumbers(join(copy, 'test/csharp'));
}

function runSuite(runtime, folder) {
  const cases = ['worked', 'generated', 'senses/worked', 'senses/generated'].map((name) =>
    join(ROOT, 'test/conformance', name),
  );
  succeed(build(folder));
  console.log(succeed(runOn(runtime, ['out/Suite.dll', ...cases, ...more], folder)));
}

function checkPackage() {
  const built = join(copy, 'runtime/csharp');
  succeed(dotnet(['build', '--disable-build-servers', '-warnaserror'], built));
  assert.deepEqual(visiblePaths(built).sort(), visiblePaths(PACKAGE).sort());
  const metas = visiblePaths(PACKAGE).filter((path) => path.endsWith('.meta'));
  const found = new Map(metas.map((path) => [path, read(PACKAGE, path)]));
  assert.deepEqual(found, expectedMetas(PACKAGE), 'Run node test/csharp/unity-metas.mjs');
}

function checkGodotRelease() {
  const ask = ['msbuild', '-p:Configuration=ExportRelease', '-getProperty:Optimize'];
  assert.equal(succeed(dotnet([...ask, '-nodeReuse:false'], join(copy, 'runtime/csharp'))), 'true');
}

/** A block that declares no class is a run of statements; those make up one method, in order. */
async function writeGuide() {
  const blocks = [...read(ROOT, 'docs/csharp.md').matchAll(/```csharp\n(.*?)```/gs)];
  const lines = [];
  for (const [index, [, code]] of blocks.entries()) {
    if (/^public .*class /m.test(code)) writeFileSync(join(game, `Guide${index}.cs`), code);
    else lines.push(...code.split('\n'));
  }
  const isUsing = (line) => /^using [\w.]+;/.test(line);
  const usings = [...new Set(lines.filter(isUsing))].join('\n');
  // An editor may be listening on the usual port.
  const body = lines
    .filter((line) => !isUsing(line))
    .join('\n')
    .replace('7417', await silentPort());
  const method = `public static void Run() {\n${body}\n}`;
  writeFileSync(join(game, 'Guide.cs'), `${usings}\nstatic class Guide { ${method} }\n`);
}

async function buildGame() {
  for (const name of ['fighter', 'guard']) {
    const project = join(ROOT, `examples/${name}.switchpoint.json`);
    runNode(CLI, 'export', project, '-o', `${name}.brain.json`, '--csharp', `${name}.cs`);
  }
  const { csharpBindings } = await fromLib('schemas/export/bindings/csharp.js');
  for (const [name, brain] of Object.entries({ oddBrain, everywhereBrain, emptyBrain, squadBrain }))
    writeFileSync(join(game, `${name}.cs`), csharpBindings(brain));
  writeFileSync(join(game, 'odd.brain.json'), JSON.stringify(oddBrain));
  writeFileSync(join(game, 'squad.brain.json'), JSON.stringify(squadBrain));
  await writeGuide();
  succeed(build(game));
}

async function runExamples() {
  assert.deepEqual(play('fighter'), ['attack', 'attack', 'takeCover', 'heal']);
  const { loadBrain } = await fromLib('runtime/brain/index.js');
  const history = ['patrol', 'chase', 'attack', 'search', 'flee'];
  const actions = Object.fromEntries(history.map((name) => [name, () => 'running']));
  for (const tree of ['priorities', 'states']) {
    const printed = play('guard', tree);
    const snapshot = printed.pop();
    assert.deepEqual(printed, history);
    const agent = loadBrain(read(game, 'guard.brain.json'), { actions }).createAgent({ tree });
    agent.restore(JSON.parse(snapshot));
    assert.equal(JSON.stringify(agent.save()), snapshot);
  }
}

async function runSquad() {
  const printed = play('fight');
  const snapshots = printed.splice(-3);
  assert.deepEqual(printed, ['A attacks 7', 'B circles', 'A staggers True', 'B attacks 7']);

  const { createGroup, loadBrain } = await fromLib('runtime/brain/index.js');
  const calls = [];
  const running = (name) => [name, ({ self }) => (calls.push(`${self} ${name}`), 'running')];
  const actions = Object.fromEntries(Object.keys(squadBrain.actions).map(running));
  const [brain, group] = [loadBrain(squadBrain, { actions }), createGroup()];
  const grunts = ['A', 'B'].map((self) => brain.createAgent({ self, group }));
  const saves = () => [group, ...grunts].map((each) => JSON.stringify(each.save()));
  for (const [at, each] of [group, ...grunts].entries())
    assert.deepEqual(each.restore(JSON.parse(snapshots[at])), []);
  assert.deepEqual(saves(), snapshots);
  for (const grunt of grunts) grunt.tick(1);
  assert.deepEqual(calls, ['A circle', 'B attack']);

  grunts[1].send('hit');
  writeFileSync(join(game, 'squad.saves'), saves().join('\n'));
  assert.deepEqual(play('resume', 'squad.saves'), ['A circles', 'B staggers True']);
}

function runOddNames() {
  const units = (name) => name.split('').map((unit) => unit.charCodeAt(0));
  const calls = ['start', 'go 3 2 True 0', 'halt', 'start', 'go 3 2 True 0'];
  assert.deepEqual(play('names'), [...ODD_NAMES.map((name) => units(name).join()), ...calls]);
}

function runGuide() {
  const promised = [...read(game, 'Guide.cs').matchAll(/\/\/ Prints: (.*)/g)];
  assert.deepEqual(
    play('guide'),
    promised.map(([, line]) => line),
  );
  const history = ['attack', 'take cover', 'heal', 'stop healing'];
  assert.deepEqual(play('godot'), history);
  assert.deepEqual(play('unity'), ['patrol', ...history]);
}

function expectCompileError(sound, mistaken, error, name = 'Examples.cs') {
  const file = join(game, name);
  const source = read(file);
  writeFileSync(file, source.replace(sound, mistaken));
  const { ok, output } = build(game);
  writeFileSync(file, source);
  assert.ok(!ok, 'The mistake compiled.');
  assert.match(output, error);
}

const CHECKS = {
  'The runtime passes the suite': () => runSuite(DOTNET, suite),
  "The live link says what TypeScript's does": () => checkLink(DOTNET, suite, more),
  'The runtime passes the suite on Mono': () => runSuite(MONO, monoSuite),
  'The live link says the same on Mono': () => checkLink(MONO, monoSuite, more),
  'Enormous brains load or are refused in a heap of 1 GB': () => console.log(runExtremes(suite)),
  'The package has its .meta files, and a build adds nothing that Unity sees': checkPackage,
  'The package holds its licence': () =>
    assert.equal(read(PACKAGE, 'LICENSE.md'), read(ROOT, 'LICENSE')),
  'What Export puts into a Unity game, and into another, compiles and runs': () =>
    checkExportedGames(copy, LIB),
  "Godot's release export is optimised": checkGodotRelease,
  'Generated bindings and the guide compile': buildGame,
  'The exported fighter and guard run, and TypeScript reads their snapshots': runExamples,
  'A squad takes turns, and its snapshots pass both ways': runSquad,
  'Odd names reach the runtime unchanged': runOddNames,
  "The guide's code runs, with mocks for the engines": runGuide,
  "The senses page's code runs": () => checkSensesGuide(copy),
  'A misspelt key does not compile': () =>
    expectCompileError('Keys.Health', 'Keys.Helth', /error CS0117.*'Helth'/),
  'A value of the wrong type does not compile': () =>
    expectCompileError('Keys.Health, health', 'Keys.Health, "full"', /error CS(0411|1503)/),
  'Setting an event does not compile': () =>
    expectCompileError(
      'Send(SquadBrain.Keys.Hit',
      'Set(SquadBrain.Keys.Hit, true',
      /error CS(0411|1503)/,
      'Squad.cs',
    ),
  'A missing action does not compile': () =>
    expectCompileError(/.*TickHeal.*/, '', /error CS0535.*TickHeal/),
};

try {
  prepare();
  for (const [title, check] of Object.entries(CHECKS)) {
    await check();
    console.log(`ok: ${title}`);
  }
} catch (error) {
  console.error(error instanceof assert.AssertionError ? error.stack : String(error));
  process.exitCode = 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}
