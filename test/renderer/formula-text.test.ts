import { expect, test } from 'vitest';
import { numbersToKeys } from '../../renderer/core/edits/number-to-key.js';
import { completionsAt } from '../../renderer/core/units/completions.js';
import { plainFormula } from '../../renderer/core/units/formula-text.js';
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
  ['cla| + 1', ['clamp(', 'claims(']],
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

const roster = {
  health: { type: 'number', min: 0, max: 100 },
  hit: { type: 'event' },
  home: { type: 'vector' },
  foes: { type: 'list', fields: { armour: { type: 'number', min: 0, max: 50 } } },
  target: { type: 'ref', of: 'foes' },
};
const rosterScope = { ...checkingScope(roster), actions: new Set(['slam']), claims: () => ['bed'] };

test.each([
  ['target.', ['armour']],
  ['home.', ['x', 'y', 'z']],
  ['count(', ['foes']],
  ['count(foes, it.', ['armour']],
  ['count(foes) > it.', []],
  ['since(', ['health', 'hit', 'home', 'target']],
  ['sinceAction(', ["'slam'"]],
  ["claims('b", ["'bed'"]],
  ['claims("b', ['"bed"']],
  ['rand', []],
])('%s completes to %j in a roster', (text, titles) =>
  expect(completionsAt(text, text.length, rosterScope).items.map(({ title }) => title)).toEqual(
    titles,
  ),
);

test.each([
  ['target.armour < 10%', 'target.armour < 5'],
  ['count(foes, it.armour < 10%) > 1', 'count(foes, it.armour < 5) > 1'],
  ['if(health < 30%, 1, 2)', 'if(health < 30, 1, 2)'],
  ['since(health) < 30%', 'since(health) < 30%'],
  ['health < if(hit, 30%, 5)', 'health < if(hit, 30%, 5)'],
  ['home.x < 30%', 'home.x < 30%'],
])('%s is written %s in a roster', (typed, expected) =>
  expect(plainFormula(typed, rosterScope)).toBe(expected),
);

test.each([
  ['health <= 25', 0, 'health <= healthLimit', { default: 25, min: 0, max: 100 }],
  ['10 > target.armour', 0, 'armourLimit > target.armour', { default: 10, min: 0, max: 50 }],
  ['health < 5 or since(hit) < 1.5', 1, 'health < 5 or since(hit) < hitSeconds', { default: 1.5 }],
  ['hit and -2and', 0, 'hit and -amount and', { default: 2 }],
])('in %s, number %i becomes a key', (when, index, expected, key) => {
  const project = { blackboard: { ...roster }, when };
  numbersToKeys(project, ['when'], when, rosterScope, 'amount')[index].edit(project);
  expect([project.when, Object.values(project.blackboard).at(-1)]).toEqual([
    expected,
    { type: 'number', ...key },
  ]);
});
