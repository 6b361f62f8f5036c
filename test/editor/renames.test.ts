import { describe, expect, test } from 'vitest';
import { renameAsking } from '../../renderer/core/losses/rename.js';
import { batchStore, runBatch } from '../../renderer/features/checks/batch/batch.js';
import { treeViewStore } from '../../renderer/features/trees/view/tree-view.js';
import { chartStore, setHidden } from '../../renderer/features/tuning/chart/chart-settings.js';
import { hold, tuningStore } from '../../renderer/features/tuning/situation/situation.js';
import { playAlike } from '../../runtime/design-time/recording/compare.js';
import { duel } from '../support/duel.js';
import { answer, editorWith, isAvailable, runAll, steps } from '../support/editor.js';
import { projectOf } from '../support/libraries.js';
import { renameIn } from '../support/renames.js';

const rename = (editor, scope, from, to) => renameIn(editor.document, { scope, from, to });

/** With a key held by hand, an edit along the way, and a change that no tick has followed yet. */
async function playedDuel() {
  const editor = editorWith('fighter');
  await runAll(editor, ...steps(3));
  editor.playback.intervene({ change: 'setKey', who: 'fighter', key: 'health', value: 0.2 });
  await runAll(editor, ...steps(5));
  editor.playback.intervene({ change: 'setKey', who: 'fighter', key: 'potions', value: 1 });
  await runAll(editor);
  return editor;
}

function runOf({ playback: { run } }) {
  const { sceneName, tick, lastTick, flags, frames, watched } = run;
  const lanes = frames.map(({ npcs }) =>
    npcs.map(({ id, actionName, position, keys, scores }) => ({
      id,
      actionName,
      position,
      keys,
      scores,
    })),
  );
  return JSON.stringify([
    sceneName,
    tick,
    lastTick,
    flags,
    lanes,
    watched.held,
    watched.blackboard,
  ]);
}

describe.each([
  ['key', ['blackboard'], 'health'],
  ['action', ['actions'], 'patrol'],
  ['NPC', ['scenes', 'duel', 'npcs'], 'fighter'],
  ['scene', ['scenes'], 'duel'],
  ['decision', ['decisions'], 'combat'],
  ['option', ['decisions', 'combat', 'options'], 'cover'],
])('renaming the %s', (_, scope, from) => {
  test('leaves the run as it was, under the new name, and so do undo and redo', async () => {
    const editor = await playedDuel();
    const before = runOf(editor);
    const after = before.replaceAll(`"${from}"`, '"other"');
    expect(after).not.toBe(before);

    rename(editor, scope, from, 'other');
    await runAll(editor);
    expect([runOf(editor), isAvailable(editor, 'debug.replay')]).toEqual([after, false]);
    await runAll(editor, 'edit.undo');
    expect(runOf(editor)).toBe(before);
    await runAll(editor, 'edit.redo');
    expect(runOf(editor)).toBe(after);
  });

  test('makes a replay report no difference', async () => {
    const editor = await playedDuel();
    rename(editor, scope, from, 'other');
    editor.document.write(['blackboard', 'spare'], { type: 'number' });
    await runAll(editor, 'debug.replay');
    expect(editor.playback.run.ghost.differences).toEqual([]);
  });
});

test('a run that was put aside before a rename comes back under the new name', async () => {
  const editor = await playedDuel();
  await runAll(editor, 'debug.restartAfresh');
  rename(editor, ['scenes'], 'duel', 'ring');
  rename(editor, ['blackboard'], 'health', 'life');
  await runAll(editor, 'debug.earlierRun');
  const { sceneName, lastTick, flags, watched } = editor.playback.run;
  expect([sceneName, lastTick, flags.isOutdated, watched.blackboard.life]).toEqual([
    'ring',
    8,
    false,
    0.2,
  ]);
});

test('a key that takes the name of a deleted one does not take its values', async () => {
  const editor = await playedDuel();
  const before = runOf(editor);
  editor.document.write(['blackboard', 'potions'], undefined);
  rename(editor, ['blackboard'], 'health', 'potions');
  await runAll(editor);
  expect(editor.playback.run.watched.blackboard.potions).toBe(0.2);
  await runAll(editor, 'edit.undo', 'edit.undo');
  expect(JSON.parse(runOf(editor))[4]).toEqual(JSON.parse(before)[4]);
});

