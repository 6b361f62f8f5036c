import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { examplePath, exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const [FIGHTER, GUARD] = ['fighter', 'guard'].map(examplePath);

const json = async (...args) => JSON.parse((await cli(...args, '--json')).out);

function fighterWith(good, changed) {
  const file = join(scratchFolder(), 'changed.switchpoint.json');
  writeFileSync(file, exampleText('fighter').replace(good, changed));
  return file;
}

test('validate passes good files, and lists the problems of the others', async () => {
  expect(await cli('validate', FIGHTER, GUARD)).toEqual({ code: 0, out: 'No problems.', err: '' });
  const file = fighterWith('"action": "patrol"', '"action": "patroll"');
  const message = 'There is no action named "patroll". Did you mean "patrol"?';
  const path = 'trees.main.root.children[1].action';
  expect(await cli('validate', GUARD, file)).toMatchObject({
    code: 1,
    out: `${file}:92:23: error: ${message} (${path})`,
  });
  expect(await json('validate', file, 'missing.json')).toEqual({
    problems: [
      { severity: 'error', message, file, path, line: 92, column: 23 },
      expect.objectContaining({
        file: 'missing.json',
        message: 'Cannot read missing.json. There is no such file.',
      }),
    ],
  });
});

test('validate passes a file that has only warnings', async () => {
  const { code, out } = await cli('validate', fighterWith('"trees": {', '"trees": { "empty": {},'));
  expect([code, out]).toEqual([0, expect.stringContaining('warning: This tree has no nodes')]);
});

test('export writes the same brain to a file as to standard output', async () => {
  const folder = scratchFolder();
  const { out } = await cli('export', GUARD, '--tree', 'states');
  await cli('export', GUARD, '--tree', 'states', '-o', join(folder, 'guard.brain.json'));
  expect(readFileSync(join(folder, 'guard.brain.json'), 'utf8')).toBe(`${out}\n`);
  expect(readdirSync(folder)).toEqual(['guard.brain.json']);
  expect(Object.keys(JSON.parse(out).trees)).toEqual(['states']);
});

test('export refuses a project with errors, a missing folder, and overwriting its input', async () => {
  expect(await cli('export', fighterWith('potions > 0', 'potions >'))).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining(':45:19: error'),
  });
  expect(await cli('export', FIGHTER, '-o', join(scratchFolder(), 'no', 'x.json'))).toMatchObject({
    code: 1,
    err: expect.stringContaining('folder does not exist'),
  });
  const copy = fighterWith('', '');
  expect((await cli('export', copy, '-o', copy)).code).toBe(2);
  expect(readFileSync(copy, 'utf8')).toBe(exampleText('fighter'));
});

test('score gives the scores and the choice', async () => {
  const args = [
    'score',
    FIGHTER,
    '--decision',
    'combat',
    '--set',
    'health=0.3',
    '--set',
    'inCover=true',
  ];
  expect(await json(...args)).toEqual({
    choice: 'heal',
    scores: { attack: expect.closeTo(0.58), cover: 0, heal: 0.7 },
  });
  expect((await cli(...args)).out).toBe('attack  0.58\ncover   0\nheal    0.7\nChoice: heal');
});

test('--variant uses the variant', async () => {
  const file = fighterWith(
    '"brute"',
    '"weak": { "blackboard": { "health": { "default": 0.1 } } }, "brute"',
  );
  expect((await json('score', file, '--decision', 'combat', '--variant', 'weak')).choice).toBe(
    'heal',
  );
});

test('crossovers gives regions, switches each way, and options that never win', async () => {
  const args = [
    'crossovers',
    FIGHTER,
    '--decision',
    'combat',
    '--input',
    'health',
    '--set',
    'inCover=yes',
  ];
  const crossovers = [{ at: 0.375, below: 'heal', above: 'attack' }];
  expect(await json(...args)).toEqual({
    regions: [
      { from: 0, to: 0.375, winner: 'heal' },
      { from: 0.375, to: 1, winner: 'attack' },
    ],
    crossovers,
    rising: crossovers,
    falling: crossovers,
    neverWins: ['cover'],
  });
  expect((await cli(...args)).out).toContain('heal / attack at 0.375\nNever wins: cover');
});

