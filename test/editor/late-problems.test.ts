import { expect, test, vi } from 'vitest';
import { awaitsProblems } from '../../renderer/core/document/document.js';
import { deleteNode } from '../../renderer/core/edits/tree.js';
import { checkResultsStore } from '../../renderer/features/checks/results.js';
import { checkJoined } from '../../schemas/check/joined.js';
import { sizedProject } from '../bench/editor/projects.js';
import { editorWith } from '../support/editor.js';

const FIRST_GROUP = ['trees', 'priorities', 'root', 'children', 0];
const testOfJob = (index) => [...FIRST_GROUP, 'children', index, 'children', 0, 'when'];

const errorsOf = ({ document }) =>
  document.derived.problems.filter(({ severity }) => severity === 'error');

async function settled({ document }) {
  await vi.waitFor(() => expect(awaitsProblems(document.state)).toBe(false), { timeout: 60_000 });
  expect(document.derived.problems).toEqual(checkJoined(document.joined));
}

async function withMistake() {
  const editor = editorWith(sizedProject({ nodes: 1200 }));
  editor.document.write(testOfJob(2), 'mod > 1');
  expect(awaitsProblems(editor.document.state)).toBe(true);
  await settled(editor);
  expect(errorsOf(editor)).toMatchObject([{ path: testOfJob(2) }]);
  return editor;
}

test(
  'until a large project is checked again, a problem stays with its node',
  { tags: 'broad' },
  async () => {
    const editor = await withMistake();
    editor.document.edit((draft) => deleteNode(draft, 'job1'));
    expect(errorsOf(editor)).toMatchObject([{ path: testOfJob(1) }]);
    expect(editor.document.derived.problemsByNode.has('test3')).toBe(true);
    await settled(editor);
  },
);

test(
  'it goes at once with its node or its mistake, and is back with undo',
  { tags: 'broad' },
  async () => {
    const editor = await withMistake();
    const { document } = editor;
    document.edit((draft) => deleteNode(draft, 'job3'));
    expect(errorsOf(editor)).toEqual([]);
    document.undo();
    expect(errorsOf(editor)).toHaveLength(1);
    document.write(testOfJob(2), 'mood < 0.1');
    expect(errorsOf(editor)).toEqual([]);
    await settled(editor);
    document.undo();
    await settled(editor);
    expect(errorsOf(editor)).toHaveLength(1);
  },
);

test('a fix follows its node too', { tags: 'broad' }, async () => {
  const editor = await withMistake();
  const { document } = editor;
  const differsOf = (index) => [...FIRST_GROUP, 'children', index, 'differs'];
  document.write(differsOf(3), 'It loops once a tick.');
  await settled(editor);
  document.edit((draft) => deleteNode(draft, 'job1'));
  const fixes = document.derived.problems.flatMap(({ quickFix }) => quickFix?.path ?? []);
  expect(fixes).toEqual(differsOf(2));
});

test(
  "a large project's checks follow each edit, after its problems",
  { tags: 'broad' },
  async () => {
    const project = sizedProject({ nodes: 1200 });
    const { id: npc } = project.scenes.courtyard.npcs[0];
    const check = { type: 'reaches', scene: 'courtyard', npc, does: { action: 'watch' }, ticks: 2 };
    const editor = editorWith({ ...project, checks: { Watches: check } });
    const passes = () => {
      const { isStale, results } = checkResultsStore(editor).getState();
      return isStale ? undefined : results[0].ok;
    };
    editor.document.write(testOfJob(1), 'true');
    await expect.poll(passes).toBe(true);
    editor.document.write(testOfJob(0), 'true');
    expect(passes()).toBeUndefined();
    await expect.poll(passes).toBe(false);
    editor.document.undo();
    await expect.poll(passes).toBe(true);
  },
);
