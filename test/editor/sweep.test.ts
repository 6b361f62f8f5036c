import { expect, test, vi } from 'vitest';
import { keepOutcome } from '../../renderer/features/checks/batch/keep-outcome.js';
import { workStore } from '../../renderer/features/checks/batch/workers.js';
import { checkResultsStore } from '../../renderer/features/checks/results.js';
import { pickNumber } from '../../renderer/features/checks/sweep/pick-number.js';
import {
  applyValue,
  cellIn,
  isOutdated,
  runSweep,
  sweepStore,
} from '../../renderer/features/checks/sweep/sweep.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { Pool, Runner } from '../../runtime/design-time/batch/pool.js';
import { runCheck } from '../../runtime/design-time/checks/index.js';
import { listNumbers } from '../../schemas/numbers/rows.js';
import { numberIn } from '../../schemas/numbers/cells.js';
import { offeredRange, stepValues } from '../../schemas/numbers/sweep.js';
import { editorWith } from '../support/editor.js';
import { example } from '../support/examples.js';
import { renameIn } from '../support/renames.js';
import { skirmish } from '../support/skirmish.js';

const batch = { scene: 'yard', ticks: 60, seeds: [1, 3], variants: [null] };
const number = 'binding.action.attack.damage';
const sweep = (editor, target) =>
  runSweep(
    editor,
    { project: editor.project, batch, number, column: 'brute', values: [10, 40] },
    target,
  );
const swept = (editor) => sweepStore(editor).getState().swept;

test('a sweep follows renames, made while it is played too, and their undo', async () => {
  const editor = editorWith(skirmish());
  sweepStore(editor).setState({ number, column: 'brute' });
  const playing = sweep(editor);
  renameIn(editor.document, { scope: ['actions'], from: 'attack', to: 'smash' });
  await playing;
  renameIn(editor.document, { scope: ['variants'], from: 'brute', to: 'ogre' });
  renameIn(editor.document, { scope: ['scenes'], from: 'yard', to: 'pit' });
  const names = { number: 'binding.action.smash.damage', column: 'ogre' };
  expect(sweepStore(editor).getState()).toMatchObject({
    ...names,
    swept: { ...names, batch: { scene: 'pit' } },
  });
  expect(swept(editor).steps).toHaveLength(2);
  expect(isOutdated(swept(editor), editor.project)).toBe(false);
  for (let step = 0; step < 3; step++) editor.document.undo();
  expect(swept(editor)).toMatchObject({ number, column: 'brute', batch });
});

test('its own number does not outdate it, and what else the scene plays by does', async () => {
  const editor = editorWith(skirmish());
  await sweep(editor);
  const isOld = () => isOutdated(swept(editor), editor.project);
  applyValue(editor, cellIn(editor.project, swept(editor)), 33);
  expect(editor.project.variants.brute.bindings.actions.attack.damage).toBe(33);
  expect([editor.project.bindings.actions.attack.damage, isOld()]).toEqual([5, false]);
  editor.document.write(['scenes', 'yard', 'player', 'damage'], 11);
  expect(isOld()).toBe(true);
  editor.document.undo();
  editor.document.write(['variants'], undefined);
  expect(isOld()).toBe(true);
});

test('a new target plays no step again, unless an edit has outdated them', async () => {
  const editor = editorWith(skirmish());
  await sweep(editor);
  const [first] = swept(editor).steps;
  await sweep(editor, { measure: 'wins', wanted: 0.5 });
  expect(swept(editor).steps[0]).toBe(first);
  expect(swept(editor).found.answer.estimate.runs).toBe(30);
  editor.document.write(['scenes', 'yard', 'player', 'damage'], 100);
  await sweep(editor);
  expect(swept(editor).steps[0]).not.toEqual(first);
  expect([swept(editor).found, workStore(editor).getState().progress]).toEqual([
    undefined,
    undefined,
  ]);
});

test.each([1, 2, 7, 60])(
  'a check that is kept from %d runs passes, for every measure',
  async (runs) => {
    for (const ticks of [10, 36, 60]) {
      const editor = editorWith(skirmish());
      const played = { project: editor.project, batch: { ...batch, ticks, seeds: [3, 2 + runs] } };
      const outcomes = await new Pool([new Runner()]).decide(played.project, played.batch);
      for (const measure of ['wins', 'seconds', 'damageTaken', 'damageDealt'])
        keepOutcome(editor, played, { measure }, outcomes);
      const results = Object.values(editor.project.checks).map((check) =>
        runCheck(editor.project, check),
      );
      expect(results.map(({ ok, message }) => ok || message)).toEqual([true, true, true, true]);
    }
  },
);

test('an outcome check follows renames, and plays again only after an edit that could change it', async () => {
  const check = {
    type: 'outcome',
    scene: 'yard',
    variant: 'brute',
    ticks: 60,
    runs: 10,
    from: 0.1,
  };
  const editor = editorWith({ ...skirmish(), checks: { fair: check } });
  async function result() {
    await vi.waitFor(
      () => expect(checkResultsStore(editor).getState().isStale).toBe(false),
      20_000,
    );
    return checkResultsStore(editor).getState().results[0];
  }
  const first = await result();
  expect(first.ok).toBe(true);
  editor.document.write(['name'], 'Skirmish');
  expect(await result()).toBe(first);
  editor.document.write(['scenes', 'yard', 'player', 'damage'], 1);
  expect((await result()).ok).toBe(false);
  renameIn(editor.document, { scope: ['scenes'], from: 'yard', to: 'pit' });
  renameIn(editor.document, { scope: ['variants'], from: 'brute', to: 'ogre' });
  expect(editor.project.checks.fair).toMatchObject({ scene: 'pit', variant: 'ogre' });
});

test.each(['fighter', 'guard', 'squad', 'patroller'])(
  'every number of %s is offered a range that it can have',
  (name) => {
    const project = example(name);
    for (const row of listNumbers(project)) {
      const cell = { row, variant: undefined };
      const [from, to] = offeredRange(project, cell);
      const present = numberIn(project, cell) ?? from;
      const isAllowed = stepValues(row, [from, to], 9).every(
        (value) => row.rule?.accepts(value) ?? true,
      );
      expect([row.name, from < to, from <= present && present <= to, isAllowed]).toEqual([
        row.name,
        true,
        true,
        true,
      ]);
    }
  },
);

test('a number is found by the name of an NPC who uses it, through a subtree too', () => {
  const project = skirmish();
  project.trees.archer = { root: { id: 'call', type: 'subtree', tree: 'main' } };
  project.trees.idle = { root: { id: 'rest', type: 'wait', seconds: 1 } };
  project.scenes.yard.npcs = [
    { id: 'archer2', tree: 'archer', position: [8, 0] },
    { id: 'cook', tree: 'idle', position: [9, 0] },
  ];
  pickNumber(editorWith(project), 'yard');
  const found = (query) =>
    useDialog
      .getState()
      .open.request.items(query)
      .map(({ title }) => title);
  expect(found("archer's damage")).toEqual(['Sandbox › Attack: Damage']);
  expect(found('cook damage')).toEqual([]);
});
