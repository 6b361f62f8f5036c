import { runInNewContext } from 'node:vm';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as senses from '../../runtime/senses/index.js';
import { checkProject } from '../../schemas/check/project.js';
import { readProject } from '../../schemas/files/read.js';
import { REFERENCE_PAGES } from '../../schemas/reference/reference.js';
import { read } from './pages.js';

test.each(Object.entries(REFERENCE_PAGES))('docs/%s is up to date', async (name, write) => {
  const wrapped = await format(write(), {
    parser: 'markdown',
    printWidth: 100,
    proseWrap: 'always',
  });
  await expect(wrapped).toMatchFileSnapshot(`../../docs/${name}`);
});

test("the format page's example is a valid project", () => {
  const [, json] = /```json\n(.*?)```/s.exec(read('docs/format.md'));
  expect(checkProject(readProject(json).project)).toEqual([]);
});

test("the senses page's example prints what it says", () => {
  const [, imports, code] = /```js\nimport \{ (.*?) \} from .*?\n(.*?)```/s.exec(
    read('docs/senses.md'),
  );
  const printed = [];
  const names = Object.fromEntries(
    Object.entries(senses).filter(([name]) => imports.split(', ').includes(name)),
  );
  runInNewContext(code, {
    ...names,
    console: { log: (...parts) => printed.push(parts.join(' ')) },
  });
  expect(printed).toEqual(['noticed sight hostile', '4,3']);
});

test("the worked node's changes still fit the files that they name", () => {
  const changes = [...read('docs/extending.md').matchAll(/In `(\S+)`:\n\n```diff\n(.*?)```/gs)];
  expect(changes).not.toEqual([]);
  for (const [, path, diff] of changes)
    for (const [, line] of diff.matchAll(/^[ +](.*)/gm))
      expect({ [path]: read(path).split('\n') }).toEqual({
        [path]: expect.arrayContaining([line]),
      });
});
