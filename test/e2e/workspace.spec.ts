import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, exampleText } from '../support/examples.js';
import { expect, test } from './fixtures.js';

function copyGuard(folder) {
  const file = join(folder, 'guard.switchpoint.json');
  copyFileSync(examplePath('guard'), file);
  return file;
}

test('folds, theme and panels are remembered, and stay out of the file', async ({
  launch,
  folder,
}) => {
  const file = copyGuard(folder);
  const first = await launch({ file });
  await first.node('Alerted').hover();
  await first.button('Fold Alerted').click();
  await first.chooseFromMenu('View', 'Light theme');
  const tab = (editor, name) => editor.page.getByRole('tab', { name });
  await first.dock('Problems', first.tab('Inspector'));
  const row = async (editor, name) => (await tab(editor, name).boundingBox()).y;
  await expect.poll(() => row(first, 'Problems')).toBe(await row(first, 'Inspector'));
  await first.press('Mod+s');
  await expect(first.page.getByText('Saved')).toBeVisible();
  await first.app.close();
  expect(readFileSync(file, 'utf8')).toBe(exampleText('guard'));

  const second = await launch({ file });
  await expect(second.button('Unfold Alerted')).toHaveText('+6');
  await expect(second.page.getByRole('banner')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  expect(await row(second, 'Problems')).toBe(await row(second, 'Inspector'));

  await test.step('a search opens the fold, or another tree', async () => {
    await second.press('Mod+f');
    await second.enter('near 1.5');
    await expect(second.node('Near')).toBeInViewport();
    await second.press('Mod+f');
    await second.enter('after 0.5');
    await expect(second.button('6. search → patrol: after 0.5 s')).toBeVisible();
  });
});

test('notes and frames are saved and drawn in a picture, and left out of the brain', async ({
  launch,
  folder,
}) => {
  const file = copyGuard(folder);
  const editor = await launch({ file });
  await editor.fromContextMenu(editor.node('Investigate'), 'Frame with a comment');
  await editor.enter('Lost <b> & found');
  await editor.page.getByRole('tree').click({ button: 'right', position: { x: 30, y: 70 } });
  await editor.page.getByRole('menuitem', { name: 'Add note here' }).click();
  await editor.enter('Needs a bark');
  await expect(editor.page.getByRole('note')).toHaveText('Needs a bark');
  await editor.press('Mod+s');
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('Needs a bark');

  async function exported(name, command?) {
    await editor.answerFileDialog(join(folder, name));
    await (command ? editor.command(command) : editor.exportBrain());
    await expect(editor.page.getByText(`Exported ${name}`)).toBeVisible();
    return readFileSync(join(folder, name));
  }
  expect(String(await exported('guard.brain.json'))).not.toMatch(/bark|found/);
  const svg = String(await exported('tree.svg', 'as svg'));
  const texts = await editor.page.evaluate(
    (source) =>
      [...new DOMParser().parseFromString(source, 'image/svg+xml').querySelectorAll('text')].map(
        (text) => text.textContent,
      ),
    svg,
  );
  expect(texts).toEqual(
    expect.arrayContaining(['Lost <b> & found', 'Needs a bark', 'Badly hurt', 'health ≤ 25']),
  );
  expect(svg).not.toContain('var(');
  const png = await exported('tree.png', 'as png');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'PNG',
    2 * Number(/width="(\d+)/.exec(svg)[1]),
  ]);
});

test('zoom, fit, the minimap, the palette search and the shortcut sheet', async ({ editor }) => {
  await editor.openExample('Guard');
  for (let press = 0; press < 4; press++) await editor.button('Zoom in on the tree').click();
  await expect(editor.node('Badly hurt')).not.toBeInViewport();
  await editor.press('Home');
  await expect(editor.node('Badly hurt')).toBeInViewport();
  // By their boxes, since the browser's own ratio of a scaled card may read 0.9999999.
  const card = await editor.node('Badly hurt').boundingBox();
  const canvas = await editor.page.getByRole('tree').boundingBox();
  const margins = [
    card.x - canvas.x,
    card.y - canvas.y,
    canvas.x + canvas.width - card.x - card.width,
    canvas.y + canvas.height - card.y - card.height,
  ];
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
  await editor.button('Layout and more').click();
  await editor.page.getByRole('menuitem', { name: 'Minimap' }).click();
  await expect(editor.page.getByTitle('Minimap')).toBeVisible();

  await editor.showTab('Nodes');
  await editor.panel('Nodes').getByRole('searchbox').fill('too long');
  await expect(editor.panel('Nodes').getByRole('tabpanel').getByRole('button')).toHaveText([
    'Timeout',
  ]);

  await editor.press('F1');
  await expect(editor.dialog()).toContainText(/Duplicate (Ctrl\+|⌘)D/);
});
