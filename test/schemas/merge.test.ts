import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nodesUnder, parkedRootsOf, rootsOf } from '../../runtime/brain/format/walk.js';
import { mergeProjects } from '../../schemas/merge/values.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { edited, rename } from '../support/edits.js';
import { example } from '../support/examples.js';

const base = example('fighter');
const options = (project) => project.decisions.combat.options;
const top = (project) => project.trees.main.root.children;
const allNodes = (project) => nodesUnder([...rootsOf(project), ...parkedRootsOf(project)]);
const merged = (mine, theirs) => mergeProjects(base, edited(base, mine), edited(base, theirs));

const EDITS = {
  'tunes a curve': (p) =>
    (options(p).find(({ id }) => id === 'attack').considerations[0].curve.from = 0.2),
  'reorders options': (p) => options(p).reverse(),
  'renames a key': (p) => rename(p, ['blackboard'], 'inCover', 'hidden'),
  'removes an action': (p) => delete p.actions.heal,
  'labels a node': (p) => (allNodes(p).find(({ id }) => id === 'patrol').label = 'Stroll'),
  'moves that node': (p) => top(p)[0].children.push(...top(p).splice(1, 1)),
  'adds a node': (p) => top(p).push({ id: 'rest', type: 'wait', seconds: 1 }),
  'changes a wall': (p) => (p.scenes.duel.walls[0].to = [0, 0]),
  'adds a wall': (p) => p.scenes.duel.walls.push({ shape: 'box', from: [1, 1], to: [2, 2] }),
};
const pairs = Object.keys(EDITS).flatMap((mine) =>
  Object.keys(EDITS).flatMap((theirs) => (mine === theirs ? [] : [[mine, theirs]])),
);

test.each(pairs)('one side %s and the other %s, and both hold', (mine, theirs) => {
  const { project, clashes } = merged(EDITS[mine], EDITS[theirs]);
  expect([writeProject(project), clashes]).toEqual([
    writeProject(edited(edited(base, EDITS[mine]), EDITS[theirs])),
    [],
  ]);
});

test('where both changed one value, mine stands and the place is named', () => {
  expect(
    merged(
      (p) => (p.blackboard.health.max = 2),
      (p) => (p.blackboard.health.max = 3),
    ),
  ).toMatchObject({
    project: { blackboard: { health: { max: 2 } } },
    clashes: ['blackboard › health › max'],
  });
});

test('the numbers of one kind of curve are not mixed into another', () => {
  const { project, clashes } = merged(
    (p) => (options(p)[0].considerations[0].curve = { type: 'bell' }),
    EDITS['tunes a curve'],
  );
  expect([options(project)[0].considerations[0].curve, clashes.length]).toEqual([
    { type: 'bell' },
    1,
  ]);
});

test('a node that one side changed and the other deleted is parked', () => {
  const { project } = merged(EDITS['labels a node'], (p) => top(p).pop());
  expect(project.editor.parked.main).toMatchObject([{ node: { id: 'patrol', label: 'Stroll' } }]);
});

test('whatever both do to a tree, the result opens, and holds each added node once', () => {
  const step = fc.tuple(fc.constantFrom('add', 'move', 'delete', 'wrap'), fc.nat(), fc.nat());
  function after(steps, side) {
    const project = example('guard');
    const tree = Object.values(project.trees)[0];
    steps.forEach(([kind, first, second], index) => {
      const pick = (number) => nodesUnder([tree.root]).at(number % nodesUnder([tree.root]).length);
      const added = { id: `${side}${index}`, type: 'sequence' };
      if (kind === 'wrap') return void (tree.root = { ...added, children: [tree.root] });
      const node = kind === 'add' ? added : pick(first).children?.pop();
      if (node && kind !== 'delete') (pick(second).children ??= []).push(node);
    });
    return project;
  }
  const idsOf = (project) => allNodes(project).map(({ id }) => id);
  fc.assert(
    fc.property(fc.array(step), fc.array(step), (mySteps, theirSteps) => {
      const [old, mine, theirs] = [after([]), after(mySteps, 'mine'), after(theirSteps, 'theirs')];
      const { project } = mergeProjects(old, mine, theirs);
      expect(readProject(writeProject(project))).toEqual({ project });
      const [inMine, inTheirs] = [mine, theirs].map(idsOf);
      const wanted = [...inMine, ...inTheirs].filter(
        (id) => !idsOf(old).includes(id) || (inMine.includes(id) && inTheirs.includes(id)),
      );
      expect(idsOf(project)).toEqual(expect.arrayContaining(wanted));
    }),
    { numRuns: 300 },
  );
}, 60_000);
