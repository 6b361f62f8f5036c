import { expect, test } from 'vitest';
import { headingsOf, proseOf, read } from './pages.js';
import { TUTORIAL } from './tutorial-steps.js';

const PAGE = 'docs/tutorial.md';

test("the tutorial's sections are the steps that the end-to-end test takes", () => {
  expect(headingsOf(PAGE).slice(1)).toEqual(
    Object.keys(TUTORIAL).map((heading, index) => `${index + 1}. ${heading}`),
  );
});

test('each label in bold is one that those steps use', () => {
  const steps = read('test/docs/tutorial-steps.ts') + read('test/e2e/editor.ts');
  const labels = [...proseOf(PAGE).matchAll(/\*\*(.+?)\*\*/gs)].map(([, label]) =>
    label.replaceAll(/\s+/g, ' '),
  );
  expect(labels).toContain('New project');
  expect(labels.filter((label) => !steps.includes(`'${label}'`))).toEqual([]);
});