test('simulate prints one line a tick', async () => {
  const args = ['simulate', GUARD, '--scene', 'behind-the-wall', '--ticks', '3'];
  const lines = (await cli(...args, '--json')).out.split('\n').map((line) => JSON.parse(line));
  expect(lines.map(({ tick }) => tick)).toEqual([1, 2, 3]);
  expect(lines[2].agents).toEqual({
    guard: {
      position: [1, 0],
      health: 100,
      state: 'chase',
      action: 'chase',
      blackboard: { health: 100, seesPlayer: true, ticksSeen: 3, distance: 5, suspicious: false },
    },
  });
  expect((await cli(...args)).out).toContain('3  guard at (1.00, 0.00) in chase: chase');
});

test.each([
  [[], 'Usage:'],
  [['frobnicate'], 'unknown command'],
  [['score', FIGHTER], '--decision'],
  [['score', FIGHTER, '--decision', 'combt'], 'Did you mean "combat"?'],
  [['score', FIGHTER, '--decision', 'combat', '--set', 'health=lots'], '"health" must be a number'],
  [['score', FIGHTER, '--decision', 'combat', '--set', 'health'], 'KEY=VALUE'],
  [['score', FIGHTER, '--decision', 'combat', '--variant', 'giant'], 'no variant named "giant"'],
  [['crossovers', FIGHTER, '--decision', 'combat', '--input', 'inCover'], 'number key only'],
  [['simulate', GUARD, '--scene', 'yard', '--ticks', '1'], 'no scene named "yard"'],
  [['simulate', GUARD, '--scene', 'courtyard', '--ticks', '1.5'], 'whole number'],
])('wrong usage exits with 2 and no stack trace (%#)', async (args, message) => {
  const { code, err } = await cli(...args);
  expect([code, err]).toEqual([2, expect.stringContaining(message)]);
  expect(err).not.toMatch(/^\s+at /m);
});

const SOLVE = ['--decision', 'combat', '--input', 'health', '--between', 'cover,attack'];

test('solve gives the value, writes it on request, and diff tells what moved', async () => {
  for (const change of ['attack.0.from', 'attack.health.from'])
    expect(await json('solve', FIGHTER, ...SOLVE, '--at', '0.5', '--change', change)).toEqual({
      value: 0.2,
    });
  const out = join(scratchFolder(), 'solved.switchpoint.json');
  expect(
    await cli('solve', FIGHTER, ...SOLVE, '--at', '50%', '--change', 'attack.0.from', '-o', out),
  ).toMatchObject({ code: 0, out: 'attack.0.from: 0.4 → 0.2' });
  expect(readFileSync(out, 'utf8')).toBe(
    exampleText('fighter').replace('"from": 0.4', '"from": 0.2'),
  );
  expect((await cli('diff', FIGHTER, out)).out).toMatch(/^combat: cover\/attack 41.7% → 50%\n/);
  expect((await json('diff', FIGHTER, out)).changes[0]).toMatchObject({
    kind: 'crossover',
    below: 'cover',
    above: 'attack',
    to: 0.5,
  });
  expect(await cli('diff', FIGHTER, FIGHTER)).toMatchObject({ code: 0, out: 'No changes.' });
});

test('solve without --change lists the parameters that can do it, the best first', async () => {
  const { out } = await cli('solve', FIGHTER, ...SOLVE, '--at', '0.5');
  expect(out.split('\n')[0]).toBe('attack.0.from: 0.4 → 0.2');
  expect(out).toContain('\nor cover.0.to: 0.3 → 0.5');
  const { value, choices } = await json('solve', FIGHTER, ...SOLVE, '--at', '0.5');
  expect([value, choices[0]]).toEqual([0.2, { change: 'attack.0.from', value: 0.2 }]);
});

test('solve with a variant writes to the variant alone', async () => {
  const out = join(scratchFolder(), 'solved.switchpoint.json');
  await cli(
    'solve',
    FIGHTER,
    ...SOLVE,
    '--variant',
    'brute',
    '--at',
    '0.5',
    '--change',
    'attack.0.from',
    '-o',
    out,
  );
  expect(readFileSync(out, 'utf8')).toBe(
    exampleText('fighter').replace('"from": 0.55', '"from": 0.2'),
  );
});

