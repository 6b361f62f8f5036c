import { expect, onTestFinished, test } from 'vitest';
import { hasUnsavedWork } from '../../renderer/features/files/index.js';
import { fileOfSelection } from '../../renderer/features/files/json/selected-paths.js';
import { JsonSync } from '../../renderer/features/files/json/sync.js';
import { writeProject } from '../../schemas/files/write.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { editorWith } from '../support/editor.js';
import { COMBAT, GRUNT } from '../support/libraries.js';
import { HURT, openedStudio } from '../support/studio-editor.js';

/** The JSON view of a file, with a plain string in Monaco's place. */
function openView(editor = editorWith('guard'), file = OWN) {
  const { project } = editor.document.joined.files.get(file);
  let changed;
  const view = { editor, text: writeProject(project), isCaretThere: false };
  const setText = (text) => {
    view.text = text;
    changed({ isUndoing: false, isRedoing: false });
  };
  view.type = (from, to) => setText(view.text.replace(from, to));
  const sync = new JsonSync(
    editor,
    {
      read: () => view.text,
      replace: setText,
      isCaretInChange: () => view.isCaretThere,
      mark: (problems) => (view.marks = problems),
      onChange: (listener) => (changed = listener),
      onBlur: (listener) => (view.leave = listener),
    },
    (isBehind) => (view.isBehind = isBehind),
    file,
  );
  onTestFinished(() => sync.dispose());
  return view;
}

const HEALTH_NOTE = ['blackboard', 'health', 'note'];

test('typing edits the project, as one undo step until the text is left', () => {
  const { editor, type, leave } = openView();
  type('"Guard"', '"Sen"');
  type('"Sen"', '"Sentry"');
  leave();
  type('"Sentry"', '"Watch"');
  const names = [0, 1].map(() => (editor.document.undo(), editor.project.name));
  expect(names).toEqual(['Sentry', 'Guard']);
});

test('an edit elsewhere, and its undo, show in the text', () => {
  const view = openView();
  const before = view.text;
  view.editor.document.write(['name'], 'Sentry');
  expect(view.text).toBe(before.replace('"Guard"', '"Sentry"'));
  view.editor.document.undo();
  expect(view.text).toBe(before);
});

test("a project's problem is marked at its line", () => {
  const view = openView();
  view.type('"when": "health <= 25"', '"when": "helth <= 25"');
  const [{ line, message }] = view.marks.filter(({ severity }) => severity === 'error');
  expect(view.text.split('\n')[line - 1]).toContain('helth');
  expect(message).toContain('Did you mean "health"?');
});

test('broken text leaves the project alone, and counts as unsaved work', () => {
  const view = openView();
  const { editor } = view;
  const before = editor.project;
  view.type('"Guard",', '"Sentry"');
  expect(editor.project).toBe(before);
  expect([hasUnsavedWork(editor), view.marks.length > 0]).toEqual([true, true]);
});

test('edits made while the text is broken are joined with it, and wait for the caret to leave', async () => {
  const view = openView();
  const { editor } = view;
  view.isCaretThere = true;
  view.type('"Guard",', '"Sentry"');
  editor.document.write(HEALTH_NOTE, 'From a form');
  view.type('"Sentry"', '"Sentry",');
  await Promise.resolve();
  expect([editor.project.name, editor.project.blackboard.health.note]).toEqual([
    'Sentry',
    'From a form',
  ]);
  expect([view.isBehind, view.text.includes('From a form')]).toEqual([true, false]);
  view.leave();
  expect([view.isBehind, view.text]).toEqual([false, writeProject(editor.project)]);
});

test('where both sides changed one field, the text stands and the other is kept as a conflict', () => {
  const { editor, type } = openView();
  type('"Guard",', '"Sentry"');
  editor.document.write(['name'], 'Watch');
  type('"Sentry"', '"Sentry",');
  expect(editor.project.conflicts).toMatchObject([
    { sides: ['The JSON text', 'The other panels'], differences: [{ theirs: 'Watch' }] },
  ]);
  expect(editor.project.name).toBe('Sentry');
  editor.document.undo();
  expect(editor.project.name).toBe('Watch');
});

test('each file shows as it is stored, takes its own edits and has its own problems', async () => {
  const { editor, document, text } = await openedStudio();
  const [own, library] = [OWN, document.joined.libraries[0].path].map((file) =>
    openView(editor, file),
  );
  expect([own.text, library.text]).toEqual([text(GRUNT), text(COMBAT)]);
  library.type('"input": "health"', '"input": "helth"');
  expect(document.changedFiles.map(({ name }) => name)).toEqual([COMBAT]);
  expect([own.text, own.marks]).toEqual([text(GRUNT), []]);
  expect(library.text.split('\n')[library.marks[0].line - 1]).toContain('helth');
  document.write(HURT, 0.25);
  expect(library.text).toContain('"to": 0.25');

  own.type(COMBAT, 'gone.json');
  expect(own.text.split('\n')[own.marks[0].line - 1]).toContain('gone.json');
});

test('the file that is shown follows the selection', async () => {
  const { editor, document } = await openedStudio();
  const [{ path }] = document.joined.libraries;
  const after = (ids, shown) => (editor.view.selectNodes(ids), fileOfSelection(editor, shown));
  expect([after(['windUp'], OWN), after([], path), after(['idles'], path)]).toEqual([
    path,
    path,
    OWN,
  ]);
});
