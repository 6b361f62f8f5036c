import { expect, test } from 'vitest';
import { availabilityStore } from '../../renderer/core/commands/availability.js';
import { openStarter, STARTERS } from '../../renderer/features/files/new/starters.js';
import { ask } from '../../renderer/ui/dialogs.js';
import { answer, editorWith, isAvailable, newWorkbench, run } from '../support/editor.js';
import { until } from '../support/studio-editor.js';

const topIds = ({ project }) => project.trees.priorities.root.children.map(({ id }) => id);

test('no two commands share an id, nor a shortcut in one place', () => {
  const { commands } = newWorkbench();
  expect(new Set(commands.map(({ id }) => id)).size).toBe(commands.length);
  const clashes = commands.flatMap(({ id, shortcuts = [], area }, index) =>
    commands
      .slice(0, index)
      .filter((other) => !area || !other.area || area === other.area)
      .filter((other) => other.shortcuts?.some((each) => shortcuts.includes(each)))
      .map((other) => [id, other.id]),
  );
  expect(clashes).toEqual([]);
});

test('the welcome screen offers only what needs no project', () => {
  const { commands, editor } = newWorkbench();
  expect(commands.filter((each) => each.isAvailable(editor)).map(({ id }) => id)).toEqual([
    'file.new',
    'file.open',
    'file.import',
    'file.importFolder',
    'file.recover',
    'find.command',
    'help.tour',
    'help.shortcuts',
  ]);
});

test('a node is moved, duplicated and deleted, each as one undo step', () => {
  const editor = editorWith('guard');
  const start = editor.project;
  editor.view.selectNodes(['patrol']);
  run(editor, 'node.earlier');
  expect(topIds(editor)).toEqual(['hurt', 'alerted', 'patrol', 'investigate']);
  run(editor, 'node.duplicate');
  expect(topIds(editor)[3]).toBe(editor.view.selection.id);
  run(editor, 'node.delete');
  expect(topIds(editor)).toEqual(['hurt', 'alerted', 'patrol', 'investigate']);
  for (let steps = 0; steps < 3; steps++) run(editor, 'edit.undo');
  expect(editor.project).toBe(start);
  expect([isAvailable(editor, 'edit.undo'), isAvailable(editor, 'edit.redo')]).toEqual([
    false,
    true,
  ]);
});

test('a command follows the selection, and says when that may have changed', () => {
  const editor = editorWith('guard');
  let heard = 0;
  availabilityStore(editor).subscribe(() => heard++);
  const offered = () => ['node.earlier', 'node.later'].map((id) => isAvailable(editor, id));
  expect(offered()).toEqual([false, false]);
  editor.view.selectNodes(['hurt']);
  expect(offered()).toEqual([false, true]);
  expect(heard).toBeGreaterThan(0);
});

test('a command does nothing while it is unavailable, or while a dialog is open', async () => {
  const editor = editorWith('guard');
  editor.view.selectNodes(['hurt']);
  run(editor, 'node.earlier');
  void ask({ title: 'Sure?', buttons: { ok: 'OK' } });
  run(editor, 'node.later');
  expect(editor.document.isUnsaved).toBe(false);
  await answer('ok');
  run(editor, 'node.later');
  expect(topIds(editor)[1]).toBe('hurt');
});

test('New key asks for its name and type, and selects it', async () => {
  const editor = editorWith('guard');
  run(editor, 'declare.blackboard');
  const { refusal } = await answer({ name: 'stamina', choice: 'number' });
  await until(() => editor.document.isUnsaved);
  expect(refusal('health')).toBe('"health" is already taken.');
  expect(editor.project.blackboard.stamina).toEqual({ type: 'number', min: 0, max: 1 });
  expect(editor.view.selection).toEqual({ kind: 'named', section: 'blackboard', name: 'stamina' });
});

test('a branch that is pasted into another project brings what it uses', async () => {
  const guard = editorWith('guard');
  const { workbench } = guard;
  guard.view.selectNodes(['hurt']);
  await workbench.command('node.copy').run(guard);
  await openStarter(workbench, STARTERS[0]);
  await workbench.command('node.paste').run(workbench.editor);
  const { blackboard, actions } = workbench.editor.project;
  expect([Object.keys(blackboard), Object.keys(actions)]).toEqual([['health'], ['flee']]);
});
