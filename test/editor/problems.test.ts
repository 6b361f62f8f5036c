import { afterEach, describe, expect, test, vi } from 'vitest';
import { STUDY_JOBS } from '../../renderer/core/analysis/study-jobs.js';
import { checkResultsStore } from '../../renderer/features/checks/index.js';
import { grouped } from '../../renderer/features/project/problems/groups.js';
import { listProblems } from '../../renderer/features/project/problems/list.js';
import { findingsStore } from '../../renderer/features/tuning/index.js';
import { tuningStore } from '../../renderer/features/tuning/situation/situation.js';
import { editorWith } from '../support/editor.js';
import { example } from '../support/examples.js';
import { renameIn } from '../support/renames.js';

afterEach(() => vi.restoreAllMocks());

async function settled(editor) {
  const stores = [findingsStore(editor), checkResultsStore(editor)];
  await vi.waitUntil(() => stores.every((store) => !store.getState().isStale), { timeout: 60_000 });
  return listProblems(editor).kinds.flatMap(({ rows }) => rows);
}

const titles = async (editor) =>
  (await settled(editor)).map((row) => `${row.kind}: ${row.place().title}`);

/** With a second decision, which the chart does not show and in which Nap never wins. */
function withRest() {
  const project = structuredClone(example('fighter'));
  delete project.checks['Heals in the duel'];
  project.blackboard.tired = { type: 'number', min: 0, max: 1 };
  const considerations = [{ id: 'tired', input: 'tired', curve: { type: 'linear', from: 0.2 } }];
  project.decisions.rest = {
    options: [
      { id: 'sit', considerations },
      { id: 'nap', weight: 0.5, considerations },
    ],
  };
  return project;
}

const findings = async (editor) => (await titles(editor)).filter((t) => t.startsWith('finding'));

test.each(['fighter', 'guard', 'patroller', 'squad', 'village'])('%s has none', async (name) => {
  expect(await titles(editorWith({ ...example(name), checks: {} }))).toEqual([]);
});

test.each(['melee', 'ranged', 'stealth-guard', 'villager'])('a new %s has none', async (name) => {
  expect(await titles(editorWith(`starters/${name}`))).toEqual([]);
});

test('all four kinds are in one list, the most serious first', async () => {
  const project = withRest();
  project.blackboard.spare = { type: 'number' };
  project.checks['Takes cover when hurt'].option = 'heal';
  project.trees.main.root.children.unshift({ id: 'odd', type: 'condition', when: 'helth < 1' });
  const editor = editorWith(project);
  expect(await titles(editor)).toEqual([
    expect.stringMatching(/^error: Main › /),
    'check: Takes cover when hurt',
    'warning: Key spare',
    'finding: Rest › Nap',
  ]);
  expect(listProblems(editor)).toMatchObject({ count: 4, passed: 2 });
});

test('a finding leads to its option on its own chart, and its fix can be undone', async () => {
  const editor = editorWith(withRest());
  const [row] = await settled(editor);
  row.go();
  expect(editor.view.selection).toEqual({ kind: 'option', decision: 'rest', option: 'nap' });
  expect(editor.view.shownName('decisions')).toBe('rest');
  expect(tuningStore(editor).getState().input).toBe('tired');
  row.actions[0].run();
  expect(await findings(editor)).toEqual(['finding: Rest › Sit']);
  editor.document.undo();
  expect(await findings(editor)).toEqual(['finding: Rest › Nap']);
});

test('findings are those of the variant in use, which the fix changes', async () => {
  const project = withRest();
  project.variants.brute.decisions.rest = { options: { nap: { weight: 2 } } };
  const editor = editorWith(project);
  await settled(editor);
  editor.view.pickVariant('brute');
  const row = (await settled(editor)).at(-1);
  expect(row.place().title).toBe('Rest (Brute) › Sit');
  row.actions[0].run();
  expect(editor.project.variants.brute.decisions.rest.options.sit.weight).toBeGreaterThan(2);
  expect(editor.project.decisions.rest.options[0].weight).toBeUndefined();
});

test('only a decision that an edit changed is looked into again', async () => {
  const job = vi.spyOn(STUDY_JOBS, 'standingFindings');
  const editor = editorWith(withRest());
  const looked = async () => {
    await settled(editor);
    return job.mock.calls.splice(0).map(([{ decision }]) => decision.options[0].id);
  };
  expect(await looked()).toEqual(['attack', 'sit']);
  editor.document.edit((draft) => void (draft.blackboard.tired.max = 2));
  expect(await looked()).toEqual(['sit']);
  editor.document.edit((draft) => void (draft.blackboard.spare = { type: 'number' }));
  renameIn(editor.document, { scope: ['decisions'], from: 'rest', to: 'idle' });
  expect(await looked()).toEqual([]);
  expect(await findings(editor)).toEqual(['finding: Idle › Nap']);
});

test('a row is gone with its option, before any answer is in', async () => {
  const editor = editorWith(withRest());
  await settled(editor);
  editor.document.edit((draft) => void draft.decisions.rest.options.pop());
  expect(listProblems(editor).count).toBe(0);
});

test('a decision with an error has no findings', async () => {
  const project = withRest();
  project.decisions.rest.options[1].when = 'sleepy';
  expect((await settled(editorWith(project))).map(({ kind }) => kind)).toEqual(['error']);
});

describe('a long list', () => {
  const rows = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const sizes = (list) => grouped(list).map(({ title, rows: { length } }) => [title, length]);

  test('folds what says the same, then what differs in a name, and the rest by owner', () => {
    expect(
      sizes([
        ...rows(40, (i) => ({ kind: 'error', owner: `Tree ${i}`, message: 'No "a".' })),
        ...rows(3, (i) => ({ kind: 'error', owner: `Tree ${i}`, message: `No "b${i}".` })),
        ...rows(4, (i) => ({ kind: 'error', owner: `Tree ${i >> 1}`, message: `Odd ${i}.` })),
      ]),
    ).toEqual([
      ['No "a".', 40],
      ['No "…".', 3],
      ['Tree 0', 2],
      ['Tree 1', 2],
    ]);
  });

  test('begins past eight rows', () => {
    const alike = (count) => rows(count, () => ({ kind: 'error', owner: 'A', message: 'No.' }));
    expect([sizes(alike(8)).length, sizes(alike(9)).length]).toEqual([8, 1]);
  });
});
