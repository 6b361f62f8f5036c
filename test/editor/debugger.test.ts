import { expect, test, vi } from 'vitest';
import { editorWith, isAvailable, run, runAll, steps } from '../support/editor.js';

const live = (editor) => editor.playback.live.getState();
const shown = (editor) => [live(editor).tick, live(editor).npc.doing];

/** The guard sees the player for seven ticks, and then a wall is between them. */
async function behindTheWall(ticks = 0) {
  const editor = editorWith('guard');
  editor.view.select({ kind: 'named', section: 'scenes', name: 'behind-the-wall' });
  await runAll(editor, ...steps(ticks));
  return editor;
}

test('the run is walked by ticks and by changes of mind', async () => {
  const editor = await behindTheWall(12);
  expect(isAvailable(editor, 'debug.nextChange')).toBe(false);
  const seen = [];
  for (const id of ['debug.previousChange', 'debug.back', 'debug.nextChange']) {
    await runAll(editor, id);
    seen.push(shown(editor));
  }
  expect(seen).toEqual([
    [8, 'Search'],
    [7, 'Attack'],
    [8, 'Search'],
  ]);
});

test('a breakpoint stops play inside its tick, which is then stepped node by node', async () => {
  const editor = await behindTheWall();
  editor.view.selectNodes(['searching']);
  run(editor, 'debug.break');
  run(editor, 'play.toggle');
  await vi.waitUntil(() => !editor.playback.state.isPlaying, { timeout: 20_000 });
  expect([live(editor).tick, live(editor).cursor]).toEqual([8, 'searching']);
  await runAll(editor, 'debug.previousNode');
  expect([live(editor).tick, live(editor).cursor]).toEqual([8, 'attacking']);
});

test('a key that is held by hand changes the run and not the project, and outlasts a restart', async () => {
  const editor = await behindTheWall(2);
  editor.playback.intervene({ change: 'setKey', who: 'guard', key: 'health', value: 5 });
  await runAll(editor, 'play.step');
  expect([shown(editor), editor.document.isUnsaved]).toEqual([[3, 'Flee'], false]);
  await runAll(editor, 'play.restart', 'play.step');
  expect(shown(editor)).toEqual([1, 'Flee']);
  await runAll(editor, 'debug.restartAfresh', 'play.step');
  expect(live(editor).blackboard.health).toBe(100);
});

test('a replay with edits shows the first tick that differs', async () => {
  const editor = await behindTheWall(12);
  expect(isAvailable(editor, 'debug.replay')).toBe(false);
  editor.document.write(['scenes', 'behind-the-wall', 'npcs', 0, 'speed'], 5);
  await runAll(editor, 'debug.replay');
  expect(shown(editor)).toEqual([7, 'Chase']);
});

test('a run that a restart replaced can be had back', async () => {
  const editor = await behindTheWall(9);
  await runAll(editor, 'play.restart', 'debug.earlierRun');
  expect(shown(editor)).toEqual([9, 'Search']);
});
