import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { anchorOf } from '../../schemas/reference/reference.js';
import { headingsOf, linksOf, PAGES, ROOT } from './pages.js';

const resolves = ({ path, anchor }) =>
  existsSync(join(ROOT, path)) && (!anchor || headingsOf(path).map(anchorOf).includes(anchor));

test.each(PAGES)('every link and anchor in %s resolves', (page) => {
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([]);
});

test('the README leads to every page', () => {
  const listed = linksOf('README.md').map(({ path }) => path);
  expect(PAGES.filter((page) => page !== 'README.md' && !listed.includes(page))).toEqual([]);
});
