import { expect, test } from 'vitest';
import { fixesFor } from '../../renderer/core/declarations/fixes.js';
import { derive } from '../../renderer/core/document/derived.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { edited, errorsOf } from '../support/edits.js';
import { example } from '../support/examples.js';

const reread = (project) => readProject(writeProject(project)).project;
const merged = (change) => reread(edited(example('fighter'), change));
const fixesIn = (project) =>
  derive(project)
    .problems.filter(({ severity }) => severity === 'error')
    .flatMap((problem) => fixesFor(problem, derive(project)));

function withTwoRests(draft) {
  draft.trees.main.root.children.push({ id: 'rest', type: 'wait', seconds: 1 });
  draft.trees.other = { root: { id: 'rest', type: 'wait', seconds: 2 } };
}

test('a repeated id that nothing names is repaired', () => {
  expect(errorsOf(merged(withTwoRests))).toEqual([]);
});

test('one that a variant names is an error, after a save too, until one holder is chosen', () => {
  const project = merged((draft) => {
    withTwoRests(draft);
    draft.variants.brute.nodes = { rest: { seconds: 5 } };
  });
  for (const each of [project, reread(project)])
    expect(errorsOf(each)).toEqual([
      expect.stringContaining('More than one thing has the id "rest"'),
    ]);
  const fixes = fixesIn(project);
  expect(fixes.map(({ title }) => title)).toEqual([
    'It means Main › Wait (1 of 2)',
    'It means Other › Wait (2 of 2)',
  ]);
  const settled = reread(edited(project, fixes[1].edit));
  expect([errorsOf(settled), settled.trees.other.root.id, settled.variants]).toEqual([
    [],
    'rest',
    project.variants,
  ]);
});

test('so is one that a check names', () => {
  const project = merged((draft) => {
    withTwoRests(draft);
    draft.checks['Heals in the duel'].does = { node: 'rest' };
  });
  expect(errorsOf(project)).toEqual([expect.stringContaining('which this check means')]);
  expect(errorsOf(edited(project, fixesIn(project)[0].edit))).toEqual([]);
});

test("and a curve's", () => {
  const project = merged((draft) =>
    draft.decisions.combat.options[0].considerations.unshift({ id: 'health', input: 'potions' }),
  );
  expect(errorsOf(project)).toHaveLength(1);
  const settled = edited(project, fixesIn(project)[1].edit);
  expect(errorsOf(settled)).toEqual([]);
  expect(settled.decisions.combat.options[0].considerations[1]).toMatchObject({
    id: 'health',
    input: 'health',
  });
});
