import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/folder.js';
import { writeFiles } from '../support/libraries.js';
import { skirmish } from '../support/skirmish.js';

const DAMAGE = 'binding.action.attack.damage';
const RUNS = '--scene yard --ticks 60 --seeds 1-10 --workers 1';

function folderWith(change = (_) => {}, others = {}) {
  const project = skirmish();
  change(project);
  return writeFiles(scratchFolder(), { 'a.json': JSON.stringify(project), ...others });
}
const run = (command, at, rest) => cli(command, at('a.json'), ...rest.split(' '));
const json = async (command, at, rest) =>
  JSON.parse((await run(command, at, `${rest} --json`)).out);
const sweep = (rest) => `${RUNS} --number ${DAMAGE} ${rest}`;
const sheetAt = (path) => Papa.parse(readFileSync(path, 'utf8').trim(), { header: true }).data;

test('simulate gives the player, and the health of each agent', async () => {
  const lines = async (at) =>
    (await run('simulate', at, '--scene yard --ticks 2 --json')).out.split('\n').map(JSON.parse);
  expect((await lines(folderWith()))[1]).toMatchObject({
    tick: 2,
    agents: { brute: { health: 90, action: 'attack' } },
    player: { position: [0, 0], health: 100 },
  });
  const [alone] = await lines(folderWith(({ scenes }) => delete scenes.yard.player));
  expect(alone.player).toBeNull();
});

test('batch says who won, and what the NPCs dealt is what the player took', async () => {
  const { runs, summary, outcomes } = await json('batch', folderWith(), RUNS);
  for (const { player, npcs, outcome } of runs) {
    expect(player.damageTaken).toBe(npcs.brute.damageDealt);
    expect(outcome.winners).toEqual([player.survived ? 'player' : 'npcs']);
  }
  const won = runs.filter(({ player }) => player.survived).length;
  expect([won > 0, won < 10]).toEqual([true, true]);
  expect(summary.map(({ npc }) => npc)).toEqual(['brute']);
  expect(outcomes).toMatchObject([{ wins: { player: won, npcs: 10 - won }, undecided: 0 }]);
  expect((await run('batch', folderWith(), RUNS)).out).toContain(`player won ${won}`);
});

