import { expect, test } from 'vitest';
import { addNode, deleteNode, moveNode } from '../../renderer/core/edits/tree.js';
import { diffProjects } from '../../schemas/diff/index.js';
import { readProject } from '../../schemas/files/read.js';
import { act, HEADER, node } from '../support/brains.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';

const linesOf = (before, change) =>
  diffProjects(before, edited(before, change)).map(({ text }) => text);
const curveOf = (draft, option) => draft.decisions.combat.options[option].considerations[0].curve;

test('a tuned curve lists the crossovers that moved, in each variant that feels it', () => {
  expect(linesOf(example('fighter'), (draft) => (curveOf(draft, 0).from = 0.2))).toEqual([
    'combat: cover/attack 41.7% → 50%',
    'combat, with inCover: heal/attack 37.5% → 44.4%',
    'combat (coward): cover/attack 64.3% → 70.6%',
    'combat (coward), with inCover: heal/attack 41.6% → 47.7%',
    'decision combat: attack.health.from 0.4 → 0.2',
  ]);
});

test('crossovers that come and go are listed, and a tiny move gets the decimals to show', () => {
  const fighter = { ...example('fighter'), variants: undefined };
  expect(
    linesOf(fighter, (draft) => (draft.decisions.combat.options[1].weight = 0.5)).slice(0, 3),
  ).toEqual([
    'combat: heal/cover gone from 25%',
    'combat: cover/attack gone from 41.7%',
    'combat: heal/attack new at 37.5%',
  ]);
  expect(linesOf(fighter, (draft) => (curveOf(draft, 0).from = 0.4001))[0]).toBe(
    'combat: cover/attack 41.67% → 41.66%',
  );
});

test('nodes that are added, removed, changed, moved and reordered', () => {
  const lines = linesOf(example('guard'), (draft) => {
    draft.trees.priorities.root.children[0].when = 'health <= 30';
    draft.trees.states.root.transitions[5].after = 2;
    deleteNode(draft, 'forget');
    addNode(
      draft,
      { id: 'pause', type: 'wait', seconds: 1 },
      { kind: 'child', parent: 'investigate' },
    );
    moveNode(draft, 'chase', { kind: 'child', parent: 'fight', before: 'near' });
    moveNode(draft, 'patrol', { kind: 'child', parent: 'engage' });
    draft.actions.shout = {};
  });
  expect(lines).toEqual([
    'priorities: changed guard "Badly hurt": when "health <= 25" → "health <= 30"',
    'priorities: reordered the children of selector "Fight"',
    'priorities: moved action "patrol", now under sequence "Engage"',
    'priorities: added wait, under sequence "Investigate"',
    'states: changed stateMachine "Guard": transitions.6.after 0.5 → 2',
    'priorities: removed set "Give up"',
    'action shout: added',
  ]);
});

test('in files without ids, an inserted node does not make its neighbours look changed', () => {
  const withActions = (...names) =>
    readProject(
      JSON.stringify({
        ...HEADER,
        trees: { main: { root: node('sequence', {}, ...names.map((name) => act(name))) } },
      }),
    ).project;
  expect(
    diffProjects(withActions('a', 'b'), withActions('new', 'a', 'b')).map(({ text }) => text),
  ).toEqual(['main: added action "new", under sequence']);
});
