import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mapKeys, mapValues } from 'remeda';
import { exampleText } from '../support/examples.js';
import { COMBAT, GRUNT, npcUsing, studio } from '../support/libraries.js';
import { expect, ROOT } from './fixtures.js';
import { writeKeep } from './level.js';
import { test } from './site.js';

const FIGHTER = exampleText('fighter');
const ORC = 'studio/ai/orc.switchpoint.json';
const GAME = { 'studio/game/project.godot': 'config_version=5\n' };

const inFolder = (folder, files) =>
  mapValues(
    mapKeys(files, (name) => `${folder}/${name}`),
    (content) => (typeof content === 'string' ? content : JSON.stringify(content)),
  );

async function save(tab, notice = 'Saved') {
  await tab.press('Mod+s');
  await expect(tab.mark()).toBeHidden();
  await expect(tab.notice()).toContainText(notice);
}

async function chooseGodotGame(tab, folder) {
  await tab.button('Export').click();
  await tab.dialog().getByRole('radio', { name: 'Godot' }).click();
  await tab.willChoose(folder);
  await tab.answer('Choose…');
  await expect(tab.dialog().getByLabel('Game folder', { exact: true })).not.toHaveValue('');
}

async function exportFirstTime(tab) {
  await tab.answer('Export');
  await expect(tab.dialog()).toContainText('The brain is in the game', { timeout: 90_000 });
  await tab.answer('Done');
}

test('a file is saved in place, backed up, and among the recent ones on the next visit', async ({
  site,
}) => {
  const tab = await site.visit();
  const windows = FIGHTER.replaceAll('\n', '\r\n');
  await tab.write({ [ORC]: `\ufeff${windows}` });
  await tab.open(ORC);
  await tab.type('Name', 'Orc');
  await save(tab, 'Saved orc.switchpoint.json');
  expect(await tab.read(ORC)).toBe(windows.replace('"Fighter"', '"Orc"'));
  await tab.page.close();

  const next = await site.visit();
  await next.button('orc.switchpoint.json').click();
  await expect(next.field('Name')).toHaveValue('Orc');
  await next.command('Go back to a backup');
  await next.dialog().getByRole('option').click();
  await expect(next.field('Name')).toHaveValue('Fighter');
});

test("another's change on disk is merged, and one that cannot be read is not written over", async ({
  site,
}) => {
  const tab = await site.visit();
  await tab.write({ [ORC]: FIGHTER });
  await tab.open(ORC);
  await tab.type('Name', 'Orc');
  const theirs = FIGHTER.replace('"from": 0.4', '"from": 0.2');
  await tab.write({ [ORC]: theirs });
  await save(tab);
  expect(await tab.read(ORC)).toBe(theirs.replace('"Fighter"', '"Orc"'));

  await tab.type('Name', 'Troll');
  await tab.write({ [ORC]: '{ "cut off' });
  await expect(tab.dialog()).toContainText('has changed on disk, and cannot be read');
  await tab.answer('OK');
  await tab.press('Mod+s');
  await tab.answer('Cancel');
  expect(await tab.read(ORC)).toBe('{ "cut off');
  await tab.press('Mod+s');
  await tab.answer('Replace theirs');
  await expect(tab.mark()).toBeHidden();
  expect((await tab.json(ORC)).name).toBe('Troll');
});

