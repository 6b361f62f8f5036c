import { expect, test } from 'vitest';
import { PROJECT_JOBS } from '../../renderer/core/analysis/project-jobs.js';
import { describeMoved } from '../../renderer/features/tuning/fit/moved.js';
import { formatReading } from '../../renderer/ui/numbers.js';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

test('the editor gives a failed check in titles, and the command line as the file has it', () => {
  const scene = 'behind-the-wall';
  const checks = {
    never: { type: 'never', scene, does: { action: 'attack' } },
    reaches: { type: 'reaches', scene, npc: 'guard', does: { action: 'search' }, ticks: 1 },
    moment: { type: 'moment', does: { action: 'chase' } },
  };
  const messages = (run) => run({ ...example('guard'), checks }).map(({ message }) => message);
  expect(messages(PROJECT_JOBS.checks)).toEqual([
    'Guard does "Attack" on tick 7.',
    'Guard has not reached "Search" by tick 1.',
    'It does "Patrol", not "Chase".',
  ]);
  expect(messages(runChecks)[0]).toBe('guard does "attack" on tick 7.');
});

test('crossovers go by titles in checks, changes and sheets', () => {
  const before = example('fighter');
  const after = edited(before, ({ decisions }) => {
    decisions.combat.options[0].considerations[0].curve.from = 0.2;
  });
  expect(PROJECT_JOBS.checks(after).map(({ message }) => message)).toContain(
    'The switch from "Take cover" to "Attack" is at 50%, outside 40% to 45%.',
  );
  for (const job of [PROJECT_JOBS.diff, PROJECT_JOBS.crossoversMoved])
    expect(job(before, after).map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'Combat: Take cover / Attack 41.7% → 50%',
        'Combat (Coward), with inCover: Heal / Attack 41.6% → 47.7%',
      ]),
    );
});

test('only a time since something reads as never', () => {
  const terms = ['since(hit)', 'sinceAction("slam")', 'gold'];
  expect(terms.map((term) => formatReading(term, 1e9))).toEqual(['never', 'never', '1000000000']);
  expect(formatReading('since(hit)', 2)).toBe('2');
});

test.each([
  [2.5, 4.5, 'Fight takes over from Flee when ammo reaches 5, not 3'],
  [undefined, 4.5, 'Fight now takes over from Flee when ammo reaches 5'],
  [2.5, undefined, 'Fight no longer takes over from Flee when ammo reaches 3'],
])('a fit that moves a switch between whole numbers from %s to %s', (from, to, text) => {
  const tuning = {
    study: { blackboard: { ammo: { type: 'number', min: 0, max: 10, integer: true } } },
    lookOf: (title) => ({ title }),
  };
  const [before, after] = [from, to].map((at) => at && { at, below: 'Flee', above: 'Fight' });
  expect(describeMoved(tuning, { input: 'ammo', before, after })).toBe(text);
});
