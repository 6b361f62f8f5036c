import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';

const MAIN = `<root BTCPP_format="4" main_tree_to_execute="Sentry">
  <include path="parts/дозор.xml"/>
  <BehaviorTree ID="Sentry"><Sequence name="Duty"><Throttle hz="2"><SubTree ID="Rounds"/></Throttle><Salute/></Sequence></BehaviorTree>
</root>`;
const PART = '<root BTCPP_format="4"><BehaviorTree ID="Rounds"><Walk/></BehaviorTree></root>';

function writeFiles(folder) {
  mkdirSync(join(folder, 'parts'));
  const paths = [join(folder, 'sentry.xml'), join(folder, 'parts/дозор.xml')];
  writeFileSync(paths[0], Buffer.from(`\uFEFF${MAIN}`, 'utf16le'));
  writeFileSync(paths[1], PART);
  return paths;
}

/** As the system does it, with real files. They are let go over another element than they came by. */
async function drop({ page }, files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      ...(type === 'drop' ? { x: 400, y: 200 } : { x: 5, y: 5 }),
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

async function expectPlayable(editor, title = 'sentry.xml') {
  await expect(editor.dialog()).toContainText(new RegExp(`Imported ${title}.*Throttle`));
  await editor.button('OK').click();
  await expect(editor.node('Duty')).toBeVisible();
  await expect(editor.page.getByRole('img', { name: 'Unsaved changes' })).toBeVisible();
  await editor.button('Play').click();
  await editor.expectDoing('Salute');
}

test('a tree with an include is imported by the menu, and plays', async ({ editor, folder }) => {
  await editor.answerFileDialog(writeFiles(folder)[0]);
  await editor.button('Import…').click();
  await expectPlayable(editor);
});

test('a file dropped on the tree is imported, and a broken one says where', async ({
  editor,
  folder,
}) => {
  await editor.openExample('Fighter');
  writeFileSync(join(folder, 'bad.mdsl'), 'root {\n  sequence {\n    [Walk]\n  }\n}');
  await drop(editor, [join(folder, 'bad.mdsl')]);
  await expect(editor.dialog()).toContainText(/Cannot import bad.mdsl.*Line 3, column 5/);
  await editor.button('OK').click();
  await expect(editor.node('Combat')).toBeVisible();
  await drop(editor, writeFiles(folder).slice(0, 1));
  await expectPlayable(editor);
});

test('in a browser, an include is dropped along with its tree', async ({ browse, folder }) => {
  const editor = await browse('cli/bin.js', ['edit']);
  const [main, part] = writeFiles(folder);
  await expect(editor.button('Import…')).toBeVisible();
  await drop(editor, [main]);
  await expect(editor.dialog()).toContainText('along with the file that includes it');
  await editor.button('OK').click();
  await drop(editor, [part, main]);
  await expectPlayable(editor, '2 files');
});

/** No file includes another, and the folder holds more than trees. */
function writeFolder(folder) {
  const trees = join(folder, 'castle');
  mkdirSync(trees);
  const [main] = writeFiles(trees);
  writeFileSync(main, MAIN.replace(/<include.*>/, ''));
  writeFileSync(join(trees, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(trees, 'torn.mdsl'), 'root {\n  sequence {');
  return trees;
}

async function expectFolder(editor) {
  await expect(editor.dialog()).toContainText('torn.mdsl is left out. Line 2');
  await expect(editor.dialog()).not.toContainText('package.json');
  await expectPlayable(editor, 'the folder');
  await editor.expectDoing('Walk');
}

test('a folder is imported by the menu', async ({ editor, folder }) => {
  await editor.answerFileDialog(writeFolder(folder));
  await expect(editor.button('Import…')).toBeVisible();
  await editor.command('Import a folder…');
  await expectFolder(editor);
});

test('a folder is dropped on the app', async ({ editor, folder }) => {
  await expect(editor.button('Import…')).toBeVisible();
  await drop(editor, [writeFolder(folder)]);
  await expectFolder(editor);
});

test('a folder is dropped on a browser', async ({ browse, folder }) => {
  const editor = await browse('cli/bin.js', ['edit']);
  await expect(editor.button('Import…')).toBeVisible();
  await drop(editor, [writeFolder(folder)]);
  await expectFolder(editor);
});

test('a difference stays a problem through a save, until it is settled', async ({
  editor,
  folder,
}) => {
  await editor.answerFileDialog(writeFiles(folder)[0]);
  await editor.button('Import…').click();
  await expect(editor.dialog()).toContainText('One node differs');
  await editor.button('OK').click();
  const saved = join(folder, 'sentry.switchpoint.json');
  await editor.answerFileDialog(saved);
  await editor.press('Mod+s');
  await expect(editor.page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden();
  await editor.command('Close project');
  await drop(editor, [saved]);

  await editor.page.getByRole('tab', { name: /^Problems/ }).click();
  const problem = editor.page.getByRole('button', { name: /Sentry › Throttle Imported: / });
  await problem.click();
  await editor.button('Mark as settled').first().click();
  await expect(problem).toBeHidden();
  await editor.press('Mod+z');
  await expect(problem).toBeVisible();
});
