import { expect, test } from 'vitest';
import { completionsAt, plainFormula } from '../../renderer/core/units/formula-text.js';
import { checkingScope } from '../../runtime/design-time/analysis/checking-scope.js';

const keys = {
  health: { type: 'number' },
  ownHealth: { type: 'number' },
  mood: { type: 'string', values: ['calm', 'cross'] },
  no: { type: 'number' },
};

test.each([
  [' health ≤ 30% ', 'health <= 0.3'],
  ['(health > 5%) == yes', '(health > 0.05) == true'],
  ['10%3 + 10%(health)', '10%3 + 10%(health)'],
  ["mood == 'yes' or no > 1", "mood == 'yes' or no > 1"],
])('%s is written %s', (typed, expected) =>
  expect(plainFormula(typed, checkingScope(keys))).toBe(expected),
);

test.each([
  ['1 + hea|', ['health', 'ownHealth']],
  ['cla| + 1', ['clamp(']],
  ['health > 1 a|', ['and']],
  ['it.|', ['range']],
  ["mood == 'cr|", ["'cross'"]],
  ["mood == 'calm' or own|", ['ownHealth']],
  ['health > 2|', []],
])('%s completes to %j', (text, titles) => {
  const scope = checkingScope(keys, { range: { type: 'number' } });
  expect(
    completionsAt(text.replace('|', ''), text.indexOf('|'), scope).items.map(({ title }) => title),
  ).toEqual(titles);
});
