import { expect, test } from 'vitest';
import { readProject } from '../../../schemas/files/read.js';
import { mergeProjects } from '../../../schemas/merge/index.js';
import { projectOf } from '../../support/libraries.js';

/** A hand-written file in which each number is a wait, or a point of a route. */
const LISTS = {
  nodes: {
    write: (numbers) => ({
      trees: {
        main: {
          root: {
            type: 'sequence',
            children: numbers.map((seconds) => ({ type: 'wait', seconds })),
          },
        },
      },
    }),
    read: (p) => p.trees.main.root.children.map(({ seconds }) => seconds),
  },
  points: {
    write: (numbers) => ({
      scenes: {
        yard: { npcs: [{ id: 'a', position: [0, 0], route: numbers.map((x) => [x, x]) }] },
      },
    }),
    read: (p) => p.scenes.yard.npcs[0].route.map(([x]) => x),
  },
};

/** Either way round. A list is written as its digits. */
function merges({ write, read }, versions) {
  const [base, ours, theirs] = versions.map(
    (digits) => readProject(JSON.stringify(projectOf(write([...digits].map(Number))))).project,
  );
  return [mergeProjects(base, ours, theirs), mergeProjects(base, theirs, ours)].map(
    (project) => project.conflicts ?? read(project).join(''),
  );
}

test.each([
  ['the first deleted, the middle changed', ['12131', '2131', '12931'], '2931'],
  ['the first deleted, the last changed', ['12131', '2131', '12139'], '2139'],
  ['one put first, the middle changed', ['12131', '112131', '12931'], '112931'],
  ['the first and the middle changed', ['12131', '82131', '12931'], '82931'],
  ['both ends and the middle changed', ['11111', '81117', '11911'], '81917'],
])('items that are alike and have no ids are told apart: %s', (_, versions, wanted) => {
  for (const list of Object.values(LISTS)) expect(merges(list, versions)).toEqual([wanted, wanted]);
});

test('like items that the sides added are one only in one place', () => {
  for (const list of Object.values(LISTS)) {
    expect(merges(list, ['23', '123', '231'])).toEqual(['1231', '1231']);
    expect(merges(list, ['23', '213', '2134'])).toEqual(['2134', '2134']);
  }
});

test("git's markers round lines that it has mixed up say how to merge afresh", () => {
  const text = JSON.stringify(projectOf({ name: 'A' }), null, 2).replace(
    /^ *"name": "A"/m,
    '<<<<<<< HEAD\n"name": "B"\n=======\n"seconds": 1\n>>>>>>> other',
  );
  expect(readProject(text).problems[0].message).toMatch(/"seconds".*git checkout --merge/);
});
