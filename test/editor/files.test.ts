import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasUnsavedWork, offerUnsavedWork, openFile } from '../../renderer/features/files/index.js';
import {
  answer,
  editorWith,
  fileIn,
  newWorkbench,
  notice,
  runAll,
  steps,
  textOnDisk,
} from '../support/editor.js';
import { exampleText } from '../support/examples.js';
import { GRUNT, npcUsing } from '../support/libraries.js';
import { errorsOf, finish, HURT, openedStudio, tuningOf, until } from '../support/studio-editor.js';

const named = (name) => exampleText('guard').replace('"Guard"', JSON.stringify(name));
const nameOnDisk = (editor) => JSON.parse(textOnDisk(editor)).name;

async function openedGuard(workbench = newWorkbench()) {
  await openFile(workbench, fileIn(workbench, 'guard.switchpoint.json', exampleText('guard')));
  return workbench.editor;
}

test('a file opens, and a save writes only what was edited', async () => {
  const editor = await openedGuard();
  editor.document.write(['name'], 'Sentry');
  expect(hasUnsavedWork(editor)).toBe(true);
  await finish(editor, 'file.save');
  expect(textOnDisk(editor)).toBe(named('Sentry'));
  expect([hasUnsavedWork(editor), notice()]).toEqual([false, 'Saved guard.switchpoint.json']);
});

test('two saves at once do not take each other for a change on disk', async () => {
  const editor = await openedGuard();
  editor.document.write(['name'], 'One');
  const saves = [finish(editor, 'file.save'), finish(editor, 'file.save')];
  editor.document.write(['name'], 'Two');
  await Promise.all(saves);
  expect([nameOnDisk(editor), hasUnsavedWork(editor)]).toEqual(['Two', false]);
});

test('a file that cannot be read leaves the open project as it was', async () => {
  const editor = await openedGuard();
  const { workbench } = editor;
  const opening = openFile(workbench, fileIn(workbench, 'bad.json', '{\n  "format": }'));
  const { title, details } = await answer('ok');
  await opening;
  expect([title, details[0]]).toEqual([
    'bad.json cannot be opened',
    expect.stringMatching(/^Line 2/),
  ]);
  expect(workbench.editor).toBe(editor);
});

test.each([
  ['cancel', true, 'Guard'],
  ['discard', false, 'Guard'],
  ['save', false, 'Sentry'],
])('closing with unsaved edits asks, and honours "%s"', async (reply, isOpen, name) => {
  const editor = await openedGuard();
  editor.document.write(['name'], 'Sentry');
  editor.host.askAboutUnsaved = async () => reply;
  await finish(editor, 'file.close');
  expect([editor.workbench.editor.hasProject, nameOnDisk(editor)]).toEqual([isOpen, name]);
});

test("a save that conflicts with someone else's change writes nothing, and keeps both", async () => {
  const editor = await openedGuard();
  editor.document.write(['name'], 'Mine');
  writeFileSync(editor.document.state.file.path, named('Theirs'));
  const saving = finish(editor, 'file.save');
  expect(await answer('ok')).toMatchObject({
    title: 'The project was not saved',
    message: expect.stringMatching(/^guard.switchpoint.json changed on disk.*Settle the conflict/),
  });
  await saving;
  expect([nameOnDisk(editor), hasUnsavedWork(editor)]).toEqual(['Theirs', true]);
  expect([editor.project.name, editor.project.conflicts.length]).toEqual(['Mine', 1]);
});

test('a change on disk is loaded, as a step that can be undone', async () => {
  const editor = await openedGuard();
  writeFileSync(editor.document.state.file.path, named('Pulled'));
  await until(() => editor.project.name === 'Pulled');
  expect(hasUnsavedWork(editor)).toBe(false);
  editor.document.undo();
  expect(editor.project.name).toBe('Guard');
});

test("a save that ends after another project was opened leaves that one's work alone", async () => {
  const old = await openedGuard();
  const { workbench, host } = old;
  const saveProjects = host.saveProjects.bind(host);
  let finishWriting;
  host.saveProjects = (request) =>
    new Promise((resolve) => (finishWriting = () => resolve(saveProjects(request))));
  old.document.write(['name'], 'Sentry');
  const saving = finish(old, 'file.save');
  await until(() => finishWriting);

  const next = workbench.open({ project: { ...old.project, name: 'Next' }, isUnsaved: true });
  await until(async () => (await host.abandonedDrafts())[0]?.name === 'Next');
  finishWriting();
  await saving;
  expect([nameOnDisk(old), next.document.state.file]).toEqual(['Sentry', undefined]);
  expect(await host.abandonedDrafts()).toMatchObject([{ name: 'Next' }]);
});

test('unsaved work is kept with the host, and another window restores it', async () => {
  const crashed = editorWith('guard');
  crashed.document.write(['name'], 'Sentry');
  await until(async () => (await crashed.host.abandonedDrafts()).length > 0);

  const workbench = newWorkbench();
  Object.assign(workbench.host, crashed.host, { draftId: 'second' });
  const offering = offerUnsavedWork(workbench);
  await answer('restore');
  await offering;
  expect(workbench.editor.project).toEqual(crashed.project);
  expect(hasUnsavedWork(workbench.editor)).toBe(true);
  expect(await workbench.host.abandonedDrafts()).toMatchObject([{ id: 'second' }]);
});

test('a brain opens as a new project, so that a save cannot replace it', async () => {
  const workbench = newWorkbench();
  const brain = readFileSync('test/schemas/versions/1/squad.brain.json', 'utf8');
  await openFile(workbench, fileIn(workbench, 'squad.brain.json', brain));
  const { project, document } = workbench.editor;
  expect([project.name, document.state.file]).toEqual([JSON.parse(brain).name, undefined]);
});

test('a recording holds the libraries, plays without them, and is known as the open project’s', async () => {
  const scenes = { yard: { npcs: [{ id: 'grunt', position: [0, 0] }] } };
  const grunt = npcUsing('Grunt', { scenes });
  // The library has a node of that id too.
  grunt.trees.main.root.id = 'choose';
  const { editor, document, write, at } = await openedStudio({ [GRUNT]: grunt });
  await runAll(editor, ...steps(3));
  const { text } = await editor.playback.ask('recording');
  write({ 'run.json': text });
  document.write(HURT, 0.9);
  editor.host.openFile = async () => ({ path: at('run.json'), name: 'run.json', text });
  await finish(editor, 'debug.openRecording');
  expect(editor.workbench.editor).toBe(editor);

  const elsewhere = newWorkbench();
  await openFile(elsewhere, fileIn(elsewhere, 'run.json', text));
  expect([notice(), errorsOf(elsewhere.editor)]).toEqual(['Opened run.json', []]);
  expect(tuningOf(elsewhere.editor.project)).toEqual([0, 0.5]);
});
