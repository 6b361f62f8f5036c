import { expect, test } from 'vitest';
import { formatPath } from '../../runtime/brain/format/problems.js';
import { checkProject } from '../../schemas/check/project.js';
import { valueAt } from '../../schemas/format/paths.js';
import {
  isVariable,
  placesOfOverrides,
  overrideAt,
  setNumber,
} from '../../schemas/variants/overrides.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

const guard = edited(example('guard'), (draft) => (draft.variants = { keen: {} }));
const fighter = edited(example('fighter'), (draft) => (draft.variants = { keen: {} }));

test.each([
  [fighter, ['decisions', 'combat', 'options', 1, 'considerations', 0, 'curve', 'to']],
  [fighter, ['decisions', 'combat', 'inertia']],
  [guard, ['blackboard', 'health', 'default']],
  [guard, ['trees', 'states', 'root', 'transitions', 0, 'after']],
])('a number is set in a variant alone, found again, and reset (%#)', (base, path) => {
  const set = (project, value) => edited(project, (draft) => setNumber(draft, 'keen', path, value));
  const project = set(base, 0.77);
  expect([
    overrideAt(project, 'keen', path),
    valueAt(project, path),
    checkProject(project),
  ]).toEqual([0.77, valueAt(base, path), []]);
  expect(placesOfOverrides(project)(project.variants.keen).map(formatPath)).toEqual([
    formatPath(path),
  ]);
  expect(set(project, undefined).variants).toEqual({ keen: {} });
});

test("a key's range and a scene are the same in every variant", () => {
  expect(
    [
      ['blackboard', 'health', 'max'],
      ['scenes', 'courtyard', 'seed'],
    ].map((path) => isVariable(guard, path)),
  ).toEqual([false, false]);
});

test('a saved situation is checked against the keys', () => {
  const project = edited(
    fighter,
    (draft) => (draft.situations = { hurt: { values: { helth: 0.2, inCover: 1 } } }),
  );
  expect(checkProject(project).map(({ message }) => message)).toEqual([
    'There is no key named "helth". Did you mean "health"?',
    'The value for "inCover" must be true or false, but is 1.',
  ]);
});

test("a saved situation may name a candidate's fields, which are checked too", () => {
  const project = edited(fighter, (draft) => {
    draft.blackboard.foes = {
      type: 'list',
      fields: { near: { type: 'boolean' }, threat: { type: 'number' } },
    };
    draft.situations = {
      ambush: { values: { 'foes.near': true, 'foes.threat': 'high', 'foes.naer': true } },
    };
  });
  expect(
    checkProject(project)
      .filter(({ severity }) => severity === 'error')
      .map(({ message }) => message),
  ).toEqual([
    expect.stringMatching(/^The value for "foes.threat" must be a number/),
    'There is no key named "foes.naer". Did you mean "foes.near"?',
  ]);
});

test.each([
  [['decisions', 'combat', 'options', 0, 'weight'], 0.5, 1],
  [
    ['decisions', 'combat', 'options', 0, 'considerations', 0, 'range'],
    [1, 0],
    [0, 1],
  ],
  [['decisions', 'combat', 'inertia'], 0.1, 0],
])('a number that goes back to the default is no longer an override (%#)', (path, other, usual) => {
  const project = edited(fighter, (draft) => {
    for (const value of [other, usual]) setNumber(draft, 'keen', path, value);
  });
  expect(project.variants.keen).toEqual({});
});
