import { expect, test } from 'vitest';
import { mistakeIn } from '../../renderer/core/forms/formula-scope.js';
import { plainFormula } from '../../renderer/core/units/formula-text.js';
import { parseDistance, parseLevels } from '../../renderer/core/units/typed-input.js';
import { unitAt } from '../../renderer/core/units/unit-at.js';
import { readNumber, readNumbers, showNumber, unitOfKey } from '../../renderer/ui/units.js';
import { InputAxis } from '../../runtime/design-time/analysis/axis.js';
import { checkingScope } from '../../runtime/design-time/analysis/checking-scope.js';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { NPC_FIELDS } from '../../schemas/format/cast.js';
import { CHECKS } from '../../schemas/format/checks.js';
import { fieldAt } from '../../schemas/format/field-at.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

const fighter = example('fighter');
const percent = new InputAxis({});

test('a field that shows a percentage takes one, whatever its size', () => {
  expect(['0.5', '1', '2', '2%'].map((text) => parseDistance(percent, text).value)).toEqual([
    0.005, 0.01, 0.02, 0.02,
  ]);
  expect(parseLevels(percent, '10,20')).toEqual({ value: [0.1, 0.2] });
});

test.each([
  ['1,2', { value: [1, 2] }],
  ['1.5, 2', { value: [1.5, 2] }],
  ['1 2 3', { value: [1, 2, 3] }],
  ['1,5; 2', { value: [1.5, 2] }],
  ['1,5 2', { error: expect.stringContaining('with a point') }],
  ['1,5, 2,5', { error: expect.stringContaining('with a point') }],
])('the list %s reads as %j', (text, expected) => expect(readNumbers(text)).toEqual(expected));

test("a key's value takes a share of its range, and is questioned outside it", () => {
  const unit = unitOfKey({ min: 0, max: 1 });
  expect(readNumber('30%', unitOfKey({ min: -100, max: 100 }))).toEqual({ value: -40 });
  expect(readNumber('30', unit)).toEqual({
    value: 30,
    doubt: 'It is usually from 0 to 1. For a percentage, type 30%.',
  });
  expect(readNumber('30', unitOfKey({}))).toEqual({ value: 30 });
});

test('a whole number is questioned as a fraction, and rounded as a share', () => {
  const unit = unitOfKey({ min: 0, max: 5, integer: true });
  expect(readNumber('2.5', unit).doubt).toBe('It is usually a whole number.');
  expect(readNumber('45%', unit)).toEqual({ value: 2 });
});

test('a number with no range takes no percentage, and none is too large to count with', () => {
  expect(readNumber('50%').error).toContain('no range');
  expect(readNumber('1e20').error).toContain('too large');
});

test('first health is a share of full health', () => {
  const project = edited(fighter, (draft) => (draft.scenes.duel.npcs[0].maxHealth = 200));
  const unit = unitAt(NPC_FIELDS.health, {
    project,
    path: ['scenes', 'duel', 'npcs', 0, 'health'],
  });
  expect(readNumber('50%', unit)).toEqual({ value: 100 });
});

function curveField(consideration, name, variant?) {
  const project = edited(fighter, (draft) => {
    draft.blackboard.hour = { type: 'number', min: 0, max: 24 };
    draft.decisions.combat.options[0].considerations[0] = { id: 'health', ...consideration };
    draft.variants.brute.decisions.combat.options.attack.considerations.health.range = [12, 24];
  });
  const path = ['decisions', 'combat', 'options', 0, 'considerations', 0, 'curve', name];
  return unitAt(fieldAt(project, path), { project, variant, path });
}

test("a curve's positions are shown and typed in its input's units", () => {
  const bell = { input: 'hour', curve: { type: 'bell' } };
  const centre = curveField(bell, 'center');
  expect([showNumber(0.5, centre), readNumber('14', centre)]).toEqual(['12', { value: 14 / 24 }]);
  expect(showNumber(14 / 24, centre)).toBe('14');
  expect(readNumber('336', centre).doubt).toBe('It is usually from 0 to 24.');
  expect(readNumber('3', curveField(bell, 'width'))).toEqual({ value: 0.125 });
  expect(readNumber('18', curveField(bell, 'center', 'brute'))).toEqual({ value: 0.5 });

  const mirrored = { ...bell, range: [12, 0] };
  expect(readNumber('3', curveField(mirrored, 'center'))).toEqual({ value: 0.75 });
  expect(readNumber('25%', curveField(mirrored, 'center'))).toEqual({ value: 0.5 });
  expect(readNumber('30', curveField({ ...bell, curve: { type: 'bezier' } }, 'x1'))).toEqual({
    error: 'It must be from 0 to 24.',
  });
});

test("a check's bounds are on its axis, and in order", () => {
  const bound = (name) =>
    unitAt(CHECKS.crossover.fields[name], {
      project: fighter,
      path: ['checks', 'Heals below 25%', name],
    });
  expect([showNumber(0.27, bound('to')), readNumber('45', bound('to'))]).toEqual([
    '27%',
    { value: 0.45 },
  ]);
  expect(readNumber('145', bound('to')).error).toBe('It must be from 0% to 100%.');
  expect(readNumber('10', bound('to')).error).toBe('It must be no less than At least.');
  expect(readNumber('30', bound('from')).error).toBe('It must be no more than At most.');
});

test.each([
  [{ to: 45 }, "Its bound 4500% lies outside health's range, 0% to 100%."],
  [{ from: 0.27, to: 0.23 }, 'At least (27%) is above At most (23%).'],
])('a stored check with the bounds %j fails, and says why', (bounds, message) => {
  const project = edited(fighter, (draft) => {
    draft.checks = { one: { ...draft.checks['Heals below 25%'], ...bounds } };
  });
  expect(runChecks(project)).toMatchObject([{ ok: false, message }]);
});

const number = (min, max) => ({ type: 'number', min, max });
const keys = {
  health: number(0, 100),
  shield: number(0, 100),
  ammo: number(0, 30),
  mood: number(-10, 10),
  fear: number(0, 1),
  gold: { type: 'number', default: 500 },
};
const scope = checkingScope(keys, { distance: number(0, 20) });

test.each([
  ['health < 30%', 'health < 30'],
  ['30% ≥ health and not (ammo > 50 %)', '30 >= health and not (ammo > 15)'],
  ['mood < 25% or fear > 25%', 'mood < -5 or fear > 0.25'],
  ['mood + 10% > 0', 'mood + 2 > 0'],
  ['it.distance < 50%', 'it.distance < 10'],
  ['min(health, shield) < 30%', 'min(health, shield) < 30'],
  ['health < 30% * shield', 'health < 0.3 * shield'],
  ['health / shield < 30%', 'health / shield < 0.3'],
])('in a formula, %s is stored as %s', (typed, stored) =>
  expect(plainFormula(typed, scope)).toBe(stored),
);

test('a value for a key is a share of that key', () => {
  expect(plainFormula('50%', scope, keys.ammo)).toBe('15');
  expect(plainFormula('min(ammo + 10%, 100%)', scope, keys.ammo)).toBe('min(ammo + 3, 30)');
});

test.each(['health + ammo < 30%', 'health * 2 < 30%', 'gold < 30%', 'time > 30%'])(
  '%s is questioned, since its percentage is of nothing that is clear',
  (typed) =>
    expect(mistakeIn(plainFormula(typed, scope), scope, 'boolean').message).toBe(
      'It is not clear what 30% is a share of. Type the number itself.',
    ),
);
