import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect } from './fixtures.js';

/** Opens a changed copy of an example. `saved` saves it, and gives what the file then holds. */
export async function openChanged({ launch, folder }, name, change = (_) => {}) {
  const [file, project] = [join(folder, `${name}.switchpoint.json`), JSON.parse(exampleText(name))];
  change(project);
  writeFileSync(file, JSON.stringify(project));
  const editor = await launch({ file });
  await expect(editor.page.getByRole('treeitem').first()).toBeVisible();
  async function saved() {
    const before = readFileSync(file, 'utf8');
    await editor.press('Mod+s');
    await expect.poll(() => readFileSync(file, 'utf8')).not.toBe(before);
    return JSON.parse(readFileSync(file, 'utf8'));
  }
  return Object.assign(editor, { saved });
}
