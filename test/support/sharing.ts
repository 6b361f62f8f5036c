/** For changes to a library that the repository's other projects feel. */
import { readFileSync, realpathSync } from 'node:fs';
import { renameAsking } from '../../renderer/core/losses/rename.js';
import { searchRepository } from '../../renderer/core/losses/users.js';
import { openFile } from '../../renderer/features/files/index.js';
import { libraryFixes } from '../../renderer/features/libraries/fixes.js';
import { checkJoined, checkJoinedBrain } from '../../schemas/check/joined.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { answer, newWorkbench } from './editor.js';
import { COMBAT, combatLibrary, joinedOnDisk, studio, writeFiles } from './libraries.js';
import { finish, until } from './studio-editor.js';

/** The path of a file in the studio that was opened last. */
export let at;

export async function open(name, files = {}) {
  const workbench = newWorkbench();
  at = writeFiles(realpathSync(workbench.host.folder), { '.git/HEAD': '', ...studio(), ...files });
  await openFile(workbench, at(name));
  await searchRepository(workbench.editor);
  return workbench.editor;
}

export const stored = (name) => JSON.parse(readFileSync(at(name), 'utf8'));
export const problemsOf = async (name) =>
  checkJoined(await joinedOnDisk(at(name))).map(({ message }) => message);
export const errorsOf = async (name) => checkJoinedBrain(await joinedOnDisk(at(name)));
export const exported = async (name, choice) =>
  exportBrain((await joinedOnDisk(at(name))).project, choice);
export const save = (editor) => finish(editor, 'file.save');
export const changed = ({ document }) => document.changedFiles.map(({ name }) => name).sort();
export const library = ({ document }) => document.joined.files.get(at(COMBAT)).project;
export const messages = ({ document }) => document.derived.problems.map(({ message }) => message);
export const node = ({ document }, id) => document.derived.nodes.get(id);
export const settled = (editor, before) => until(() => editor.document.joined !== before);
export const steps = ({ document }) => document.state.history.past.length;

/** Does something that asks one question, and gives that. */
export async function answering(reply, work) {
  const [question] = await Promise.all([answer(reply), work]);
  return question;
}

export async function choose(title) {
  const { items } = await answer(undefined);
  items('')
    .find((item) => item.title === title)
    .run();
}

export function fix(editor, title) {
  const { derived } = editor.document;
  const offered = derived.problems.flatMap((problem) => libraryFixes(problem, derived));
  return offered.find((each) => each.title === title).run(editor);
}

export const rename = (editor, scope, from, to) => renameAsking(editor, [{ scope, from, to }]);
export const { health } = combatLibrary().blackboard;
export const SLOW = { slow: { nodes: { windUp: { seconds: 2 } } } };
