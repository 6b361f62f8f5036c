import { expect, test } from 'vitest';
import { fixesFor } from '../../renderer/core/declarations/fixes.js';
import { derive } from '../../renderer/core/document/derived.js';
import { piecesOf } from '../../renderer/core/document/pieces.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { deleteOption } from '../../renderer/core/edits/options.js';
import { changeType, dissolveNode, wrapNodes } from '../../renderer/core/edits/reshape.js';
import { addNode, deleteNode, moveNode } from '../../renderer/core/edits/tree.js';
import { describeLosses } from '../../renderer/core/losses/wording.js';
import { removePieces } from '../../renderer/features/preview/scene/edits.js';
import { edited, errorsOf } from '../support/edits.js';
import { example } from '../support/examples.js';

const [fighter, guard] = [example('fighter'), example('guard')];
const lossesOf = (project, change, ...intended) =>
  describeLosses(derive(project), edited(project, change), intended);

test("a deleted option names its node, the variants' numbers and the checks", () => {
  const path = ['decisions', 'combat', 'options', 1];
  expect(lossesOf(fighter, (draft) => deleteOption(draft, 'combat', 'cover'), path)).toEqual([
    'The node Main › Take cover',
    'In the variant Coward: Combat › Take cover, At 100%: 0.6',
    'The check Heals below 25% names it, and would fail',
    'The check Attacks above 41.7% names it, and would fail',
    'The check Takes cover when hurt names it, and would fail',
  ]);
});

test('a deleted node names its option or its transitions, and else nothing', () => {
  const child = (tree, index) => ['trees', tree, 'root', 'children', index];
  expect(lossesOf(fighter, (draft) => deleteNode(draft, 'patrol'), child('main', 1))).toEqual([]);
  expect(
    lossesOf(fighter, (draft) => deleteNode(draft, 'heal'), [...child('main', 0), 'children', 2]),
  ).toContain('The option Combat › Heal, with 1 curve');
  expect(lossesOf(guard, (draft) => deleteNode(draft, 'attacking'), child('states', 2))).toEqual([
    expect.stringMatching(/transition 4: chase . attack$/),
    expect.stringMatching(/transition 5: attack . chase$/),
  ]);
});

test('a deleted variant names its numbers', () => {
  expect(lossesOf(fighter, (draft) => deleteNamed(draft, ['variants'], 'coward'))).toEqual([
    'In the variant Coward: Combat › Attack, Weight: 0.9',
    'In the variant Coward: Combat › Take cover, At 100%: 0.6',
  ]);
});

test('a deleted main tree names its nodes, and the tree that takes over', () => {
  expect(lossesOf(guard, (draft) => deleteNamed(draft, ['trees'], 'priorities'))).toEqual(
    expect.arrayContaining([
      'It is the main tree. NPCs would run States in its place',
      'The node Priorities › Priorities, with 14 nodes under it',
    ]),
  );
});

test('someone deleted from a scene names their events and checks', () => {
  const project = edited(guard, (draft) => {
    draft.scenes.courtyard.events = [
      { tick: 5, event: 'setHealth', who: 'guard', health: 10 },
      { tick: 20, event: 'strike' },
      { tick: 30, event: 'noise', position: [0, 0] },
    ];
  });
  const player = piecesOf(project, 'courtyard').find(({ list }) => list === 'player');
  const path = ['scenes', 'courtyard', 'player'];
  expect(lossesOf(project, (draft) => removePieces(draft, [player]), path)).toEqual([
    expect.stringMatching(/^The timed event .*, on tick 20$/),
    'The check Never attacks while it should flee names it, and would fail',
  ]);
});

test('a change of type names the formula that goes', () => {
  expect(lossesOf(guard, (draft) => changeType(draft, 'hurt', 'sequence'))).toEqual([
    expect.stringMatching(/^Priorities › Badly hurt, .*: health <= 25$/),
  ]);
});

test('what only moves is no loss', () => {
  const project = edited(fighter, (draft) => {
    addNode(draft, { id: 'other', type: 'utility' }, { kind: 'child', parent: 'priorities' });
    delete draft.checks;
  });
  const move = (draft) => moveNode(draft, 'cover', { kind: 'child', parent: 'other' });
  expect(lossesOf(project, move)).toEqual([]);
  const { decisions, variants } = edited(project, move);
  const [{ id }] = decisions.decision.options[0].considerations;
  expect(variants.coward.decisions.decision.options.cover.considerations).toEqual({
    [id]: { curve: { to: 0.6 } },
  });
  expect(lossesOf(fighter, (draft) => wrapNodes(draft, ['cover'], 'guard'))).toEqual([]);
  const hurt = ['trees', 'priorities', 'root', 'children', 0];
  expect(lossesOf(guard, (draft) => dissolveNode(draft, 'hurt'), hurt)).toEqual([]);
});

test("a variant's numbers that a merge left astray outlast other edits, until they are removed", () => {
  const merged = edited(
    fighter,
    (draft) => (draft.variants.brute.nodes = { gone: { seconds: 2 } }),
  );
  const project = edited(merged, (draft) => deleteNode(draft, 'patrol'));
  expect(project.variants).toEqual(merged.variants);
  const derived = derive(project);
  const [fix] = derived.problems.flatMap((each) =>
    each.path[0] === 'variants' ? fixesFor(each, derived) : [],
  );
  expect(errorsOf(edited(project, fix.edit))).toEqual([]);
});
