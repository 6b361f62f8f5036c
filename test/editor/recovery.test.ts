import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Projects } from '../../app/files/projects.js';
import { draftKeeper } from '../../renderer/features/files/documents/drafts.js';
import { hasUnsavedWork, offerUnsavedWork } from '../../renderer/features/files/index.js';
import { answer, newWorkbench } from '../support/editor.js';
import { ARCHER, COMBAT, GRUNT, npcUsing } from '../support/libraries.js';
import {
  combatWith,
  errorsOf,
  finish,
  HURT,
  openedStudio,
  tuningOf,
  until,
} from '../support/studio-editor.js';

/** Gives what a new start knows: the same folders, and nothing else. */
async function crash(editor, isConfined = false) {
  const { workbench } = editor;
  await draftKeeper(editor).keepNow();
  workbench.dispose();
  return new Projects(join(workbench.host.folder, 'data'), isConfined);
}

async function restored(projects) {
  const workbench = newWorkbench();
  Object.assign(workbench.host, projects.calls(), { draftId: 'second' });
  const offering = offerUnsavedWork(workbench);
  await answer('restore');
  await offering;
  return workbench.editor;
}

test("a library's edit outlives a crash, and the project stays unedited", async () => {
  const { editor: crashed, document, stored } = await openedStudio();
  document.write(HURT, 0.2);
  const editor = await restored(await crash(crashed));
  expect([errorsOf(editor), tuningOf(editor.project)]).toEqual([[], [0.2, 0.5]]);
  expect(editor.document.changedFiles.map(({ name }) => name)).toEqual([COMBAT]);
  await finish(editor, 'file.save');
  expect([tuningOf(stored(COMBAT)), await editor.host.abandonedDrafts()]).toEqual([[0.2, 0.5], []]);
});

test('recovered work is merged with what was pulled meanwhile', async () => {
  const { editor: crashed, document, write, stored } = await openedStudio();
  document.write(HURT, 0.2);
  document.write(['name'], 'Brute');
  const projects = await crash(crashed);
  write({ [COMBAT]: combatWith({ seconds: 2 }), [GRUNT]: npcUsing('Grunt', { note: 'Theirs' }) });
  await finish(await restored(projects), 'file.save');
  expect([tuningOf(stored(COMBAT)), stored(GRUNT)]).toEqual([
    [0.2, 2],
    npcUsing('Brute', { note: 'Theirs' }),
  ]);
});

test('work is not offered once each of its files holds it', async () => {
  const { editor, document, write } = await openedStudio();
  document.write(HURT, 0.2);
  document.write(['name'], 'Brute');
  const calls = (await crash(editor)).calls();
  write({ [GRUNT]: npcUsing('Brute') });
  expect(await calls.abandonedDrafts()).toHaveLength(1);
  write({ [COMBAT]: combatWith({ to: 0.2 }) });
  expect(await calls.abandonedDrafts()).toEqual([]);
});

test("under switchpoint edit, a library's edit waits for its own project", async () => {
  const { editor, document, at, stored } = await openedStudio();
  document.write(HURT, 0.2);
  const projects = await crash(editor, true);
  projects.allow(at(ARCHER));
  expect(await projects.calls().abandonedDrafts()).toEqual([]);
  projects.allow(at(GRUNT));
  await finish(await restored(projects), 'file.save');
  expect(tuningOf(stored(COMBAT))).toEqual([0.2, 0.5]);
});

test("a library's broken JSON text comes back as that library's", async () => {
  const { editor, document } = await openedStudio();
  const [{ path, project }] = document.joined.libraries;
  document.brokenText.setState({ problems: [{}], text: '{ "name"', base: project, file: path });
  const { brokenText } = (await restored(await crash(editor))).document;
  expect(brokenText.getState()).toMatchObject({ text: '{ "name"', file: path, base: project });
});

/** As the released version stores it, with no base. */
async function withReleasedDraft() {
  const npc = (fields) => ({ format: 'switchpoint-project', version: 1, name: 'Grunt', ...fields });
  const studio = await openedStudio({ [GRUNT]: JSON.stringify(npc({ actions: { idle: {} } })) });
  const { file } = studio.document.state;
  const projects = await crash(studio.editor);
  const text = JSON.stringify(npc({ actions: { idle: {}, mine: {} } }));
  await projects.drafts.keep({ id: 'old', name: GRUNT, time: 1, text, file });
  const pull = () => studio.write({ [GRUNT]: npc({ actions: { idle: {}, theirs: {} } }) });
  return { projects, pull };
}

test('a draft of the released version opens, and merges with a later pull', async () => {
  const { projects, pull } = await withReleasedDraft();
  const editor = await restored(projects);
  pull();
  await until(() => editor.project.actions.theirs);
  expect(Object.keys(editor.project.actions).sort()).toEqual(['idle', 'mine', 'theirs']);
  expect([editor.project.conflicts, hasUnsavedWork(editor)]).toEqual([undefined, true]);
});

test('if its file changed before that, nothing says who did what, so each difference is a conflict', async () => {
  const { projects, pull } = await withReleasedDraft();
  pull();
  const editor = await restored(projects);
  const conflicts = await until(() => editor.project.conflicts);
  expect(conflicts.map(({ differences }) => differences[0].at[1]).sort()).toEqual([
    'mine',
    'theirs',
  ]);
  expect(editor.project.actions.mine).toEqual({});
});
