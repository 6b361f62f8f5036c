import { produce } from 'immer';
import { expect, test } from 'vitest';
import { deleteNode } from '../../renderer/core/edits/tree.js';
import { cardBox, padded } from '../../renderer/features/trees/layout/geometry.js';
import { placedByHand } from '../../renderer/features/trees/machine/by-hand.js';
import { layOutDiagram } from '../../renderer/features/trees/machine/diagram.js';
import { positionsAfter } from '../../renderer/features/trees/machine/move-states.js';
import { contains, overlaps } from '../../renderer/ui/geometry.js';
import { readProject } from '../../schemas/files/read.js';
import { mergeProjects } from '../../schemas/merge/index.js';
import { exampleText } from '../support/examples.js';
import { projectOf } from '../support/libraries.js';

const machine = {
  id: 'm',
  type: 'stateMachine',
  children: ['a', 'b', 'c'].map((id) => ({ id, case: id, type: 'wait', seconds: 1 })),
  transitions: [
    { id: 't1', from: 'a', to: 'b', after: 1 },
    { id: 't2', from: 'b', to: 'a', after: 1 },
    { id: 't3', from: 'b', to: 'b', after: 2 },
    { id: 't4', to: 'c', after: 3 },
  ],
};
const placed = (positions) =>
  projectOf({
    trees: { main: { root: machine } },
    ...(positions && { editor: { canvases: { main: { positions } } } }),
  });

test('arrows follow their states, and a new state and the labels stand clear', () => {
  const automatic = layOutDiagram(machine);
  const { x, y } = automatic.states.get('c');
  const { states, arrows } = placedByHand(automatic, { a: [x, y], b: [x + 500, y] });
  const cards = [...states.values()].map(cardBox);
  const boxes = [...cards, ...arrows.flatMap(({ transition }) => transition?.box ?? [])];
  expect(
    boxes.filter((one) => boxes.some((other) => one !== other && overlaps(one, other))),
  ).toEqual([]);
  for (const { to, points } of arrows)
    expect(contains(padded(cardBox(states.get(to)), 2), points.at(-1))).toBe(true);
});

test('a deleted state leaves no position, in an edit or a merge', () => {
  const base = placed({ a: [0, 0], b: [200, 0], c: [400, 0] });
  const theirs = produce(base, (draft) => deleteNode(draft, 'c'));
  expect(theirs.editor.canvases.main.positions).toEqual({ a: [0, 0], b: [200, 0] });
  const merged = mergeProjects(base, placed({ a: [5, 5], b: [200, 0], c: [9, 9] }), theirs);
  expect(merged.conflicts).toBeUndefined();
  expect(merged.editor.canvases.main.positions).toEqual({ a: [5, 5], b: [200, 0] });
});

test('states that both sides moved make one question', () => {
  const sides = [1, 2].map((y) => placed({ a: [0, y], b: [200, y], c: [400, y] }));
  expect(mergeProjects(placed(), sides[0], sides[1]).conflicts).toHaveLength(1);
});

test('no label of the Guard hides another once a state is added to its placed ones', () => {
  const { root } = readProject(exampleText('guard')).project.trees.states;
  const positions = positionsAfter(layOutDiagram(root), { ids: [], by: { x: 0, y: 0 } });
  const children = [...root.children, { id: 'new', case: 'new', type: 'wait' }];
  const { arrows } = placedByHand(layOutDiagram({ ...root, children }), positions);
  const boxes = arrows.flatMap(({ transition }) => transition?.box ?? []);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
});
