import { produce } from 'immer';
import { expect, test } from 'vitest';
import { folderOf, putInFolder } from '../../renderer/core/edits/folders.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { flatten } from '../../schemas/conflicts/flat.js';
import { titleOf } from '../../schemas/conflicts/titles.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { moved, planMove } from '../../schemas/libraries/move.js';
import { mergeProjects } from '../../schemas/merge/index.js';
import { renamedProject } from '../../schemas/names/rename.js';
import { scratchFolder } from '../support/folder.js';
import {
  combatLibrary,
  GRUNT,
  joinedOnDisk,
  npcUsing,
  studio,
  writeFiles,
} from '../support/libraries.js';

const filed = (project, section, name, folder) =>
  produce(project, (draft) => putInFolder(draft, section, [name], folder));
const without = (project, section, name) =>
  produce(project, (draft) => deleteNamed(draft, [section], name));
const plain = () => ({ ...combatLibrary(), actions: { attack: {}, flee: {}, spare: {} } });

test('a folder is not exported, and goes with the last thing in it', () => {
  const project = filed(plain(), 'actions', 'spare', 'Later');
  expect(exportBrain(project)).toEqual(exportBrain(plain()));
  expect(without(project, 'actions', 'spare')).toEqual(without(plain(), 'actions', 'spare'));
});

test('a merge keeps the folders of both sides, through a rename and a deletion', () => {
  const base = plain();
  const ours = filed(filed(base, 'trees', 'combat', 'Fighters'), 'actions', 'spare', 'Later');
  const renamed = renamedProject(base, { scope: ['trees'], from: 'combat', to: 'brawl' });
  const theirs = filed(without(renamed, 'actions', 'spare'), 'actions', 'flee', 'Moves');
  const merged = mergeProjects(base, ours, theirs);
  expect(merged.conflicts).toBeUndefined();
  expect(merged.editor.folders).toEqual({
    trees: { brawl: 'Fighters' },
    actions: { flee: 'Moves' },
  });
});

test('one thing put in two folders is a conflict that names it', () => {
  const base = plain();
  const sides = ['Moves', 'Fear'].map((folder) => filed(base, 'actions', 'flee', folder));
  const merged = mergeProjects(base, sides[0], sides[1]);
  expect(merged.conflicts).toHaveLength(1);
  const { at } = merged.conflicts[0].differences[0];
  expect(titleOf(flatten(merged).json, at).words).toEqual(['Action flee', 'Folder']);
});

test('a folder is stored in the file that has the thing, and moves with it', async () => {
  const files = { ...studio(), [GRUNT]: npcUsing('Grunt', { scenes: { yard: {} } }) };
  const start = await joinedOnDisk(writeFiles(scratchFolder(), files)(GRUNT));
  const joined = start.edited(
    produce(start.project, (draft) => {
      putInFolder(draft, 'actions', ['idle', 'flee'], 'Moves');
      putInFolder(draft, 'trees', ['combat'], 'Parts');
      putInFolder(draft, 'scenes', ['yard'], 'Outside');
    }),
  );
  const [library] = joined.libraries;
  expect(joined.own.project.editor.folders).toEqual({
    actions: { idle: 'Moves' },
    scenes: { yard: 'Outside' },
  });
  expect(library.project.editor.folders).toEqual({
    actions: { flee: 'Moves' },
    trees: { combat: 'Parts' },
  });
  const after = moved(joined, planMove(joined, ['actions', 'idle'], library.path));
  expect(after.own.project.editor.folders).toEqual({ scenes: { yard: 'Outside' } });
  expect(folderOf(after.project, 'actions', 'idle')).toBe('Moves');
  expect(folderOf(after.project, 'trees', 'combat')).toBe('Parts');
});
