import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { lineThrough, objectLayer, pointAt, tmx } from '../support/maps.js';

export const KEEP = [
  '################',
  '#......#.......#',
  '#......#.......#',
  '#..##..........#',
  '#..##......##..#',
  '#......#...##..#',
  '#......#.......#',
  '################',
];

/** Two rooms, with a start, a guard and its patrol, a bed and a cover spot. Gives the path back. */
export function writeKeep(path, { rows = KEEP, guard = [9, 1] } = {}) {
  const objects = objectLayer(
    'Objects',
    pointAt(1, 'Player', [1, 6]),
    pointAt(2, 'Guard', guard),
    lineThrough(3, 'Patrol', [guard, [14, 1], [14, 6]]),
    pointAt(4, 'Bed', [1, 1]),
    pointAt(5, 'Cover', [10, 5]),
  );
  writeFileSync(path, tmx(rows, objects));
  return path;
}

/** Opens the dialog on the desktop. The project must be saved in a folder. */
export async function chooseLevel(editor, map) {
  await editor.answerFileDialog(map);
  await editor.button('Add to the scene').click();
  await editor.page.getByRole('menuitem', { name: 'Import a level…' }).click();
  await expect(
    editor.dialog().getByRole('img', { name: 'The level as it will stand' }),
  ).toBeVisible();
}

/** `into` is the title of a scene, and without it a new one is made. */
export async function importLevel(editor, map, { into = '' } = {}) {
  await chooseLevel(editor, map);
  if (into) await editor.dialog().getByLabel('Into').selectOption({ label: into });
  await editor.dialog().getByRole('button', { name: 'Import' }).click();
  await expect(editor.notice()).toContainText('Imported');
}