test('a project asks for its folder to find its library, and Save as spares that library', async ({
  site,
}) => {
  const tab = await site.visit();
  await tab.write({ ...inFolder('ai', studio()), 'other/a.txt': '' });
  await tab.open(`ai/${GRUNT}`);
  await expect(tab.dialog()).toContainText(`Choose the folder that holds ${GRUNT}`);
  await tab.willChoose('ai');
  await tab.answer('Choose the folder…');
  await tab.expectCrossovers(['50%']);

  const library = await tab.read(`ai/${COMBAT}`);
  await tab.willChoose(`ai/${COMBAT}`);
  await tab.press('Mod+Shift+s');
  await expect(tab.dialog()).toContainText('would be lost');
  await tab.answer('OK');
  expect(await tab.read(`ai/${COMBAT}`)).toBe(library);

  await tab.willChoose('ai/elite/grunt.switchpoint.json');
  await tab.press('Mod+Shift+s');
  await expect(tab.notice()).toContainText('Saved');
  expect((await tab.json('ai/elite/grunt.switchpoint.json')).include).toEqual([`../${COMBAT}`]);

  await tab.willChoose('other/grunt.switchpoint.json');
  await tab.press('Mod+Shift+s');
  await expect(tab.notice()).toContainText('their paths are as they were');
  expect((await tab.json('other/grunt.switchpoint.json')).include).toEqual([`../${COMBAT}`]);
});

test('a path that leaves the folder meets no other folder of that name', async ({ site }) => {
  const tab = await site.visit();
  const project = npcUsing('Grunt', { include: [`../shared/${COMBAT}`] });
  await tab.write({
    ...inFolder('elsewhere/shared', studio()),
    ...inFolder('studio/shared', studio()),
    ...inFolder('studio/ai', { [GRUNT]: project }),
  });
  await tab.open('elsewhere/shared', 'Open a folder…');
  await expect(tab.dialog().getByRole('option', { name: GRUNT })).toBeVisible();
  await tab.press('Escape');
  await tab.open('studio/ai', 'Open a folder…');
  await expect(await tab.problems()).toContainText(
    'outside the folder that this browser was given',
  );

  await tab.willChoose('studio');
  await tab.command('Open a folder');
  await tab.choose(`ai/${GRUNT}`);
  await tab.expectCrossovers(['50%']);
});

test('an example is saved, and gets a library and a level from its folder', async ({
  site,
  folder,
}) => {
  const tab = await site.visit();
  const map = readFileSync(writeKeep(join(folder, 'keep.tmx')), 'utf8');
  await tab.write({ 'studio/maps/keep.tmx': map, 'other/a.txt': '' });
  await tab.openExample('Fighter');
  await tab.willChoose(ORC, 'other', 'studio');
  await tab.command('Import a level');
  await tab.answer('Save…');
  await tab.answer('Choose the folder…');
  await expect(tab.dialog()).toContainText('orc.switchpoint.json is not in other');
  await tab.answer('OK');
  await tab.command('Import a level');
  await tab.answer('Choose the folder…');
  await tab.dialog().getByRole('option', { name: '../maps/keep.tmx' }).click();
  await tab.answer('Import');
  await expect(tab.notice()).toContainText('Imported');

  await tab.fromContextMenu(tab.entry('Main'), 'Move to a library…');
  await tab.dialog().getByLabel('Name').fill('lib/fighting');
  await tab.answer('Create');
  await tab.answer('Move');
  await expect(tab.panel('Project').getByRole('group', { name: /^lib\/fighting/ })).toBeVisible();
  await save(tab);
  expect((await tab.json(ORC)).scenes.keep.source.file).toBe('../maps/keep.tmx');
  const { decisions } = await tab.json('studio/ai/lib/fighting.switchpoint.json');
  expect(decisions).toHaveProperty('combat');
});

test('a Godot game gets the brain and the addon, and each save exports again', async ({ site }) => {
  const tab = await site.visit();
  await tab.write({ [ORC]: FIGHTER, ...GAME });
  await tab.open('studio', 'Open a folder…');
  await chooseGodotGame(tab, 'studio/ai');
  await expect(tab.dialog().getByRole('alert')).toHaveText(
    'studio/ai is not a Godot project: it has no project.godot.',
  );
  await tab.willChoose('studio/game');
  await tab.answer('Choose…');
  await expect(tab.dialog().getByRole('list', { name: 'Files' })).toContainText('The addon, new');
  await tab.dialog().getByLabel('Export on every save').check();
  await exportFirstTime(tab);
  expect((await tab.json(ORC)).export.game).toBe('../game');
  const addon = 'addons/switchpoint/switchpoint.gd';
  expect(await tab.read(`studio/game/${addon}`)).toBe(
    readFileSync(join(ROOT, 'runtime/godot', addon), 'utf8'),
  );

  await tab.type('Name', 'Troll');
  await save(tab, 'exported brains/orc.brain.json');
  expect((await tab.json('studio/game/brains/orc.brain.json')).name).toBe('Troll');

  await tab.write({ 'studio/game/brains/orc_brain.gd': '# Mine\n' });
  await tab.type('Name', 'Ogre');
  await tab.press('Mod+s');
  await expect(tab.dialog()).toContainText('would be lost');
  expect(await tab.read('studio/game/brains/orc_brain.gd')).toBe('# Mine\n');
  expect((await tab.json('studio/game/brains/orc.brain.json')).name).toBe('Troll');
});

