import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fileOnCommandLine } from '../../app/main/command-line.js';

const FOLDER = resolve('/my folder');
const FILE = resolve(FOLDER, 'my é.switchpoint.json');

test.each([
  [{ argv: ['switchpoint', '--no-sandbox'] }, undefined],
  [{ argv: ['switchpoint', '--no-sandbox', 'my é.switchpoint.json', 'more.json'] }, FILE],
  [{ argv: ['switchpoint', FILE] }, FILE],
  [{ argv: ['switchpoint', pathToFileURL(FILE).href] }, FILE],
  [{ argv: ['switchpoint', 'file://%'] }, resolve(FOLDER, 'file:/%')],
  [{ argv: ['electron', '.'], defaultApp: true }, undefined],
  [{ argv: ['electron', '--no-sandbox', '.', FILE], defaultApp: true }, FILE],
])('the file on the command line %j', (started, file) => {
  expect(fileOnCommandLine(started, FOLDER)).toBe(file);
});
