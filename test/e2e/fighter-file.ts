/** The fighter in a file, and the steps that tests of unsaved work share. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect, test as base } from './fixtures.js';

export const FIGHTER = exampleText('fighter');
export const THEIRS = FIGHTER.replace('"from": 0.4', '"from": 0.1');
export const FORMULA = 'enemyVisible and potions > 2';
export const read = (file) => readFileSync(file, 'utf8');
export const answer = (editor, name) => editor.dialog().getByRole('button', { name }).click();
export const mark = (editor) =>
  editor.page.getByRole('img', { name: 'Unsaved changes', exact: true });

export const test = base.extend({
  file: async ({ folder }, provide) => {
    writeFileSync(join(folder, 'fighter.switchpoint.json'), FIGHTER);
    await provide(join(folder, 'fighter.switchpoint.json'));
  },
  /** The text of every recovery copy, of the desktop app and of the server. */
  drafts: ({ folder }, provide) =>
    provide(() =>
      ['user-data', 'served-data']
        .map((data) => join(folder, data, 'unsaved'))
        .filter((path) => existsSync(path))
        .flatMap((path) => readdirSync(path).map((name) => join(path, name)))
        .filter((path) => path.endsWith('.json'))
        .map(read)
        .join(),
    ),
});

export async function kill(editor) {
  const closed = editor.app.waitForEvent('close');
  process.kill(await editor.app.evaluate(() => process.pid), 'SIGKILL');
  await closed;
}

/** Puts the caret at the end of the line that holds a text. */
export async function goToLine(editor, text) {
  await editor.showTab('JSON');
  await editor.clickJson();
  await editor.press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home', 'Mod+f');
  await editor.panel('JSON').getByRole('textbox', { name: 'Find' }).fill(text);
  await expect(editor.panel('JSON')).toContainText('1 of');
  await editor.press('Escape', 'End');
}

/** Adds an action, and leaves out the comma after it. */
export async function breakText(editor) {
  await goToLine(editor, '"heal": {},');
  await editor.page.keyboard.type(' "dance": {}');
  await expect(editor.panel('JSON').getByRole('alert')).toContainText('Expected a comma');
}

export async function mendText(editor) {
  await goToLine(editor, '"dance": {}');
  await editor.page.keyboard.type(',');
  await expect(editor.panel('JSON').getByRole('alert').filter({ hasText: 'Line' })).toBeHidden();
}

export async function label(editor, text) {
  await editor.showTab('Tree');
  await editor.node('Patrol').click();
  await editor.type('Label', text);
}

export async function typeFormula(editor) {
  await editor.node('Attack').click();
  await editor.field('Only when').fill(FORMULA);
}

export async function expectSaved(editor, file, ...texts) {
  await editor.press('Mod+s');
  for (const text of texts) await expect.poll(() => read(file)).toContain(text);
  await expect(mark(editor)).toBeHidden();
}

export const HOSTS = {
  'on the desktop': (launch, _browse, file) => launch({ file }),
  'in a browser': (_launch, browse, file) => browse('cli/bin.js', ['edit', file]),
};
