import { expect, test, vi } from 'vitest';
import { PANEL_IDS } from '../../renderer/core/editor/panels.js';
import { treeViewStore } from '../../renderer/features/trees/view/tree-view.js';
import { hold, tuningStore } from '../../renderer/features/tuning/situation/situation.js';
import { PANELS } from '../../renderer/shell/features.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { usePreferences } from '../../renderer/ui/preferences.js';
import { editorWith, isAvailable, runAll } from '../support/editor.js';
import { example } from '../support/examples.js';

/** All that an editor holds, in its core and in its features. */
const stateOf = (editor) => ({
  project: editor.project,
  undoSteps: editor.document.state.history.past.length,
  view: editor.view.state,
  tick: editor.playback.live.getState().tick,
  breakpoints: editor.playback.breakpoints.store.getState().breakpoints,
  folded: treeViewStore(editor).getState().folded,
  held: tuningStore(editor).getState().held,
});

async function workIn(editor) {
  editor.view.selectNodes(['hurt']);
  await runAll(editor, 'node.fold', 'debug.break', 'node.disable', 'play.step', 'play.step');
  hold(editor, { health: 10 });
}

test('two editors side by side share nothing', async () => {
  const [left, right] = [editorWith('guard'), editorWith('guard')];
  const untouched = stateOf(right);

  await workIn(left);
  expect(stateOf(left)).toMatchObject({
    undoSteps: 1,
    view: { selection: { kind: 'node', id: 'hurt' } },
    tick: 2,
    breakpoints: [{ on: 'start', node: 'hurt' }],
    folded: new Set(['hurt']),
    held: { health: 10 },
  });
  expect(stateOf(right)).toEqual(untouched);
  expect([left, right].map((editor) => isAvailable(editor, 'edit.undo'))).toEqual([true, false]);

  const worked = stateOf(left);
  right.view.selectNodes(['patrol']);
  await runAll(right, 'node.delete', 'play.step', 'edit.undo', 'edit.undo');
  expect(right.project).toBe(untouched.project);
  expect(stateOf(left)).toEqual(worked);
});

test("a gesture in one editor does not swallow the other's edits", () => {
  const [left, right] = [editorWith('guard'), editorWith('fighter')];
  const gesture = left.document.beginGesture();
  for (const name of ['a', 'b'])
    for (const { document } of [left, right]) document.write(['name'], name);
  gesture.cancel();
  right.document.undo();
  expect([left.project.name, right.project.name]).toEqual(['Guard', 'a']);
});

test('opening a project gives a new editor, with nothing left of the old one', async () => {
  const old = editorWith('guard');
  const fresh = stateOf(old);
  await workIn(old);
  old.playback.play();

  const next = old.workbench.open({ project: example('guard') });
  expect(old.workbench.editor).toBe(next);
  expect(stateOf(next)).toEqual(fresh);
  expect([old.signal.aborted, old.playback.state.isPlaying]).toEqual([true, false]);
});

test('a disposed editor no longer listens to the window', async () => {
  const listeners = new Set();
  for (const store of [usePreferences, useDialog])
    vi.spyOn(store, 'subscribe').mockImplementation((listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    });
  const editor = editorWith('guard');
  await workIn(editor);
  expect(listeners.size).toBeGreaterThan(0);
  editor.workbench.dispose();
  expect(listeners.size).toBe(0);
  vi.restoreAllMocks();
});

test('every panel is handed to the shell', () => {
  expect(Object.keys(PANELS).toSorted()).toEqual(PANEL_IDS.toSorted());
});
