import { expect, test } from 'vitest';
import { nameClaim } from '../../renderer/core/edits/claims.js';
import { namesTaken } from '../../renderer/core/edits/named.js';
import { makeFormula, makeNumber } from '../../renderer/core/edits/number-or-formula.js';
import { inlineRefusal } from '../../renderer/core/edits/subtrees.js';
import { placeOf } from '../../renderer/core/edits/tree.js';
import { removedNumbers } from '../../renderer/core/losses/removed.js';
import { act, HEADER, node } from '../support/brains.js';
import { edited, errorsOf } from '../support/edits.js';

const claim = (id) => node('claim', { id, name: 'attack', max: 2 }, act('a', { id: `${id}A` }));
const projectOf = (...children) => ({
  ...HEADER,
  blackboard: { health: { type: 'number' } },
  actions: { a: {} },
  decisions: {
    fight: {
      params: { courage: { type: 'number' } },
      options: [{ id: 'a', note: 'claims("attack")', when: "claims('attack') < 2" }],
    },
  },
  trees: {
    main: { root: node('selector', { id: 'top' }, ...children) },
    part: { params: { nerve: { type: 'number' } }, root: act('a', { id: 'inner' }) },
  },
  situations: { busy: { values: { 'claims("attack")': 2 } } },
});
const FIRST = ['trees', 'main', 'root', 'children', 0];

test("a decision's parameter and a key cannot have one name", () => {
  expect(namesTaken(projectOf(), ['blackboard'])).toContain('courage');
  expect(namesTaken(projectOf(), ['decisions', 'fight', 'params'])).toContain('health');
});

test('counts follow the last claim of a name, and stay while another has it', () => {
  const rename = (project) =>
    edited(project, (draft) => nameClaim(draft, [...FIRST, 'name'], 'melee'));
  const { decisions, situations } = rename(projectOf(claim('one')));
  expect([decisions.fight.options[0], situations.busy.values]).toEqual([
    { id: 'a', note: 'claims("attack")', when: "claims('melee') < 2" },
    { 'claims("melee")': 2 },
  ]);
  expect(rename(projectOf(claim('one'), claim('two'))).decisions).toEqual(projectOf().decisions);
});

test('a count takes the quotes that a new name needs, and a text that only looks like it stays', () => {
  const other = { id: 'other', type: 'action', action: 'a', args: { line: 'claims("attack")' } };
  const { decisions, situations, trees } = edited(projectOf(claim('one'), other), (draft) =>
    nameClaim(draft, [...FIRST, 'name'], 'the "big" one'),
  );
  const count = `claims('the "big" one')`;
  expect(decisions.fight.options[0].when).toBe(`${count} < 2`);
  expect(situations.busy.values).toEqual({ [count]: 2 });
  expect(trees.main.root.children[1]).toEqual(other);
});

test("a variant's number follows into a key, and back", () => {
  const max = [...FIRST, 'max'];
  const project = {
    ...projectOf(claim('one')),
    variants: { archer: { nodes: { one: { max: 1 } } } },
  };
  const keyed = edited(project, (draft) => makeFormula(draft, max, 2, 'places'));
  expect([
    keyed.trees.main.root.children[0].max,
    keyed.blackboard.places,
    keyed.variants,
    errorsOf(keyed),
  ]).toEqual([
    { expr: 'places' },
    { type: 'number', default: 2 },
    { archer: { blackboard: { places: { default: 1 } } } },
    [],
  ]);
  expect(removedNumbers(project, keyed)).toEqual([]);
  const back = edited(keyed, (draft) =>
    makeNumber(draft, max, keyed.blackboard, Number.isInteger, undefined),
  );
  expect([back.trees, back.variants.archer.nodes]).toEqual([
    project.trees,
    project.variants.archer.nodes,
  ]);
});

test('a subtree whose parameter a variant changes is not inlined', () => {
  const project = {
    ...projectOf({ id: 'use', type: 'subtree', tree: 'part', bind: { nerve: 0.9 } }),
    variants: { archer: { nodes: { use: { bind: { nerve: 0.2 } } } } },
  };
  expect(inlineRefusal(project, placeOf(project, 'use'))).toContain(
    'A variant changes its parameters',
  );
});
