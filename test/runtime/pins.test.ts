import { expect, test } from 'vitest';
import { runCheck } from '../../runtime/design-time/checks/index.js';
import { pinsMovedBy } from '../../runtime/design-time/fit/pins.js';
import { fitDecision, moveCrossover, withChanges } from '../../schemas/fit/index.js';
import { ACT, chooses, line, projectWith, switches, TWO } from '../support/fits.js';

/** They switch at 1/4 and at 5/12. */
const THREE = [
  { id: 'heal', considerations: [line('health', 1, 0)] },
  { id: 'cover', considerations: [line('health', 0.9, 0.3)] },
  { id: 'attack', considerations: [line('health', 0.4, 1)] },
];
const PIN = switches('cover', 'attack', { at: 5 / 12 });
const LOWER = { ...ACT, input: 'health', situation: {}, below: 'heal', above: 'cover' };
const lowerIn = (project) => runCheck(project, switches('heal', 'cover')).at;

test('a pin passes within a tenth of its label’s last digit', () => {
  const outcome = (more) => runCheck(projectWith(TWO), switches('flee', 'fight', more));
  expect(outcome({ at: 0.50009 }).ok).toBe(true);
  expect(outcome({ at: 0.5002 })).toMatchObject({
    ok: false,
    message: 'The switch from "flee" to "fight" is at 50%, but is pinned at 50.02%.',
  });
  expect(outcome({ at: 0.5, from: 0.6 }).message).toContain('pinned at 50%, outside 60% to 100%');
  expect(outcome({ input: 'ammo', at: 3 }).message).toContain('such as at 3.5');
});

test('a pin does not drift through many drags and fits', { tags: 'broad' }, () => {
  let project = projectWith(THREE, { pin: PIN });
  // Each of these moves the pin too, so that it takes several.
  const locked = ['from', 'to', 'weight'].map((name) => ({
    option: 'heal',
    name,
    ...(name !== 'weight' && { consideration: 0 }),
  }));
  for (let round = 0; round < 30; round++) {
    const at = 0.22 + 0.1 * Math.sin(round);
    const { changes } = moveCrossover(project, { ...LOWER, at, locked });
    expect(changes.length).toBeGreaterThan(1);
    project = withChanges(project, ACT, changes);
    expect(lowerIn(project)).toBeCloseTo(at, 8);
    const checks = { pin: PIN, heals: chooses('heal', { health: at + 0.01 }) };
    project = withChanges(
      project,
      ACT,
      fitDecision({ ...project, checks }, { ...ACT, locked }).changes,
    );
    expect(Math.abs(runCheck(project, PIN).at - 5 / 12)).toBeLessThan(6e-6);
  }
});

test('a drag keeps to the numbers that it is told to prefer', () => {
  const project = projectWith(THREE, { pin: PIN });
  for (const prefer of [
    { option: 'heal', name: 'weight' },
    { option: 'heal', consideration: 0, name: 'to' },
  ])
    expect(moveCrossover(project, { ...LOWER, at: 0.3, prefer: [prefer] }).changes).toMatchObject([
      { parameter: prefer },
    ]);
});

test('a drag past a pin is refused with its name', () => {
  const moved = moveCrossover(projectWith(THREE, { stays: PIN }), { ...LOWER, at: 0.6 });
  expect(moved).toMatchObject({ ok: false, pins: ['stays'] });
  expect(moved.reason).toContain('switch at 60% while the pin "stays" stays');
});

test('a variant’s pin stays while the base is dragged', () => {
  const checks = { pin: { ...PIN, variant: 'same' } };
  const project = projectWith(THREE, checks, { variants: { same: {} } });
  const prefer = [{ option: 'cover', name: 'weight' }];
  const { changes } = moveCrossover(project, { ...LOWER, at: 0.2, prefer });
  expect(runCheck(withChanges(project, ACT, changes), checks.pin).ok).toBe(true);
  const heavier = withChanges(project, ACT, [{ parameter: prefer[0], value: 1.00001 }]);
  expect(pinsMovedBy(project, heavier)).toEqual(['pin']);
});
