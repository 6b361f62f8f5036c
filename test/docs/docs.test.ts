import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkProject } from '../../schemas/check.js';
import { readProject } from '../../schemas/read.js';
import { referencePage } from '../../schemas/reference.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the field reference is up to date', async () => {
  await expect(referencePage()).toMatchFileSnapshot('../../docs/reference.md');
});

test("the format page's example is a valid project", () => {
  const [, json] = /```json\n(.*?)```/s.exec(read('docs/format.md'));
  expect(checkProject(readProject(json).project)).toEqual([]);
});
