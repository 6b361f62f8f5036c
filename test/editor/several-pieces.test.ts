import { expect, test } from 'vitest';
import { selectedPieces } from '../../renderer/features/preview/scene/actions.js';
import { movePieces } from '../../renderer/features/preview/scene/edits.js';
import { renameInProject } from '../../schemas/names/rename.js';
import { HEADER } from '../support/brains.js';
import { answer, editorWith, notice, run } from '../support/editor.js';
import { edited } from '../support/edits.js';
import { box } from '../support/scenes.js';

const YARD = {
  walls: [box(0, 0, 1, 1, { fromMap: true }), box(2, 0, 3, 1), box(4, 0, 5, 1)],
  coverSpots: [[6, 6]],
  npcs: [
    { id: 'ann', position: [0, 3], route: [[1, 3]] },
    { id: 'bo', position: [2, 3] },
  ],
  player: { position: [8, 8], goal: [9, 9], script: [{ position: [7, 7] }] },
  events: ['ann', 'bo'].map((who) => ({ seconds: 1.5, event: 'setHealth', who, health: 1 })),
};
const SOME = { kind: 'pieces', scene: 'yard', npcs: ['ann'], others: { walls: [0, 2] } };

function yard(selection?) {
  const editor = editorWith({ ...HEADER, scenes: { yard: YARD } });
  if (selection) editor.view.select(selection);
  else run(editor, 'scene.selectAll');
  return editor;
}
const sceneOf = (editor) => editor.project.scenes.yard;

test('all move together, with routes, the script and the goal', () => {
  const editor = yard();
  editor.document.edit((draft) => movePieces(draft, selectedPieces(editor), [0.1, 0.2]));
  expect(sceneOf(editor)).toMatchObject({
    walls: [box(0.1, 0.2, 1.1, 1.2), box(2.1, 0.2, 3.1, 1.2), box(4.1, 0.2, 5.1, 1.2)],
    coverSpots: [[6.1, 6.2]],
    npcs: [{ position: [0.1, 3.2], route: [[1.1, 3.2]] }, { position: [2.1, 3.2] }],
    player: { position: [8.1, 8.2], goal: [9.1, 9.2], script: [{ position: [7.1, 7.2] }] },
  });
});

test('deleting takes just those, asks about their events, and is one undo step', async () => {
  const editor = yard(SOME);
  run(editor, 'scene.delete');
  expect(await answer('edit')).toMatchObject({
    title: 'Delete 2 walls and 1 NPC?',
    details: ['The timed event Set health, after 1.5 s'],
  });
  await expect.poll(() => sceneOf(editor).walls).toEqual([YARD.walls[1]]);
  expect(sceneOf(editor)).toMatchObject({ npcs: [{ id: 'bo' }], events: [{ who: 'bo' }] });
  editor.document.undo();
  expect(sceneOf(editor)).toEqual(YARD);
});

test("copies are selected, have names of their own, and are not the map's or the player", () => {
  const editor = yard();
  run(editor, 'scene.duplicate');
  const { walls, npcs, player } = sceneOf(editor);
  expect(walls.map(({ fromMap }) => fromMap === true)).toEqual([true, ...Array(5).fill(false)]);
  expect(npcs.map(({ id }) => id)).toEqual(['ann', 'bo', 'ann2', 'bo2']);
  expect(player).toEqual(YARD.player);
  expect(editor.view.selection).toMatchObject({
    npcs: ['ann2', 'bo2'],
    others: { walls: [3, 4, 5], coverSpots: [1] },
  });
  editor.document.undo();
  expect([sceneOf(editor), selectedPieces(editor)]).toEqual([YARD, []]);
});

test('cutting leaves the player, who could not be pasted', async () => {
  const editor = yard({ ...SOME, npcs: [], others: { walls: [1], coverSpots: [0], player: [0] } });
  run(editor, 'scene.cut');
  expect(notice()).toBe('Copied 1 wall and 1 cover spot.');
  expect(Object.keys(sceneOf(editor))).toEqual(['walls', 'npcs', 'player', 'events']);
  run(editor, 'scene.paste');
  expect(selectedPieces(editor).map(({ list }) => list)).toEqual(['walls', 'coverSpots']);
});

test('the selection follows a rename', () => {
  const editor = yard(SOME);
  const rename = { scope: ['scenes', 'yard', 'npcs'], from: 'ann', to: 'cy' };
  const renamed = edited(editor.project, (draft) => renameInProject(draft, rename));
  editor.document.renameFiles(editor.document.joined.edited(renamed), [rename]);
  expect(selectedPieces(editor).at(-1).value.id).toBe('cy');
});
