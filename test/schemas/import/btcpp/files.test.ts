import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { differences, importedAll, outline, play, tryImportAll } from '../../../support/imports.js';

const tree = (id, body) => `<BehaviorTree ID="${id}">${body}</BehaviorTree>`;
const file = (content, main) =>
  `<root BTCPP_format="4"${main ? ` main_tree_to_execute="${main}"` : ''}>${content}</root>`;
const sample = (name) => readFileSync(new URL(`cases/${name}.xml`, import.meta.url), 'utf8');
const MODELS = '<TreeNodesModel><Condition ID="Near"/></TreeNodesModel>';

/** Also checks that the order of the files changes nothing but the project's name. */
async function inAnyOrder(texts, options) {
  const result = await importedAll(texts, options);
  const reversed = await importedAll(Object.fromEntries(Object.entries(texts).reverse()), options);
  expect({ ...reversed.project, name: '' }).toEqual({ ...result.project, name: '' });
  return result;
}

test('a subtree is found in a file beside its caller', async () => {
  const { project, root } = await inAnyOrder({
    'main.xml': sample('sibling-main'),
    'forage.xml': sample('sibling-forage'),
  });
  expect(root.children[0].bind).toEqual({ reach: 4 });
  expect([play(project).actions, differences(project)]).toEqual([['Pick', 'Rest'], []]);
});

test('a file of models tells the conditions, and one that repeats them is not reported', async () => {
  const { root, report } = await inAnyOrder({
    'a.xml': file(tree('Main', '<Near/>')),
    'models.xml': file(MODELS),
    'more.xml': file(MODELS),
  });
  expect([outline(root), report]).toEqual(['condition call=Near', '']);
});

test('a Groot project gives its name and models, and a file that it includes counts once', async () => {
  const { project, root } = await inAnyOrder(
    {
      'wolf.btproj': `<root BTCPP_format="4" project_name="Wolf"><include path="b.xml"/><include path="a.xml"/>${MODELS}</root>`,
      'a.xml': file(tree('Hunt', '<SubTree ID="Look"/>')),
      'b.xml': file(tree('Look', '<Near/>'), 'Look'),
    },
    { isFound: true },
  );
  expect([project.name, project.main, Object.keys(project.trees)]).toEqual([
    'Wolf',
    'Hunt',
    ['Look', 'Hunt'],
  ]);
  expect([outline(root), outline(project.trees.Look.root)]).toEqual([
    'subtree tree=Look',
    'condition call=Near',
  ]);
});

test('trees of one ID all survive, and each file runs its own', async () => {
  const own = (action) => file(tree('Main', '<SubTree ID="Part"/>') + tree('Part', action), 'Main');
  const { project } = await inAnyOrder({
    'a.xml': own('<A/>'),
    'b.xml': own('<Inverter><B/></Inverter>'),
  });
  expect(Object.keys(project.trees)).toEqual(['Main (a)', 'Part (a)', 'Main (b)', 'Part (b)']);
  expect(project.trees['Main (a)'].root.tree).toBe('Part (a)');
  expect([project.main, play(project).actions, differences(project)]).toEqual([
    'Main (b)',
    ['B'],
    [],
  ]);
});

test('a call goes to the nearest tree of its ID, with a problem if two are as near', async () => {
  const texts = {
    'x/main.xml': file(tree('Main', '<SubTree ID="Part"/>')),
    'a/far.xml': file(tree('Part', '<A/>')),
    'x/near.xml': file(tree('Part', '<B/>')),
  };
  expect((await inAnyOrder(texts)).root).toEqual({
    id: expect.any(String),
    type: 'subtree',
    tree: 'Part (near)',
  });
  const { root } = await inAnyOrder({ ...texts, 'x/twin.xml': texts['a/far.xml'] });
  expect(root.differs).toContain('Several imported trees');
});

test('a tree that another file runs is not the main one, whatever its file says', async () => {
  const { project } = await inAnyOrder({
    'a.xml': file(tree('Part', '<Sequence><A/><B/></Sequence>'), 'Part'),
    'b.xml': file(tree('Whole', '<SubTree ID="Part"/>')),
  });
  expect(project.main).toBe('Whole');
});

test.each(['path="../gone/part.xml"', 'ros_pkg="wolf" path="trees/part.xml"'])(
  '<include %s/> is looked for among the given files',
  async (include) => {
    const main = file(`<include ${include}/>${tree('Main', '<SubTree ID="Part"/>')}`);
    const { project } = await inAnyOrder({
      'main.xml': main,
      'lib/part.xml': file(tree('Part', '<A/>')),
    });
    expect([Object.keys(project.trees), play(project).actions]).toEqual([['Main', 'Part'], ['A']]);
    expect((await tryImportAll({ 'main.xml': main })).problems[0].message).toContain('part.xml');
  },
);
