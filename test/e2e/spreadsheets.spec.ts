import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';

const clipboard = (editor) => editor.app.evaluate((electron) => electron.clipboard.readText());

const cellsOf = ({ page }, name) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('gridcell');

test('a sheet goes out, comes back with a new variant, and is one undo step', async ({
  editor,
  folder,
}) => {
  const path = join(folder, 'numbers.csv');
  async function apply(text) {
    writeFileSync(path, text);
    await editor.chooseFromMenu('File', 'Apply a sheet…');
  }
  await editor.openExample('Fighter');
  await editor.showTab('Variants');
  await editor.answerFileDialog(path);
  await editor.button('Export numbers as a sheet…').click();
  await expect(editor.notice()).toHaveText('Exported numbers.csv');
  const sheet = readFileSync(path, 'utf8').replace('coward', 'coward,elite');

  await apply(sheet.replace('0.4,0.55,', '0.4,#REF!,'));
  await expect(editor.dialog()).toContainText("D6: It holds the spreadsheet's error #REF!");
  await editor.press('Enter');
  await apply(sheet.replace('0.4,0.55,', '0.4,0.55,,60%'));
  await expect(editor.dialog().getByRole('listitem')).toHaveText([
    'New variant Elite',
    'Combat › Attack › health: At 0% in Elite: inherited → 0.6',
    /\(Elite\).*41\.7% → 30%/,
    /\(Elite\).*with inCover/,
  ]);
  await editor.dialog().getByRole('button', { name: 'Apply' }).click();
  const crossovers = cellsOf(editor, 'Take cover / Attack');
  await expect(crossovers).toHaveText(['41.7%', '33.3%', '64.3%', '30%']);
  await editor.press('Mod+z');
  await expect(crossovers).toHaveText(['41.7%', '33.3%', '64.3%']);
});

test('a range is copied and pasted, and a cell is typed in', async ({ editor }) => {
  const { page } = editor;
  await editor.openExample('Fighter');
  await editor.showTab('Variants');
  await page.getByLabel('Filter numbers').fill('sandbox attack');
  const [reach, damage] = ['Reach', 'Damage'].map((name) =>
    cellsOf(editor, `Sandbox › Attack: ${name}`),
  );
  await reach.first().click();
  await editor.press('Shift+ArrowDown', 'Mod+c');
  await expect.poll(() => clipboard(editor)).toBe('1.5\n14\n');

  await reach.nth(1).click();
  await page.keyboard.type('2,5\n30\n');
  await editor.drag(await editor.centreOf(reach.nth(1)), await editor.centreOf(damage.nth(1)));
  await editor.press('Mod+c');
  await reach.nth(2).click();
  await editor.press('Mod+v');
  await expect(reach).toHaveText(['1.5', '2.5', '2.5']);
  await expect(damage).toHaveText(['14', '30', '30']);
  await editor.press('Mod+z');
  await expect(reach).toHaveText(['1.5', '2.5', '1.5']);
  await expect(damage).toHaveText(['14', '30', '14']);
});
