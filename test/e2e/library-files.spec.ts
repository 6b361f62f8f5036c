import { readFileSync } from 'node:fs';
import { ARCHER, COMBAT, GRUNT, studio, writeFiles } from '../support/libraries.js';
import { answer, goToLine, kill, mark, test as base } from './fighter-file.js';
import { expect } from './fixtures.js';

const test = base.extend({
  at: ({ folder }, provide) => provide(writeFiles(folder, studio())),
});

const hurtIn = (at) => JSON.parse(readFileSync(at(COMBAT), 'utf8')).curves.hurt;

/** Lifts the end of Flee's line halfway to the top, which moves the crossover from 50% to 66.7%. */
async function liftFlee(editor) {
  await editor.expectCrossovers(['50%']);
  const end = (name) => editor.centreOf(editor.page.getByRole('slider', { name, exact: true }));
  const [bottom, top] = [await end('Flee at 100%'), await end('Attack at 100%')];
  await editor.drag(bottom, { x: bottom.x, y: (bottom.y + top.y) / 2 });
  await editor.expectCrossovers(['66.7%']);
}

test("a library's curve is dragged in one project, and another's crossover moves", async ({
  launch,
  at,
}) => {
  const grunt = readFileSync(at(GRUNT), 'utf8');
  const editor = await launch({ file: at(GRUNT) });
  await liftFlee(editor);
  await editor.showTab('Changes');
  await expect(editor.panel('Changes')).toContainText(`Save writes ${COMBAT}`);
  await expect(editor.panel('Changes')).toContainText('50% → 66.7%');
  await editor.press('Mod+s');
  await expect(editor.notice()).toHaveText(`Saved ${COMBAT}`);
  expect([hurtIn(at).to, readFileSync(at(GRUNT), 'utf8')]).toEqual([0.5, grunt]);
  await editor.answerFileDialog(at(ARCHER));
  await editor.press('Mod+o');
  await expect.poll(editor.title).toBe(`${ARCHER} – Switchpoint`);
  await editor.expectCrossovers(['66.7%']);
});

test("a library's edit outlives a crash", async ({ launch, at, drafts }) => {
  const crashing = await launch({ file: at(GRUNT) });
  await liftFlee(crashing);
  await expect.poll(drafts).toContain('"to\\":0.5}');
  await kill(crashing);
  const editor = await launch();
  await expect(editor.dialog()).toContainText(`With your edits of ${COMBAT}`);
  await answer(editor, 'Restore');
  await editor.expectCrossovers(['66.7%']);
  await editor.press('Mod+s');
  await expect.poll(() => hurtIn(at).to).toBe(0.5);
});

test("under switchpoint edit, a library's JSON is edited, saved and watched", async ({
  browse,
  at,
  folder,
}) => {
  const editor = await browse('cli/bin.js', ['edit', at(GRUNT)]);
  await editor.showTab('JSON');
  await expect(editor.panel('JSON')).toContainText('"include"');
  await editor.panel('JSON').getByLabel('File').selectOption({ label: COMBAT });
  await goToLine(editor, '"hurt": {');
  await editor.press('ArrowLeft', 'ArrowLeft');
  await editor.page.keyboard.type('.5');
  await editor.expectCrossovers(['66.7%']);
  await editor.press('Mod+s');
  await expect(mark(editor)).toBeHidden();
  expect(hurtIn(at).to).toBe(0.5);

  writeFiles(folder, studio());
  await editor.expectCrossovers(['50%']);
  await editor.entry('idle').click();
  await expect(editor.panel('JSON')).toContainText('"include"');
});
