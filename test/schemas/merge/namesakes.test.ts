import { expect, test } from 'vitest';
import { addNode } from '../../../renderer/core/edits/tree.js';
import { addPieces } from '../../../renderer/features/preview/scene/edits.js';
import { mergeProjects } from '../../../schemas/merge/index.js';
import { edited, errorsOf } from '../../support/edits.js';
import { camp, mergeOf, nodeIn } from '../../support/merges.js';

const base = camp();
const npcs = (p) => p.scenes.yard.npcs.slice(1);
const places = (x) => (p) =>
  addPieces(p, 'yard', [{ list: 'npcs', value: { id: 'NPC', position: [x, 0], turnRate: 360 } }]);
const adds = (parent, node) => (id) => (p) =>
  addNode(p, { id, ...node }, { kind: 'child', parent });
const wait = { type: 'wait', seconds: 1 };

test('NPCs that both sides placed both stay, either way round', () => {
  const project = mergeOf(base, places(7), places(8));
  expect(npcs(project)).toMatchObject([
    { id: 'NPC2', position: [7, 0] },
    { id: 'NPC3', position: [8, 0] },
  ]);
  expect(project.conflicts).toBeUndefined();
  expect(mergeOf(base, places(8), places(7))).toEqual(project);
});

test.each([
  [7, 8],
  [8, 7],
])("a branch's later commit tunes its own NPC", (mine, other) => {
  const first = edited(base, places(mine));
  const merged = mergeProjects(base, edited(base, places(other)), first);
  const later = edited(first, (p) => (npcs(p)[0].speed = 9));
  expect(npcs(mergeProjects(first, merged, later)).filter(({ speed }) => speed)).toMatchObject([
    { position: [mine, 0] },
  ]);
});

test.each([
  ['option', adds('choose', wait), 'case'],
  ['state', adds('bed', wait), 'case'],
  ['decision', adds('top', { type: 'utility', children: [] }), 'decision'],
])('each side keeps its new %s', (stem, add, field) => {
  const project = mergeOf(base, add('a'), add('b'));
  expect(['a', 'b'].map((id) => nodeIn(project, id)[field])).toEqual([`${stem}2`, `${stem}3`]);
  expect(errorsOf(project).filter((message) => !message.includes('no options'))).toEqual([]);
});

test('one option that both sides have picked stays one', () => {
  const picked = edited(base, adds('choose', wait)('a'));
  const named = edited(picked, (p) => (p.name = 'Other'));
  expect(mergeProjects(base, picked, named)).toEqual(named);
});
