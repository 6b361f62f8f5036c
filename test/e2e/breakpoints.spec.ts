import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { openChanged } from './project-file.js';

const listed = (editor) => editor.panel('Debugger').locator('.breakpoint > span');

test('breakpoints outlast a restart, under the names that were saved, and only in their project', async ({
  launch,
  folder,
}) => {
  const editor = await openChanged({ launch, folder }, 'fighter', (project) => {
    project.trees.main.root.children.push({ type: 'wait', label: 'Linger', seconds: 1 });
  });
  await editor.fromContextMenu(editor.node('Heal'), 'Break when it starts');
  await editor.fromContextMenu(editor.node('Linger'), 'Break when it starts');
  await editor.press('Delete');
  await expect(editor.node('Linger')).toBeHidden();
  await editor.showTab('Debugger');
  await editor.panel('Debugger').getByLabel('Break when', { exact: true }).fill('potions > 0');
  await editor.press('Enter');
  await editor.showTab('Inspector');
  await editor.entry('potions').click();
  await editor.type('Name', 'flasks');
  await editor.saved();
  await editor.type('Name', 'vials');
  await editor.showTab('Debugger');
  await expect(listed(editor).last()).toHaveText('vials > 0 becomes true');
  const kept = join(folder, 'user-data', 'unsaved');
  const drafts = () =>
    (existsSync(kept) ? readdirSync(kept) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(join(kept, name), 'utf8'));
  await expect.poll(() => drafts().join()).toContain('\\"vials\\":');
  await editor.exit();

  // After a crash the unsaved rename comes back, and is then thrown away.
  const file = join(folder, 'fighter.switchpoint.json');
  const recovered = await launch({ file });
  await recovered.dialog().getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(recovered.entry('vials')).toBeVisible();
  await recovered.showTab('Debugger');
  await expect(listed(recovered)).toHaveText(['Heal starts', 'vials > 0 becomes true']);
  await Promise.all([
    recovered.app.waitForEvent('close'),
    recovered.answerMessageBox("Don't save", recovered.clickCloseBox),
  ]);

  const again = await launch({ file });
  await again.showTab('Debugger');
  await expect(listed(again)).toHaveText(['Heal starts', 'flasks > 0 becomes true']);
  await again.button('Play').click();
  await expect(again.page.getByRole('status', { name: 'Remark' })).toContainText('Breakpoint');
  await again.exit();

  const other = await openChanged({ launch, folder }, 'guard');
  await other.showTab('Debugger');
  await expect(other.page.getByLabel('Break when', { exact: true })).toBeVisible();
  await expect(listed(other)).toHaveCount(0);
});
