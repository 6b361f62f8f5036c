import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { differences, imported, importedAll, outline, refusal } from '../../support/imports.js';

const json = (value) => JSON.stringify(value, null, 1);
const tree = (top, more = {}) => ({ id: 't', title: 'Main', root: 'top', nodes: { top, ...more } });
const [LEAF, A] = [{ a: { name: 'A', category: 'action' } }, '(action action=A)'];

test.each([
  ['Sequence', {}, `sequence mode=restart ${A}`],
  ['Priority', {}, `selector haltFirst=false ${A}`],
  ['MemSequence', {}, `sequence mode=memory ${A}`],
  ['MemPriority', {}, `selector mode=memory ${A}`],
  ['Inverter', { odd: 1 }, `invert script=odd: 1 ${A}`, '"odd" has no effect'],
  ['Repeater', { maxLoop: 2 }, `repeat count=2 ignoreFailure=true ${A}`, 'if its last round did'],
  ['Repeater', { maxLoop: '1' }, `repeat count=1 ${A}`],
  ['RepeatUntilFailure', { maxLoop: -1 }, `repeat ${A}`, 'waits for the next tick'],
  ['RepeatUntilSuccess', { maxLoop: 3 }, `retry attempts=3 ${A}`, 'waits for the next tick'],
  ['RepeatUntilSuccess', { maxLoop: 1 }, `retry attempts=1 ${A}`],
  ['MaxTime', { maxTime: 1500 }, `timeout seconds=1.5 ${A}`, 'a last tick'],
  ['MaxTime', {}, `custom name=MaxTime ${A}`, 'no "maxTime"'],
  ['Limiter', { maxLoop: 2 }, `limit count=2 ${A}`, 'never stopped its child'],
  ['Limiter', { maxLoop: 'lots' }, `custom args={"maxLoop":"lots"} name=Limiter ${A}`, '"maxLoop"'],
  [
    'Wait',
    {},
    'sequence mode=memory (wait seconds=0.001, action action=A disabled=true)',
    'takes 0 children but had 1',
  ],
  [
    'constructor',
    { x: { expr: 'y' } },
    `custom args={"x":"{\\"expr\\":\\"y\\"}"} name=constructor ${A}`,
    'custom node',
  ],
])('%s %j', async (name, properties, expected, problem) => {
  const { root, project } = await imported(json(tree({ name, properties, children: ['a'] }, LEAF)));
  expect(outline(root)).toBe(expected);
  expect(differences(project).join()).toMatch(problem ?? /^$/);
});

/** The ticks, half a second apart, on which the action runs until the tree ends. */
function ticksOfAction(project, action, keys = {}) {
  const ticks = [];
  let tick = 0;
  const actions = { [action]: () => (ticks.push(tick), 'success') };
  const agent = loadBrain(project, { actions }).createAgent();
  for (const [name, value] of Object.entries(keys)) agent.set(name, value);
  while (tick < 50 && agent.tick(0.5) === 'running') tick++;
  return ticks;
}

test('a count of "$blows" comes from that key', async () => {
  const { project, root } = await imported(
    json(tree({ name: 'Repeater', properties: { maxLoop: '$blows' }, child: 'a' }, LEAF)),
  );
  expect(root.count).toEqual({ expr: 'blows' });
  expect(ticksOfAction(project, 'A', { blows: 3 })).toEqual([0, 1, 2]);
});

test('a Wait with a duration of 2 waits two seconds', async () => {
  const wait = { name: 'Wait', properties: { duration: 2 } };
  const { project } = await imported(
    json(tree({ name: 'MemSequence', children: ['wait', 'a'] }, { wait, ...LEAF })),
  );
  expect(ticksOfAction(project, 'A')).toEqual([4]);
  expect(differences(project).join()).toContain('read as seconds');
});

test('trees call each other by id across files, their own file first, with custom nodes from any', async () => {
  const calls = (id, title, names) => ({
    ...tree(
      { name: 'MemSequence', children: names },
      Object.fromEntries(names.map((name) => [name, { name }])),
    ),
    id,
    title,
  });
  const { project, root } = await importedAll({
    'a.json': json({
      trees: [calls('m', 'Wolf', ['own', 'far', 'twice']), calls('own', 'Eat', [])],
    }),
    'b.json': json({ trees: [calls('own', 'Eat', []), calls('far', 'Hunt', ['own', 'Near'])] }),
    'c.json': json(calls('twice', 'Rest', [])),
    'd.json': json(calls('twice', 'Nap', [])),
    'nodes.json': json([{ name: 'Near', category: 'condition' }]),
  });
  expect(Object.keys(project.trees)).toEqual(['Wolf', 'Eat', 'Eat2', 'Hunt', 'Rest', 'Nap']);
  expect(root.children.map((node) => [node.tree, Boolean(node.differs)])).toEqual([
    ['Eat', false],
    ['Hunt', false],
    ['Rest', true],
  ]);
  expect(outline(project.trees.Hunt.root)).toBe(
    'sequence mode=memory (subtree tree=Eat2, condition call=Near)',
  );
});

