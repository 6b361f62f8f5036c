import { expect, test } from 'vitest';
import { imported, outline, refusal } from '../../support/imports.js';

const json = (value) => JSON.stringify(value, null, 1);
const tree = (top, more = {}) => ({ id: 't', title: 'Main', root: 'top', nodes: { top, ...more } });
const [LEAF, A] = [{ a: { name: 'A', category: 'action' } }, '(action action=A)'];

test.each([
  ['Sequence', {}, `sequence mode=restart ${A}`],
  ['Priority', {}, `selector haltFirst=false ${A}`],
  ['MemSequence', {}, `sequence mode=memory ${A}`],
  ['MemPriority', {}, `selector mode=memory ${A}`],
  ['Inverter', { odd: 1 }, `invert script=odd: 1 ${A}`, '"odd" has no effect'],
  ['Repeater', { maxLoop: 2 }, `repeat count=2 ignoreFailure=true ${A}`, 'one round a tick'],
  ['RepeatUntilFailure', { maxLoop: -1 }, `repeat ${A}`, 'one round a tick'],
  ['RepeatUntilSuccess', { maxLoop: 3 }, `retry attempts=3 ${A}`, 'one round a tick'],
  ['MaxTime', { maxTime: 1500 }, `timeout seconds=1.5 ${A}`, 'a last time'],
  ['Limiter', { maxLoop: 2 }, `custom args={"maxLoop":2} name=Limiter ${A}`, 'custom node'],
  [
    'constructor',
    { x: { expr: 'y' } },
    `custom args={"x":"{\\"expr\\":\\"y\\"}"} name=constructor ${A}`,
    'JSON text',
  ],
])('%s', async (name, properties, expected, change) => {
  const { root, report } = await imported(json(tree({ name, properties, children: ['a'] }, LEAF)));
  expect(outline(root)).toBe(expected);
  expect(report).toMatch(change ?? /^$/);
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
  [json(tree({ name: 'Wait', properties: { milliseconds: '5' } })), /^in.txt:9:21: .*the text "5"/],
  [
    json(tree({ name: 'Inverter', child: 'gone' })),
    /^in.txt:6:10: There is no node with the id "gone"/,
  ],
  [json(tree({ name: 'Inverter', child: 'top' })), /is under itself/],
  [json(tree(LEAF.a, { x: { name: 'Inverter', child: 'x' } })), /"x" is in or under a loop/],
  [json(tree({ name: 't' })), /cannot run itself: Main → Main/],
  [json(tree({ nmae: 'A' })), /^in.txt:7:12: "nmae" is not a field here. Did you mean "name"/],
  ['{"nodes": {},\n "nodes": {}}', /^in.txt:2:2: "nodes" appears twice/],
  ['{"nodes": {', /ends too soon/],
  ['{"format": "switchpoint-project"}', /Open it instead/],
  ['{"dependencies": {}}', /This is not BehaviorTree.CPP XML/],
  [' \n', /The file is empty/],
])('a wrong file is refused with cause and place (%#)', async (text, expected) => {
  expect(await refusal(text)).toMatch(expected);
});