test("batch --csv keeps names as text, leaves an undecided run's length empty, and spares a file", async () => {
  const at = folderWith(({ scenes }) =>
    Object.assign(scenes.yard.npcs[0], { id: '=1+1', team: '@home' }),
  );
  expect((await run('batch', at, `${RUNS} --csv ${at('runs.csv')}`)).code).toBe(0);
  const rows = sheetAt(at('runs.csv'));
  expect(rows.map(({ seed }) => Number(seed))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(new Set(rows.map((row) => row['outcome.winners']))).toEqual(new Set(['player', "'@home"]));
  expect(rows[0]["'=1+1.damageDealt"]).toBe(rows[0]['player.damageTaken']);
  const short = `--scene yard --ticks 5 --seeds 1 --csv ${at('runs.csv')}`;
  expect((await run('batch', at, short)).code).toBe(2);
  expect(sheetAt(at('runs.csv'))).toEqual(rows);
  await run('batch', at, `${short} --force`);
  expect(sheetAt(at('runs.csv'))).toMatchObject([
    { 'outcome.decided': '0', 'outcome.seconds': '' },
  ]);
});

test('each step of a sweep is the batch of a project with that number, in the variant that the scene uses', async () => {
  const at = folderWith();
  const swept = await json('sweep', at, sweep(`--from 10 --to 30 --steps 3 --csv ${at('s.csv')}`));
  expect(swept.in).toBe('brute');
  expect(swept.steps.map(({ value }) => value)).toEqual([10, 20, 30]);
  for (const { value, summary, outcome } of swept.steps) {
    const edited = folderWith(
      ({ variants }) => (variants.brute.bindings.actions.attack.damage = value),
    );
    expect(await json('batch', edited, RUNS)).toMatchObject({ summary, outcomes: [outcome] });
  }
  expect(swept.steps[0].outcome.player.won).toBeGreaterThan(swept.steps[2].outcome.player.won);
  expect(sheetAt(at('s.csv'))).toHaveLength(30);
});

test('where the NPCs have a number from different variants, it asks which', async () => {
  const at = folderWith(({ variants, scenes }) => {
    variants.weak = { bindings: { actions: { attack: { damage: 1 } } } };
    scenes.yard.npcs.push({ id: 'runt', variant: 'weak', position: [0, 1] });
  });
  const range = sweep('--from 0 --to 2 --steps 2');
  expect(await run('sweep', at, range)).toMatchObject({
    code: 2,
    err: expect.stringContaining('--in'),
  });
  const dealt = async (flag) =>
    (await json('sweep', at, `${range} ${flag} weak`)).steps[0].summary.map(
      (each) => each.damageDealt.max > 0,
    );
  expect(await dealt('--in')).toEqual([true, false]);
  expect(await dealt('--variant')).toEqual([false, false]);
});

test("a library's number is swept, and no file changes", async () => {
  const { format, version, actions, bindings } = skirmish();
  const library = JSON.stringify({ format, version, actions, bindings });
  const at = folderWith(
    (project) => {
      Object.assign(project, {
        include: ['lib.json'],
        actions: undefined,
        bindings: undefined,
        variants: undefined,
      });
      delete project.scenes.yard.npcs[0].variant;
    },
    { 'lib.json': library },
  );
  const { steps } = await json('sweep', at, sweep('--from 0 --to 100 --steps 2'));
  expect(steps.map(({ summary }) => summary[0].damageDealt.max)).toEqual([0, 100]);
  expect(readFileSync(at('lib.json'), 'utf8')).toBe(library);
});

test('a whole number takes each whole value once', async () => {
  const at = folderWith(({ trees }) => {
    trees.main.root = { id: 'repeat', type: 'repeat', count: 2, children: [trees.main.root] };
  });
  const { steps } = await json(
    'sweep',
    at,
    `${RUNS} --number node.repeat.count --from 1 --to 3 --steps 7`,
  );
  expect(steps.map(({ value }) => value)).toEqual([1, 2, 3]);
});

test(
  'the value for a target holds in a batch of other seeds, and none exits with 1',
  { tags: 'broad' },
  async () => {
    const at = folderWith(({ variants }) => (variants.brute.bindings.actions.attack.damage = 10));
    const runs = '--scene yard --ticks 60 --workers 1 --seeds';
    const target = (range) =>
      `${runs} 1-20 --number ${DAMAGE} ${range} --steps 5 --target wins=70%`;
    const { answer } = await json('sweep', at, target('--from 10 --to 40'));
    expect(answer.verdict).toBe('found');
    const edited = folderWith(
      ({ variants }) => (variants.brute.bindings.actions.attack.damage = answer.value),
    );
    const { outcomes } = await json('batch', edited, `${runs} 9001-9400`);
    expect(Math.abs(outcomes[0].player.won / 400 - 0.7)).toBeLessThan(0.1);
    expect(await run('sweep', at, target('--from 100 --to 200'))).toMatchObject({
      code: 1,
      out: expect.stringContaining('No value that was played from 100 to 200 does it.'),
    });
  },
);

test.each([
  ['--from -5 --to 5 --steps 3', 'The number cannot be -5. It must be a number, 0 or more.'],
  ['--from ten --to 5 --steps 3', 'It must be a number'],
  ['--from 1 --to 5 --steps 0', '1 or more'],
  ['--from 1 --to 5 --steps 3 --number binding.action.atack.damage', `Did you mean "${DAMAGE}"?`],
  ['--from 1 --to 5 --steps 3 --in brut', 'Did you mean "brute"?'],
  ['--from 1 --to 5 --steps 3 --target wins=7', 'from 0% to 100%'],
  ['--from 1 --to 5 --steps 3 --target luck=7', 'like wins=0.7'],
  ['--from 1 --to 5 --steps 3 --target seconds=30', 'must go on for 35 s'],
  ['--from 1 --to 5 --steps 3 --seeds 1-50000', 'A sweep may have 100000'],
])('sweep %s is refused', async (rest, message) => {
  expect(await run('sweep', folderWith(), sweep(rest))).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('the test command runs an outcome check, and reports it in JUnit', async () => {
  const outcome = { type: 'outcome', scene: 'yard', ticks: 60 };
  const at = folderWith((project) => {
    project.checks = { fair: { ...outcome, from: 0.1, to: 0.9 }, easy: { ...outcome, from: 0.99 } };
  });
  const { code, out } = await run('test', at, `--junit ${at('r.xml')}`);
  expect([code, out]).toEqual([
    1,
    expect.stringMatching(/ok +fair: The player wins.*\n.*FAIL +easy/),
  ]);
  expect(readFileSync(at('r.xml'), 'utf8')).toMatch(/<failure.*It should be at least 99%/);
});