const MISSING = 'selector label=Missing node';

test.each([
  [{ name: 'Inverter', child: 'gone' }, `invert (${MISSING})`, 'No node had the id "gone"'],
  [{ name: 'Inverter', child: 'top' }, `invert (${MISSING})`, 'was under itself'],
  [{ name: 'Inverter' }, 'selector label=Inverter', 'needs 1 child'],
  [{ nmae: 'B' }, 'condition call=unnamed script=nmae: "B"', 'Did you mean "name"'],
  [{ name: 'B', properties: 5 }, 'action action=B script=properties: 5', 'must be an object'],
  [{ name: 'Error' }, 'selector label=Error', 'ended the whole tree'],
  [
    { name: 'MemSequence', children: ['a', 'a'] },
    'sequence mode=memory (action action=A, action action=A)',
    'two parents',
  ],
  [
    { name: '67e3047e-0942-4d55-8443-9f28dc50b660', title: 'Hunt' },
    'subtree label=Hunt tree=Hunt',
    'in no imported file',
  ],
])('an odd node stays, with a problem (%j)', async (top, expected, problem) => {
  const { root, project } = await imported(json(tree(top, LEAF)));
  expect(outline(root)).toBe(expected);
  expect(differences(project).join()).toContain(problem);
});

test('a loop of unconnected nodes is parked', async () => {
  const { project } = await imported(json(tree(LEAF.a, { x: { name: 'Inverter', child: 'x' } })));
  expect(outline(project.editor.parked.Main[0].node)).toBe(`invert (${MISSING})`);
});

test('a .b3 file keeps later subtrees, empty trees, loose branches, titles and declarations', async () => {
  const first = tree(
    { name: 'MemSequence', children: ['sub', 'near', 'wait'] },
    {
      sub: { name: 'later' },
      near: {
        name: 'Near',
        title: 'Within <range> m <b>',
        description: 'Why',
        properties: { range: 4 },
      },
      wait: { name: 'Wait', parameters: { milliseconds: 200 } },
      loose: { name: 'Inverter', child: 'a', display: { x: 5, y: 6 }, colour: 'red' },
      ...LEAF,
    },
  );
  const { project, root, report } = await imported(
    json({
      name: 'Wolf',
      data: {
        trees: [first, { id: 'later', title: 'Main', root: null, nodes: {} }],
        custom_nodes: [{ name: 'Near', category: 'condition', properties: { range: 1 } }],
      },
    }),
  );
  expect(outline(root)).toBe(
    'sequence mode=memory (subtree tree=Main2, condition args={"range":4} call=Near label=Within 4 m <b> note=Why, wait seconds=0.2)',
  );
  expect(project).toMatchObject({
    name: 'Wolf',
    conditions: { Near: { params: { range: { type: 'number', default: 1 } } } },
    editor: {
      parked: { Main: [{ x: 5, y: 6, node: { type: 'invert', children: [{ action: 'A' }] } }] },
    },
  });
  expect(report).toMatch(/now named "Main2"[^]*is parked[^]*"colour" is left out/);
});

test('an action given different types still gets them all, and its defaults', async () => {
  const say = (properties) => ({ name: 'Say', properties });
  const { project, root } = await imported(
    json({
      ...tree({ name: 'MemSequence', children: ['a', 'b'] }, { a: say({ what: 1 }), b: say({}) }),
      custom_nodes: [{ name: 'Say', category: 'action', properties: { what: 'hello' } }],
    }),
  );
  expect(project.actions).toEqual({ Say: {} });
  expect(root.children.map(({ args }) => args.what)).toEqual([1, 'hello']);
});

test.each([
  ['{"nodes": {},\n "nodes": {}}', /^in.txt:2:2: "nodes" appears twice/],
  ['{"nodes": {', /ends too soon/],
  ['{"format": "switchpoint-project"}', /Open it instead/],
  ['{"dependencies": {}}', /This is not BehaviorTree.CPP XML/],
  [' \n', /The file is empty/],
])('a wrong file is refused with cause and place (%#)', async (text, expected) => {
  expect(await refusal(text)).toMatch(expected);
});