test('breakpoints, held chips, hidden lines, tabs and the variant in use follow a rename and its undo', async () => {
  const editor = editorWith('fighter');
  const { view, playback } = editor;
  playback.breakpoints.toggle({ on: 'formula', formula: 'health < 0.5' });
  hold(editor, { health: 0.3 });
  setHidden(editor, 'combat', ['cover']);
  view.select({ kind: 'named', section: 'trees', name: 'main' });
  view.pickVariant('coward');
  view.select({ kind: 'option', decision: 'combat', option: 'cover' });
  const held = () => [
    playback.breakpoints.store.getState().breakpoints[0].formula,
    tuningStore(editor).getState().held,
    chartStore(editor).getState().hidden,
    [...treeViewStore(editor).getState().tabs],
    view.variant,
    view.selection,
  ];
  const before = held();

  rename(editor, ['blackboard'], 'health', 'life');
  rename(editor, ['decisions', 'combat', 'options'], 'cover', 'hide');
  rename(editor, ['decisions'], 'combat', 'fight');
  rename(editor, ['trees'], 'main', 'top');
  rename(editor, ['variants'], 'coward', 'timid');
  expect(held()).toEqual([
    'life < 0.5',
    { life: 0.3 },
    { fight: ['hide'] },
    ['top'],
    'timid',
    { kind: 'option', decision: 'fight', option: 'hide' },
  ]);
  await runAll(editor, ...Array.from({ length: 5 }, () => 'edit.undo'));
  expect(held()).toEqual(before);
});

test("Many runs' results follow renames, made while they are played too", async () => {
  const editor = editorWith('fighter');
  const batch = { scene: 'duel', ticks: 5, seeds: [1, 1], variants: ['coward'] };
  const playing = runBatch(editor, editor.project, batch);
  rename(editor, ['variants'], 'coward', 'timid');
  await playing;
  rename(editor, ['scenes', 'duel', 'npcs'], 'fighter', 'knight');
  const { project, results } = batchStore(editor).getState().finished;
  expect(results.map(({ variant, npcs }) => [variant, Object.keys(npcs)])).toEqual([
    ['timid', ['knight']],
  ]);
  expect(playAlike(project, editor.project, 'duel', ['timid'])).toBe(true);
});

test('a stop at a breakpoint is still one after a rename', async () => {
  const editor = editorWith('fighter');
  editor.playback.breakpoints.toggle({ on: 'formula', formula: 'health > 0' });
  await runAll(editor, 'play.step');
  rename(editor, ['blackboard'], 'health', 'life');
  await runAll(editor);
  expect(editor.playback.run.hit.breakpoint).toEqual({ on: 'formula', formula: 'life > 0' });
});

test("the chart's axes follow a rename and its undo, though another decision has the parameter's name", () => {
  const project = duel();
  project.decisions.rest = { params: { courage: { type: 'number' } } };
  const editor = editorWith(project);
  tuningStore(editor).setState({ input: 'courage', held: { courage: 1, 'since(hit)': 2 } });
  const before = tuningStore(editor).getState();
  rename(editor, ['decisions', 'fight', 'params'], 'courage', 'nerve');
  rename(editor, ['blackboard'], 'hit', 'hurt');
  expect(tuningStore(editor).getState()).toEqual({
    input: 'nerve',
    held: { nerve: 1, 'since(hurt)': 2 },
  });
  editor.document.undo();
  editor.document.undo();
  expect(tuningStore(editor).getState()).toEqual(before);
});

test("renaming a parameter that a binding's target takes asks first, and one that a number takes does not", async () => {
  const editor = editorWith(
    projectOf({
      actions: { hit: { params: { target: { type: 'ref' }, damage: { type: 'number' } } } },
      bindings: { actions: { hit: { behaviour: 'strike' } } },
    }),
  );
  const renaming = (from, to) =>
    renameAsking(editor, [{ scope: ['actions', 'hit', 'params'], from, to }]);
  const params = () => Object.keys(editor.project.actions.hit.params);
  await renaming('damage', 'power');
  const [question] = await Promise.all([answer('cancel'), renaming('target', 'foe')]);
  expect(question.message).toContain('Target takes this argument by its name');
  expect(params()).toEqual(['target', 'power']);
  await Promise.all([answer('rename'), renaming('target', 'foe')]);
  expect(params()).toEqual(['foe', 'power']);
});
