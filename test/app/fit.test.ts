import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { example } from '../support/examples.js';
import { chooses, line, projectWith, switches, TWO } from '../support/fits.js';
import { scratchFolder } from '../support/folder.js';
import { COMBAT, GRUNT, npcUsing, studio, writeFiles } from '../support/libraries.js';

const [IN, OUT] = ['in.switchpoint.json', 'out.switchpoint.json'];
const FLEES = { flees: chooses('flee', { health: 0.6 }) };

function commandsOn(project, decision = 'act') {
  const at = writeFiles(scratchFolder(), { [IN]: project });
  const run = (command, ...more) =>
    cli(command, at(IN), '--decision', decision, '-o', at(OUT), ...more);
  const passes = async () => (await cli('test', at(OUT))).code === 0;
  return { run, passes, isWritten: () => existsSync(at(OUT)) };
}

test('fit prints its changes, and writes a project whose checks pass', async () => {
  const { run, passes } = commandsOn(projectWith(TWO, FLEES));
  const { code, out } = await run('fit', '--json');
  expect([code, JSON.parse(out)]).toEqual([
    0,
    {
      ok: true,
      changes: [
        {
          change: expect.stringMatching(/^\w+\.(weight|0\.\w+)$/),
          from: expect.any(Number),
          to: expect.any(Number),
        },
      ],
      unmet: [],
    },
  ]);
  expect(await passes()).toBe(true);
  expect((await run('fit', '--force')).out).toMatch(
    / → .*\nThe winner changes in 1\d\.\d% of situations/,
  );
});

test('--lock takes the names of solve and of numbers', async () => {
  const { run } = commandsOn(projectWith(TWO, FLEES));
  const locks = ['fight', 'flee.0.from', 'decision.act.flee.health#c.to'].flatMap((each) => [
    '--lock',
    each,
  ]);
  const { changes } = JSON.parse((await run('fit', '--json', ...locks)).out);
  expect(changes).toMatchObject([{ change: 'flee.weight' }]);
  const shut = await run('fit', ...locks, '--lock', 'decision.act.flee.weight');
  expect(shut).toMatchObject({ code: 1, err: expect.stringContaining('A lock is in the way') });
  const typo = await run('fit', '--lock', 'flee.wieght');
  expect(typo).toMatchObject({ code: 2, err: expect.stringContaining('"flee.weight"') });
});

test.each([
  ['examples that fight', { other: chooses('fight', { health: 0.6, fear: 1 }) }, 'a curve on fear'],
  ['a broken check', { other: chooses('hide', {}) }, '"other" cannot run'],
])('with %s it exits with 1 and writes nothing', async (_, checks, why) => {
  const { run, isWritten } = commandsOn(projectWith(TWO, { ...FLEES, ...checks }));
  const { code, out, err } = await run('fit', '--json');
  expect(JSON.parse(out)).toMatchObject({
    ok: false,
    changes: [],
    unmet: expect.arrayContaining([expect.any(String)]),
  });
  expect([code, isWritten()]).toEqual([1, false]);
  expect(err).toContain(why);
});

test('it says which played check the new numbers break', async () => {
  const fighter = example('fighter');
  const never = { type: 'chooses', decision: 'combat', option: 'attack', values: { health: 0 } };
  const checks = { never, heals: fighter.checks['Heals in the duel'] };
  const { run } = commandsOn({ ...fighter, checks }, 'combat');
  const { out, err } = await run('fit', '--json', '--lock', 'attack', '--lock', 'heal.0');
  expect(JSON.parse(out).breaks).toEqual(['heals']);
  expect(err).toContain('With these numbers "heals" fails.');
});

test('a library’s number is written to the library, and a variant’s to the project', async () => {
  const flees = chooses('flee', { health: 0.6 }, { decision: 'fight' });
  const checks = { flees, timid: { ...flees, values: { health: 0.8 }, variant: 'timid' } };
  const grunt = npcUsing('Grunt', { checks, variants: { timid: {} } });
  const at = writeFiles(scratchFolder(), { ...studio(), [GRUNT]: grunt });
  const fit = (out, ...more) =>
    cli('fit', at(GRUNT), '--decision', 'fight', '-o', at(out), ...more);
  const library = readFileSync(at(COMBAT), 'utf8');
  expect(await fit(OUT)).toMatchObject({
    code: 1,
    err: expect.stringContaining('--variant timid'),
  });
  expect((await fit(GRUNT, '--variant', 'timid')).code).toBe(0);
  expect(readFileSync(at(COMBAT), 'utf8')).toBe(library);
  expect((await fit(GRUNT)).err).toContain('Changed the library');
  expect((await cli('test', at(GRUNT))).code).toBe(0);
});

test('solve leaves a pinned crossover, with several numbers if it must', async () => {
  const options = [
    { id: 'heal', considerations: [line('health', 1, 0)] },
    { id: 'cover', considerations: [line('health', 0.9, 0.3)] },
    { id: 'attack', considerations: [line('health', 0.4, 1)] },
  ];
  const pin = switches('cover', 'attack', { at: 5 / 12 });
  const moved = switches('heal', 'cover', { from: 0.2, to: 0.2 });
  const goal = ['--input', 'health', '--between', 'cover,heal', '--at', '0.2', '--json'];
  const one = commandsOn(projectWith(options, { pin, moved }));
  const refused = await one.run('solve', ...goal, '--change', 'cover.weight');
  expect(refused).toMatchObject({
    code: 1,
    err: expect.stringContaining('pinned crossover "pin"'),
  });
  const { choices } = JSON.parse((await one.run('solve', ...goal)).out);
  expect(new Set(choices.map(({ change }) => change.split('.')[0]))).toEqual(new Set(['heal']));
  expect(await one.passes()).toBe(true);

  // Without cover, heal meets attack, so every number of either moves a pin.
  const gated = options.map((each) =>
    each.id === 'cover' ? { ...each, when: 'not alone' } : each,
  );
  const alone = switches('heal', 'attack', { at: 0.375, values: { alone: true } });
  const several = commandsOn(projectWith(gated, { pin, alone, moved }));
  expect(JSON.parse((await several.run('solve', ...goal)).out).changes.length).toBeGreaterThan(1);
  expect(await several.passes()).toBe(true);
});
