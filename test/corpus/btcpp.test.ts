import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { allNodes, importedAll, play } from '../support/imports.js';

const FOLDER = resolve(import.meta.dirname, '../../../shared/corpus/nav2/v4');
const FILES = readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')]);

test("nav2's folder is one import with every tree, whatever the order of its files", async () => {
  const { project } = await importedAll(Object.fromEntries(FILES), { isFound: true });
  const { project: reversed } = await importedAll(Object.fromEntries(FILES.toReversed()));
  expect({ ...reversed, name: project.name }).toEqual(project);
  let nodes = 0;
  for (const file of FILES)
    nodes += allNodes((await importedAll(Object.fromEntries([file]))).project).length;
  expect([Object.keys(project.trees).length, allNodes(project).length]).toEqual([5, nodes]);
  expect(project.main).toMatch(/navigate_?to_?pose/i);
  expect(allNodes(project).map(({ call }) => call)).toContain('GoalUpdated');
  expect(play(project).problems).toEqual([]);
});
