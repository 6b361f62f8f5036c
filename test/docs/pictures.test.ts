import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GODOT_PICTURES } from '../screenshots/godot-pictures.js';
import { PICTURES } from '../screenshots/pictures.js';
import { linksOf, PAGES, ROOT } from './pages.js';

const taken = new Set(
  Object.keys({ ...PICTURES, ...GODOT_PICTURES }).map((name) => `docs/images/${name}`),
);

test('the pages show exactly the pictures that the script takes', () => {
  const paths = PAGES.flatMap(linksOf).map(({ path }) => path);
  expect(new Set(paths.filter((path) => /\.(png|jpe?g|gif|svg|webp)$/.test(path)))).toEqual(taken);
});

test('docs/images holds exactly the pictures that the script takes', () => {
  const stored = readdirSync(join(ROOT, 'docs/images')).map((name) => `docs/images/${name}`);
  expect(new Set(stored)).toEqual(taken);
});
