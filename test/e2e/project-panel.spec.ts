import { join } from 'node:path';
import { violationsIn } from './axe.js';
import { openCrowd } from './crowd.js';
import { expect, test } from './fixtures.js';

const rows = (editor, name) =>
  editor.panel('Project').getByRole('list', { name, exact: true }).locator('.entry-name');

test('the list is filtered, narrowed to the open tree, and folded', async ({ launch, folder }) => {
  const editor = await openCrowd({ launch, folder });
  await expect(editor.button('Section Actions')).toBeInViewport();
  await expect(editor.entry('eat')).not.toBeInViewport();
  // Where it waits: a locator's click would first scroll to its list.
  const { x, y } = await editor.button('Section Actions').boundingBox();
  await editor.page.mouse.click(x + 40, y + 10);
  await expect(editor.entry('eat')).toBeInViewport();

  await editor.button('Section Keys').click();
  await expect(rows(editor, 'Keys')).toHaveCount(0);
  const filter = editor.panel('Project').getByRole('searchbox');
  await filter.fill('HUNG');
  await expect(editor.panel('Project').locator('.entry-name')).toHaveText(['hunger']);
  await filter.fill('zebra');
  await expect(editor.panel('Project')).toContainText('Nothing found.');
  await filter.press('Escape');
  await expect(editor.button('Section Keys')).toHaveAttribute('aria-expanded', 'false');
  await editor.command('hunger');
  await expect(editor.entry('hunger')).toBeInViewport();

  await editor.entry('Villager').click();
  await editor.button('Only what the open tree uses').click();
  await expect(editor.panel('Project').locator('.entry-name')).toHaveText(
    'Villager Chores Needs Village hunger energy awake eat nap'.split(' '),
  );
  await editor.button('Add key').click();
  await editor.name('thirst');
  await expect(editor.entry('thirst')).toBeVisible();
});

test('folders are made, filled and renamed, and saved without a change of name', async ({
  launch,
  folder,
}) => {
  const editor = await openCrowd({ launch, folder });
  const filter = editor.panel('Project').getByRole('searchbox');
  const firstKeys = () => rows(editor, 'Keys').allTextContents();
  const expectFirst = (names) =>
    expect.poll(async () => (await firstKeys()).slice(0, names.length)).toEqual(names);
  await editor.fromContextMenu(editor.entry('hunger'), 'Move to a folder…');
  await editor.dialog().getByRole('option', { name: 'New folder…' }).click();
  await editor.name('Body');
  await editor.entry('energy').focus();
  await editor.press('m');
  await editor.enter('bo');
  await expectFirst(['Body', 'hunger', 'energy']);
  await expect(editor.entry('energy')).toBeFocused();

  await editor.entry('health').dragTo(editor.button('Folder Body'));
  await expectFirst(['Body', 'health', 'hunger', 'energy']);
  await editor.entry('health').dragTo(editor.button('Section Keys'));
  await expectFirst(['Body', 'hunger', 'energy', 'health']);

  await editor.button('Folder Body').press('F2');
  await editor.name('Bodily needs');
  await editor.entry('hunger').click();
  await editor.type('Name', 'appetite');
  await filter.fill('bodily');
  await expect(rows(editor, 'Keys')).toHaveText(['Bodily needs', 'appetite', 'energy']);
  await filter.fill('');
  await editor.fromContextMenu(
    editor.button('Folder Bodily needs'),
    'Remove folder, keep its things',
  );
  await expectFirst(['health']);
  await editor.press('Mod+z');
  await editor.button('Folder Bodily needs').click();
  await expectFirst(['Bodily needs', 'health']);
  expect(await violationsIn(editor.page, '.project-panel')).toEqual([]);

  const saved = await editor.saved();
  expect(saved.editor.folders).toEqual({
    blackboard: { appetite: 'Bodily needs', energy: 'Bodily needs' },
  });
  expect(saved.decisions.needs.options[1].considerations[0].input).toBe('energy');
  await editor.exit();
  const again = await launch({ file: join(folder, 'fighter.switchpoint.json') });
  await expect(again.button('Folder Bodily needs')).toHaveAttribute('aria-expanded', 'false');
});
