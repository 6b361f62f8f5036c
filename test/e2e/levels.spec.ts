import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath } from '../support/examples.js';
import { rowsOf } from '../support/maps.js';
import { expectAccessible } from './axe.js';
import { expect, test } from './fixtures.js';
import { chooseLevel, importLevel, KEEP, writeKeep } from './level.js';
import { openChanged } from './project-file.js';
import { sceneOf } from './scene.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('a level is previewed, imported, played, added to and imported again', async ({
  launch,
  folder,
}) => {
  mkdirSync(join(folder, 'maps'));
  const map = writeKeep(join(folder, 'maps/keep.tmx'));
  const editor = await openChanged({ launch, folder }, 'guard');
  await chooseLevel(editor, map);
  const dialog = editor.dialog();
  const summary = dialog.getByRole('status');
  await expect(summary).toHaveText('It gives 8 walls, 1 place, 1 cover spot, 1 NPC and 1 route.');
  await expectAccessible(editor, 'The dialog', '.dialog');
  await dialog.getByRole('checkbox', { name: 'Walls' }).uncheck();
  await expect(summary).toContainText('0 walls');
  await dialog.getByRole('checkbox', { name: 'Walls' }).check();
  await dialog.getByLabel('Bed becomes').selectOption({ label: 'Nothing' });
  await dialog.getByRole('button', { name: 'Import' }).click();

  await expect(editor.entry('Keep')).toBeVisible();
  await editor.press('Mod+z');
  await expect(editor.entry('Keep')).toBeHidden();
  await editor.press('Mod+Shift+z');
  await editor.entry('Keep').click();
  const first = (await editor.saved()).scenes.keep;
  expect(rowsOf(first)).toEqual(KEEP);
  expect(first.source.file).toBe('maps/keep.tmx');
  expect(first.player.position).toEqual([1.5, 1.5]);

  // The designer's own: a setting of the guard, and a copy of one of the map's walls.
  const scene = await sceneOf(editor, first);
  await scene.click([9.5, 6.5]);
  await editor.type('Speed', '4.5');
  await scene.click([4, 4]);
  await editor.press('Mod+d');
  await editor.button('Play').click();
  await editor.expectDoing('Patrol');

  writeKeep(map, { rows: KEEP.with(6, '#..............#'), guard: [10, 2] });
  await editor.button('Scene settings').click();
  await editor.button('Import again').click();
  await expect(editor.notice()).toContainText('Imported 8 walls');
  const again = (await editor.saved()).scenes.keep;
  const fromMap = again.walls.filter((wall) => wall.fromMap);
  expect(rowsOf({ ...again, walls: fromMap })).toEqual(KEEP.with(6, '#..............#'));
  expect(again.walls).toHaveLength(fromMap.length + 1);
  expect(again.npcs).toMatchObject([{ id: 'guard', position: [10.5, 5.5], speed: 4.5 }]);
  expect(again.places).toBeUndefined();
  await editor.button('Import again').click();
  await expect(editor.notice()).toHaveText('The scene already matches keep.tmx.');
});

test('a map is still found after Save as, and can be chosen anew once it has moved', async ({
  launch,
  folder,
}) => {
  const map = writeKeep(join(folder, 'keep.tmx'));
  const editor = await openChanged({ launch, folder }, 'guard');
  await importLevel(editor, map);
  mkdirSync(join(folder, 'copy'));
  const copy = join(folder, 'copy/guard.switchpoint.json');
  await editor.answerFileDialog(copy);
  await editor.press('Mod+Shift+s');
  await expect(editor.notice()).toContainText('Saved');
  expect(read(copy).scenes.keep.source.file).toBe('../keep.tmx');
  await editor.button('Import again').click();
  await expect(editor.notice()).toContainText('already matches');

  renameSync(map, join(folder, 'castle.tmx'));
  await editor.button('Import again').click();
  await expect(editor.dialog()).toContainText('There is no such file.');
  await editor.answerFileDialog(join(folder, 'castle.tmx'));
  await editor.button('Choose the map…').click();
  await editor.dialog().getByRole('button', { name: 'Import' }).click();
  await expect(editor.panel('Inspector')).toContainText('castle.tmx');
});

test('a browser lists the maps round the project, and refuses an isometric one', async ({
  browse,
  folder,
}) => {
  const file = join(folder, 'guard.switchpoint.json');
  copyFileSync(examplePath('guard'), file);
  const map = writeKeep(join(folder, 'keep.tmx'));
  writeFileSync(
    join(folder, 'hills.tmx'),
    readFileSync(map, 'utf8').replace('orthogonal', 'isometric'),
  );
  const editor = await browse('cli/bin.js', ['edit', file]);
  await expect(editor.node('Priorities')).toBeVisible();
  await editor.command('Import a level');
  await editor.dialog().getByRole('option', { name: 'hills.tmx' }).click();
  await expect(editor.dialog()).toContainText('This map is isometric.');
  await editor.button('OK').click();

  await editor.command('Import a level');
  await editor.dialog().getByRole('option', { name: 'keep.tmx' }).click();
  await editor.dialog().getByRole('button', { name: 'Import' }).click();
  await editor.press('Mod+s');
  await expect.poll(() => read(file).scenes.keep?.source.file).toBe('keep.tmx');
});
