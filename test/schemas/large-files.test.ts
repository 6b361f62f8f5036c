import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../schemas/files/decode.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { HEADER } from '../support/brains.js';

function comb(levels, width) {
  let root;
  for (let level = 0; level < levels; level++) {
    const leaves = Array.from({ length: width }, (_, leaf) => ({
      id: `n${level}-${leaf}`,
      type: 'wait',
      seconds: 1,
    }));
    root = { id: `n${level}`, type: 'sequence', children: root ? [...leaves, root] : leaves };
  }
  return { ...HEADER, trees: { main: { root } } };
}

test(
  "a deep tree's file grows with its nodes, not with their depth, and opens again",
  { tags: 'broad', timeout: 60_000 },
  () => {
    const [shallow, deep] = [comb(101, 200), comb(202, 100)].map(writeProject);
    expect(deep.length / shallow.length).toBeLessThan(1.1);
    expect(deep.split('\n').length).toBeGreaterThan(5 * 20_200);
    expect(readProject(deep).project).toEqual(comb(202, 100));
  },
);

test(
  'a project that fits the limit only without indentation is written without it',
  { tags: 'broad', timeout: 60_000 },
  () => {
    const project = { ...comb(100, 100), note: 'x'.repeat(MAX_FILE_BYTES - 2 ** 20) };
    const text = writeProject(project);
    expect(text.length).toBeLessThan(MAX_FILE_BYTES);
    expect(JSON.parse(text).trees).toEqual(project.trees);
  },
);
