/** An editor that has the studio's grunt open, from real files. */
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { openFile } from '../../renderer/features/files/index.js';
import { newWorkbench } from './editor.js';
import { combatLibrary, GRUNT, studio, writeFiles } from './libraries.js';

export const until = (test) => vi.waitUntil(test, { timeout: 20_000 });

/** Runs a command to its end. */
export const finish = (editor, id) => editor.workbench.command(id).run(editor);

export const errorsOf = ({ document }) =>
  document.derived.problems.flatMap(({ severity, message }) =>
    severity === 'error' ? message : [],
  );

export const HURT = ['curves', 'hurt', 'to'];
export const WIND_UP = ['trees', 'combat', 'root', 'children', 0, 'children', 0, 'seconds'];

export function combatWith({ to = 0, seconds = 0.5, ...fields }) {
  const library = combatLibrary();
  library.curves.hurt.to = to;
  library.trees.combat.root.children[0].children[0].seconds = seconds;
  return { ...library, ...fields };
}

/** The numbers at `HURT` and `WIND_UP`. */
export const tuningOf = ({ curves, trees }) => [
  curves.hurt.to,
  trees.combat.root.children[0].children[0].seconds,
];

/** A file that is given as undefined is left out. */
export async function openedStudio(files = {}) {
  const workbench = newWorkbench();
  const write = (more) => writeFiles(workbench.host.folder, more);
  const at = write(
    Object.fromEntries(Object.entries({ ...studio(), ...files }).filter(([, content]) => content)),
  );
  await openFile(workbench, at(GRUNT));
  const text = (name) => readFileSync(at(name), 'utf8');
  const { editor } = workbench;
  return {
    editor,
    document: editor.document,
    at,
    write,
    text,
    stored: (name) => JSON.parse(text(name)),
  };
}
