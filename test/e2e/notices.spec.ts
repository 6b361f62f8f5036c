import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { violationsIn } from './axe.js';
import { expect, ROOT, test } from './fixtures.js';

const PERMISSION =
  /Permission (is hereby granted|to use, copy)|Redistribution and use|Apache License|Creative Commons|Blue Oak/;

function noticesOf(bundle) {
  const text = readFileSync(join(ROOT, 'dist', bundle, 'licenses.md'), 'utf8');
  const sections = text.split(/^## (?=.*\)$)/m).slice(1);
  return new Map(sections.map((section) => [section.split(/ - | \(/)[0], section]));
}

test('every notice has its licence text, and every font and built-in library has a notice', () => {
  const [page, main] = ['renderer', 'main'].map(noticesOf);
  for (const [name, text] of [...page, ...main]) expect(text, name).toMatch(PERMISSION);
  expect([...main.keys()]).toEqual(expect.arrayContaining(['ws', 'zod', 'jsonc-parser']));
  expect([...page.keys()]).toEqual(
    expect.arrayContaining(['react', 'dompurify', 'marked', '@dagrejs/graphlib', 'remeda']),
  );
  expect(page.get('monaco-editor')).toContain('THIRD-PARTY SOFTWARE NOTICES');
  const fonts = readdirSync(join(ROOT, 'dist/renderer/assets')).filter((name) =>
    /\.(ttf|woff2?)$/.test(name),
  );
  const owners = { codicon: 'Codicons', inter: '@fontsource-variable/inter' };
  expect(fonts.length).toBeGreaterThan(1);
  for (const font of fonts) expect(page.has(owners[font.split('-')[0]]), font).toBe(true);
});

async function expectCredit({ page }) {
  const credit = page.locator('.react-flow__attribution');
  await expect(credit).toHaveText('React Flow');
  await expect(credit).toBeInViewport({ ratio: 1 });
  const overlapping = await credit.evaluate((element) => {
    const own = element.getBoundingClientRect();
    return [...document.querySelectorAll('.minimap, .diagram-hint, .breadcrumbs, .tree-tools > *')]
      .filter((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
      })
      .map(({ className }) => className);
  });
  expect(overlapping).toEqual([]);
  expect(await violationsIn(page, '.tree-body')).toEqual([]);
}

for (const theme of ['Dark', 'Light'])
  test(`React Flow is credited on the tree and the diagram, clear of the controls: ${theme}`, async ({
    launch,
    folder,
  }) => {
    const project = JSON.parse(exampleText('guard'));
    const waits = Array.from({ length: 120 }, () => ({ type: 'wait', seconds: 1 }));
    project.trees[project.main].root.children.push({ type: 'sequence', children: waits });
    const file = join(folder, 'guard.switchpoint.json');
    writeFileSync(file, JSON.stringify(project));
    const editor = await launch({ file });
    await expect(editor.page.getByTitle('Minimap')).toBeVisible();
    await editor.chooseFromMenu('View', `${theme} theme`);
    await expectCredit(editor);
    await editor.entry('Behind the wall').click();
    await expect(editor.button('Add state')).toBeVisible();
    await expectCredit(editor);
  });

test("the credit's link goes to the system's browser, and no other does", async ({ editor }) => {
  await editor.app.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (url) => void globalThis.opened.push(url);
  });
  await editor.openExample('Fighter');
  await editor.page.evaluate(() => void window.open('index.html'));
  await editor.page.getByText('React Flow', { exact: true }).click();
  await expect
    .poll(() => editor.app.evaluate(() => globalThis.opened))
    .toEqual(['https://reactflow.dev/']);
  expect(editor.app.windows()).toHaveLength(1);
});
