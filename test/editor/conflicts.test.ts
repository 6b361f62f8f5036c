import { expect, test } from 'vitest';
import { conflictEffects } from '../../renderer/core/analysis/conflict-effects.js';
import { countConflicts, settleConflicts } from '../../renderer/features/conflicts/settle.js';
import { openFile } from '../../renderer/features/files/index.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { rename } from '../support/edits.js';
import { editorWith, newWorkbench } from '../support/editor.js';
import { COMBAT, combatLibrary, GRUNT, npcUsing, writeFiles } from '../support/libraries.js';
import { camp, mergeOf, nodeIn } from '../support/merges.js';
import { renameIn } from '../support/renames.js';

const weighs = (weight) => (p) => (p.decisions.fight.options[0].weight = weight);

async function gruntWith(library, fields) {
  const workbench = newWorkbench();
  const at = writeFiles(workbench.host.folder, {
    [COMBAT]: library,
    [GRUNT]: npcUsing('Grunt', fields),
  });
  await openFile(workbench, at(GRUNT));
  const { editor } = workbench;
  return { editor, library: () => editor.document.joined.libraries[0] };
}

test("a library's conflict follows a rename, and is settled in its file in one undo step", async () => {
  const { editor, library } = await gruntWith(mergeOf(combatLibrary(), weighs(3), weighs(0.25)));
  const { document } = editor;
  const [{ ours, theirs }] = conflictEffects(
    [...document.joined.files.values()],
    [[library().path, 0]],
  );
  expect([ours, theirs]).toEqual([
    ['Fight: Flee / Attack 50% → 25%'],
    ['Fight: Flee / Attack 50% → 80%'],
  ]);

  renameIn(document, { scope: ['decisions'], from: 'fight', to: 'brawl' });
  settleConflicts(editor, library().project.conflicts, 'theirs');
  const weight = () => editor.project.decisions.brawl.options[0].weight;
  expect([
    weight(),
    countConflicts(document.joined),
    document.changedFiles.map(({ path }) => path),
  ]).toEqual([0.25, 0, [library().path]]);
  document.undo();
  expect([weight(), countConflicts(document.joined)]).toEqual([3, 1]);
});

test('the name that is taken in a library reaches the project that uses it', async () => {
  const names = (to) => (p) => rename(p, ['blackboard'], 'health', to);
  const variants = { weak: { blackboard: { hp: { default: 0.5 } } } };
  const { editor, library } = await gruntWith(
    mergeOf(combatLibrary(), names('hp'), names('life')),
    { variants },
  );
  settleConflicts(editor, library().project.conflicts, 'theirs');
  expect(editor.project.variants.weak.blackboard).toEqual({ life: { default: 0.5 } });
  expect(editor.document.derived.problems.filter(({ severity }) => severity === 'error')).toEqual(
    [],
  );
});

test('a value that was typed since can stay', () => {
  const waits = (seconds) => (p) => (nodeIn(p, 'pause').seconds = seconds);
  const editor = editorWith(mergeOf(camp(), waits(2), waits(4)));
  editor.document.edit(waits(3));
  expect(conflictEffects([editor.document.joined.own], [[OWN, 0]])).toEqual([
    { ours: [], theirs: [] },
  ]);
  settleConflicts(editor, editor.project.conflicts);
  expect([nodeIn(editor.project, 'pause').seconds, editor.project.conflicts]).toEqual([
    3,
    undefined,
  ]);
});
