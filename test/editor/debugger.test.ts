// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { editorWith, isAvailable, run } from '../support/editor.js';

const live = (editor) => editor.playback.live.getState();
const shown = (editor) => [live(editor).tick, live(editor).npc.doing];

/** The guard sees the player for seven ticks, and then a wall is between them. */
function behindTheWall(ticks = 0) {
  const editor = editorWith('guard');
  editor.view.select({ kind: 'named', section: 'scenes', name: 'behind-the-wall' });
  for (let tick = 0; tick < ticks; tick++) run(editor, 'play.step');
  return editor;
}

test('the run is walked by ticks and by changes of mind', () => {
  const editor = behindTheWall(12);
  const after = (id) => (run(editor, id), shown(editor));
  expect(isAvailable(editor, 'debug.nextChange')).toBe(false);
  expect(['debug.previousChange', 'debug.back', 'debug.nextChange'].map(after)).toEqual([
    [8, 'Search'],
    [7, 'Attack'],
    [8, 'Search'],
  ]);
});

test('a breakpoint stops play inside its tick, which is then stepped node by node', async () => {
  const editor = behindTheWall();
  editor.view.selectNodes(['searching']);
  run(editor, 'debug.break');
  run(editor, 'play.toggle');
  await vi.waitUntil(() => !editor.playback.state.isPlaying, { timeout: 20_000 });
  expect([live(editor).tick, live(editor).cursor]).toEqual([8, 'searching']);
  run(editor, 'debug.previousNode');
  expect([live(editor).tick, live(editor).cursor]).toEqual([8, 'attacking']);
});

test('a key that is held by hand changes the run and not the project, and outlasts a restart', () => {
  const editor = behindTheWall(2);
  editor.playback.intervene({ change: 'setKey', who: 'guard', key: 'health', value: 5 });
  run(editor, 'play.step');
  expect([shown(editor), editor.document.isUnsaved]).toEqual([[3, 'Flee'], false]);
  for (const id of ['play.restart', 'play.step']) run(editor, id);
  expect(shown(editor)).toEqual([1, 'Flee']);
  for (const id of ['debug.restartAfresh', 'play.step']) run(editor, id);
  expect(live(editor).blackboard.health).toBe(100);
});

test('a replay with edits shows the first tick that differs', async () => {
  const editor = behindTheWall(12);
  expect(isAvailable(editor, 'debug.replay')).toBe(false);
  editor.document.write(['scenes', 'behind-the-wall', 'npcs', 0, 'speed'], 5);
  run(editor, 'debug.replay');
  await vi.waitUntil(() => live(editor).tick < 12, { timeout: 20_000 });
  expect(shown(editor)).toEqual([7, 'Chase']);
});

test('a run that a restart replaced can be had back', async () => {
  const editor = behindTheWall(9);
  for (const id of ['play.restart', 'debug.earlierRun']) run(editor, id);
  await vi.waitUntil(() => live(editor).tick > 0, { timeout: 20_000 });
  expect(shown(editor)).toEqual([9, 'Search']);
});
