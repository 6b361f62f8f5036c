import { expect, test } from 'vitest';
import {
  extractSubtree,
  inlineRefusal,
  inlineSubtree,
} from '../../renderer/core/edits/subtrees.js';
import { placeOf } from '../../renderer/core/edits/tree.js';
import { writeProject } from '../../schemas/files/write.js';
import { listNodes } from '../../schemas/format/node-places.js';
import { HEADER } from '../support/brains.js';
import { edited, errorsOf } from '../support/edits.js';
import { example } from '../support/examples.js';

test.each(['fighter', 'guard'])(
  'any branch of the %s can be extracted, and inlined to the same text',
  (name) => {
    const project = example(name);
    for (const { id } of listNodes(project)) {
      let caller;
      const extracted = edited(project, (draft) => (caller = extractSubtree(draft, id, 'part')));
      expect([errorsOf(extracted), extracted.trees.part.root.id]).toEqual([[], id]);
      expect(writeProject(edited(extracted, (draft) => inlineSubtree(draft, caller)))).toBe(
        writeProject(project),
      );
    }
  },
);

const number = { type: 'number' };
const withPart = (bind, values) => ({
  ...HEADER,
  blackboard: { a: number, out: number },
  trees: {
    main: { params: { b: number }, root: { id: 'use', type: 'subtree', tree: 'part', bind } },
    part: {
      params: { a: { ...number, default: 7 }, b: number, c: { type: 'string' } },
      root: { id: 'work', type: 'set', values },
    },
  },
});
const inlined = (project) => edited(project, (draft) => inlineSubtree(draft, 'use'));

test.each([
  [{ a: { expr: 'b' }, b: { expr: 'a' } }, { a: 'a * b' }, { b: 'b * a' }],
  [{ a: { expr: 'a + 1' }, b: -2 }, { out: 'a * b' }, { out: '(a + 1) * -2' }],
  [{ c: "it's" }, { out: 'a' }, { out: '7' }],
])('inlining writes in what the parameters are bound to (%#)', (bind, values, expected) => {
  const project = inlined(withPart(bind, values));
  expect([project.trees.main.root.values, errorsOf(project)]).toEqual([expected, []]);
});

test('a parameter that the tree keeps a value in becomes a key', () => {
  const project = inlined(withPart({}, { a: 'a + 1' }));
  expect([project.trees.main.root.values, project.blackboard.a2]).toEqual([
    { a2: 'a2 + 1' },
    { ...number, default: 7 },
  ]);
});

test('inlining is refused where it would change the behaviour', () => {
  const project = withPart({ a: 3 }, { a: 'a + 1' });
  expect(inlineRefusal(project, placeOf(project, 'use'))).toBe(
    'It sets its parameter "a". Bind that to a key first.',
  );
});

test('an extracted branch gets the parameters that it reads, and a tree that others run stays', () => {
  const project = edited(withPart({}, { out: 'b' }), (draft) => {
    extractSubtree(draft, 'work', 'inner');
    draft.trees.other = { root: { id: 'again', type: 'subtree', tree: 'part' } };
  });
  expect([project.trees.inner.params, project.trees.part.root.bind]).toEqual([
    { b: number },
    { b: { expr: 'b' } },
  ]);
  const after = inlined(project);
  expect([after.trees.part, after.trees.main.root.bind, errorsOf(after)]).toEqual([
    project.trees.part,
    { b: { expr: '0' } },
    [],
  ]);
});

test('a parameter that is handed on to a tree which sets it becomes a key too', () => {
  const project = edited(withPart({}, { a: 'a + 1' }), (draft) =>
    extractSubtree(draft, 'work', 'inner'),
  );
  expect([inlined(project).trees.main.root.bind, errorsOf(inlined(project))]).toEqual([
    { a: { expr: 'a2' } },
    [],
  ]);
});