test('solve says why it cannot, and writes nothing', async () => {
  const folder = scratchFolder();
  const attempt = (at, change) =>
    cli('solve', FIGHTER, ...SOLVE, '--at', at, '--change', change, '-o', join(folder, 'x.json'));
  expect(await attempt('0.1', 'attack.0.from')).toEqual({
    code: 1,
    out: '',
    err: 'heal would win at 0.1, so cover and attack would not switch there.',
  });
  expect(await attempt('0.5', 'attack.0.form')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Did you mean "attack.0.from"?'),
  });
  expect(await attempt('0.5', 'heal.weight')).toMatchObject({
    code: 2,
    err: expect.stringContaining('neither option'),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('runs the checks, exits with 1 on a failure, and writes JUnit', async () => {
  expect(await cli('test', FIGHTER, GUARD)).toMatchObject({
    code: 0,
    out: expect.stringContaining('6 passed, 0 failed.'),
  });
  const file = fighterWith('"from": 0.4, "to": 1', '"from": 0.2, "to": 1');
  const report = join(scratchFolder(), 'report.xml');
  const { code, out } = await cli('test', file, 'missing.json', '--junit', report, '--json');
  expect([code, JSON.parse(out)]).toMatchObject([1, { passed: 3, failed: 2 }]);
  expect(JSON.parse(out).checks[1]).toMatchObject({
    name: 'Attacks above 41.7%',
    ok: false,
    message: 'The switch from "Take cover" to "attack" is at 50%, outside 40% to 45%.',
  });
  const xml = readFileSync(report, 'utf8');
  expect([xml.match(/<testcase /g).length, xml.match(/<failure /g).length]).toEqual([5, 2]);
  expect(await cli('test', '--junit', file, GUARD)).toMatchObject({
    code: 2,
    err: expect.stringContaining('would be lost'),
  });
});

test('batch gives the same runs whether or not the seeds are split', async () => {
  const batch = (seeds) =>
    json('batch', FIGHTER, '--scene', 'duel', '--ticks', '100', '--seeds', seeds, '--workers', '1');
  const [whole, first, second] = await Promise.all(['1-5', '1-2', '3-5'].map(batch));
  expect([...first.runs, ...second.runs]).toEqual(whole.runs);
  expect(whole.summary).toMatchObject([{ npc: 'fighter', variant: null, runs: 5, survived: 5 }]);
  expect(
    await cli('batch', FIGHTER, '--scene', 'duel', '--ticks', '9', '--seeds', '5-1'),
  ).toMatchObject({ code: 2 });
});

test('export --check fails while a remembered file is missing or stale, and writes nothing', async () => {
  const remember = (settings) =>
    fighterWith('"checks":', `"export": ${JSON.stringify(settings)}, "checks":`);
  const file = remember({ file: 'a.brain.json', csharp: 'A.cs', decisions: ['combat'] });
  const [brain, bindings] = ['a.brain.json', 'A.cs'].map((name) => join(file, '..', name));
  expect(await json('export', file, '--check')).toEqual({ stale: [brain, bindings] });
  expect(await cli('export', file, '--remembered')).toMatchObject({ code: 0 });
  writeFileSync(brain, readFileSync(brain, 'utf8').replaceAll('\n', '\r\n'));
  expect(await cli('export', file, '--check')).toMatchObject({ code: 0 });
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('potions > 0', 'enemyVisible'));
  expect(await cli('export', file, '--check')).toMatchObject({
    code: 1,
    out: expect.stringContaining('a.brain.json is missing or out of date'),
  });
  expect(await cli('export', file, '--remembered')).toMatchObject({ code: 0 });
  expect(await cli('export', FIGHTER, '--check')).toMatchObject({ code: 2 });
});

test("a remembered export does not replace another project's brain", async () => {
  const file = fighterWith('"checks":', '"export": { "file": "b.json" }, "checks":');
  await cli('export', GUARD, '-o', join(file, '../b.json'));
  expect(await cli('export', file, '--remembered')).toMatchObject({
    code: 2,
    err: expect.stringContaining('holds another brain, named "Guard"'),
  });
});

test.each([
  [{ file: 'notes.json' }, 2, 'is not an exported'],
  [{ file: 'b.json', typescript: 'notes.sh' }, 1, 'must end in .ts'],
  [{ file: 'changed.switchpoint.json' }, 2, 'is a project'],
])('the remembered export %j replaces nothing of the user', async (settings, code, message) => {
  const file = fighterWith('"checks":', `"export": ${JSON.stringify(settings)}, "checks":`);
  writeFileSync(join(file, '../notes.json'), 'mine');
  expect(await cli('export', file, '--remembered')).toMatchObject({
    code,
    err: expect.stringContaining(message),
  });
  expect([
    readdirSync(join(file, '..')).length,
    readFileSync(join(file, '../notes.json'), 'utf8'),
  ]).toEqual([2, 'mine']);
});