test('a game that holds the project is remembered, and one apart from it is not guessed at', async ({
  site,
}) => {
  const tab = await site.visit();
  const inGame = 'own/ai/orc.switchpoint.json';
  await tab.write({ [ORC]: FIGHTER, [inGame]: FIGHTER, 'own/project.godot': '', ...GAME });
  await tab.open('studio/ai', 'Open a folder…');
  await chooseGodotGame(tab, 'studio/game');
  await expect(tab.dialog()).toContainText('The project cannot remember this export');
  await exportFirstTime(tab);
  expect(await tab.list('studio/game/brains')).toContain('orc.brain.json');
  expect(await tab.read(ORC)).toBe(FIGHTER);

  await tab.page.reload();
  await tab.open(inGame);
  await chooseGodotGame(tab, 'own');
  await expect(tab.dialog().getByLabel('Game folder', { exact: true })).toHaveValue('..');
  await exportFirstTime(tab);
  expect((await tab.json(inGame)).export.game).toBe('..');
});

test('an export that fails in one file leaves none of the others', async ({ site }) => {
  const tab = await site.visit();
  await tab.write({ [ORC]: FIGHTER, ...GAME });
  await tab.open('studio', 'Open a folder…');
  await chooseGodotGame(tab, 'studio/game');
  await tab.write({ 'studio/game/brains/orc_brain.gd/a.txt': '' });
  await tab.answer('Export');
  await expect(tab.dialog().getByRole('alert')).toHaveText(
    'Cannot write studio/game/brains/orc_brain.gd. It is a folder.',
  );
  expect(await tab.list('studio/game/brains')).toEqual(['orc_brain.gd']);
});

test('when the browser has taken its permission back, Save asks, and a refusal loses nothing', async ({
  site,
}) => {
  const tab = await site.visit();
  await tab.write({ [ORC]: FIGHTER });
  await tab.open(ORC);
  await tab.type('Name', 'Orc');
  await tab.page.evaluate(() => {
    const replies = ['denied', 'granted'];
    FileSystemHandle.prototype.queryPermission = async () => 'prompt';
    FileSystemHandle.prototype.requestPermission = async () => replies.shift();
  });
  await tab.press('Mod+s');
  await expect(tab.dialog()).toContainText('no permission for orc.switchpoint.json');
  await tab.answer('OK');
  await expect(tab.mark()).toBeVisible();
  expect(await tab.read(ORC)).toBe(FIGHTER);
  await save(tab);
  expect((await tab.json(ORC)).name).toBe('Orc');
});

test("a file that was opened by itself gets its folder from Export's dialog", async ({ site }) => {
  const tab = await site.visit();
  await tab.write({ [ORC]: FIGHTER });
  await tab.open(ORC);
  await tab.button('Export').click();
  await tab.willChoose('studio/ai');
  await tab.answer("Choose the project's folder…");
  await expect(tab.dialog()).toContainText("It writes, from the project's folder");
  await tab.answer('Export');
  await expect(tab.notice()).toHaveText('Exported orc.brain.json');
  expect(await tab.list('studio/ai')).toEqual(['orc.brain.json', 'orc.switchpoint.json']);
});
