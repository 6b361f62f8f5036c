import { expect, test } from 'vitest';
import { loadBrain } from '../../../../runtime/brain/index.js';
import { differences, imported, importedAll, play, refusal } from '../../../support/imports.js';

const tree = (id, body) => `<BehaviorTree ID="${id}">${body}</BehaviorTree>`;
const file = (content, main = 'Main') =>
  `<root BTCPP_format="4" main_tree_to_execute="${main}">${content}</root>`;
const steps = (body, more = '') => file(tree('Main', `<Sequence>${body}</Sequence>`) + more);
const problemsOf = async (xml) => differences((await imported(xml)).project);

const choice = (first = '0') =>
  `<Switch2 variable="{n}" case_1="${first}" case_2="7"><A/><B/><C/></Switch2>`;
const SET = '<Script code="n := 1"/>';
const PART = tree('Part', choice());
const model = (port, type) =>
  `<TreeNodesModel><Action ID="See"><${port} name="d" type="${type}"/></Action></TreeNodesModel>`;

test.each([
  steps(choice()),
  steps(choice('{m}')),
  steps(choice() + SET),
  steps(`<Script code="n := 1" _skipIf="m"/>${choice()}`),
  steps(`<Fallback><A/>${SET}</Fallback>${choice()}`),
  steps(`<See d="{n}"/>${choice()}`, model('input_port', 'int')),
  steps(`${SET}<SubTree ID="Part" n="{n}"/><SubTree ID="Part" n="{m}"/>`, PART),
  steps('<BlackboardCheckInt value_A="{n}" value_B="0"><A/></BlackboardCheckInt>'),
])('a match with a key that may not be set yet has a problem (%#)', async (xml) => {
  expect(await problemsOf(xml)).toEqual([expect.stringContaining('Until "n" was set')]);
});

test.each([
  steps(choice('1')),
  steps(`${SET}<Inverter>${choice()}</Inverter>`),
  steps(`<Sequence><SetBlackboard output_key="n" value="1"/></Sequence>${choice()}`),
  steps(`<See d="{n}"/>${choice()}`, model('output_port', 'int')),
  steps(`${SET}<SubTree ID="Part" _autoremap="true"/><SubTree ID="Part" n="3"/>`, PART),
])('a Switch whose key is set, or cannot match unset, has none (%#)', async (xml) => {
  expect(await problemsOf(xml)).toEqual([]);
});

test('a Switch under thousands of calls is refused for its depth', async () => {
  const calls = Array.from({ length: 4000 }, (_, n) =>
    tree(`T${n + 1}`, `<SubTree ID="T${n}" _autoremap="true"/>`),
  );
  expect(await refusal(file(tree('T0', choice()) + calls.join(''), 'T4000'))).toMatch(
    /on 300 levels/,
  );
});

test('only a tree that the game runs has a problem for being skipped as a whole', async () => {
  const skipped = '<A _skipIf="n > 1"/>';
  const { root } = await imported(steps(skipped));
  expect(root.differs).toContain('the game was told SKIPPED');
  expect(await problemsOf(steps(`${skipped}<B/>`))).toEqual([]);
  const call = '<SubTree ID="Part" n="2"/><B/>';
  expect(await problemsOf(steps(call, tree('Part', skipped)))).toEqual([]);
});

test('two keys that the game fills are equal within the tolerance', async () => {
  const { project } = await imported(steps('<ScriptCondition code="a == b"/>'));
  const agent = loadBrain(project).createAgent();
  agent.set('a', 0.1 + 0.2);
  agent.set('b', 0.3);
  expect(agent.tick(0)).toBe('success');
  agent.set('b', 0.301);
  expect(agent.tick(0)).toBe('failure');
});

test.each([
  ['<Script code="a := 1; b := a + 1"/>', '', 'a == b'],
  ['<Script code="a := RED; b := 1"/>', '', 'a == b'],
  ['<See d="{a}"/><See d="{b}"/>', model('output_port', 'int'), 'a == b'],
  ['<Script code="a := 1; b := 1"/><See d="{a}"/>', '', 'abs(a - b) <= 1.1920929e-7'],
  ['<Script code="a := 1; b := 1; b += c"/>', '', 'abs(a - b) <= 1.1920929e-7'],
])('after %s%s two keys are compared as %s', async (before, more, expected) => {
  const { root } = await imported(steps(`${before}<ScriptCondition code="a == b"/>`, more));
  expect(root.children.at(-1).when).toBe(expected);
});

test('two trees of one ID are both kept, and the first runs', async () => {
  const parts = tree('Part', '<A/>') + tree('Part', '<B/>');
  const { project, root } = await imported(steps('<SubTree ID="Part"/>', parts));
  expect(Object.keys(project.trees)).toEqual(['Main', 'Part', 'Part2']);
  expect(project.trees.Part2.root.differs).toContain('also had the ID "Part"');
  expect(root.children[0].differs).toContain('Several imported trees');
  expect(play(project).actions).toEqual(['A']);
});

test('a loop of trees is cut, with a problem', async () => {
  const xml = steps('<SubTree ID="B"/>', tree('B', '<SubTree ID="Main"/>'));
  expect(await problemsOf(xml)).toEqual([expect.stringContaining('Main → B → Main')]);
});

test('the report starts with what changes behaviour', async () => {
  const { report } = await imported(steps('<A/><Throttle><B/></Throttle>'));
  expect(report).toMatch(/^"Throttle" is a custom node.*\nA leaf that no/);
});

test('trees without an ID are kept', async () => {
  const { project, report } = await imported(
    '<root><BehaviorTree id="Hunt"><A/></BehaviorTree><BehaviorTree ID=""><B/></BehaviorTree></root>',
  );
  expect([Object.keys(project.trees), differences(project)]).toEqual([['main', 'main2'], []]);
  expect(report).toContain('Did you mean "ID"?');
});

test('an unknown main tree leaves a problem on the one that runs', async () => {
  const trees = tree('Part', '<A/>') + tree('Main', '<SubTree ID="Part"/>');
  const { project, root } = await imported(file(trees, 'Mian'));
  expect(project.main).toBe('Main');
  expect(root.differs).toMatch(/"Mian" was in no imported file.*Did you mean "Main"/);
});

test('the report names a file once, and counts those past the second', async () => {
  const texts = ['a', 'b', 'c', 'd'].map((name) => [`${name}.xml`, steps('<A/>\n<B/>')]);
  expect((await importedAll(Object.fromEntries(texts))).report).toContain(
    '(lines 1, 2 of a.xml; lines 1, 2 of b.xml; and 2 more files)',
  );
});

test('a port that a node leaves out is not passed, or has a problem if a model declares it', async () => {
  const tree = '<BehaviorTree ID="M"><Sequence><Go speed="2"/><Go/></Sequence></BehaviorTree>';
  const plain = await imported(`<root BTCPP_format="4">${tree}</root>`);
  const seen = [];
  const Go = ({ args }) => (seen.push({ ...args }), 'success');
  loadBrain(plain.project, { actions: { Go } }).createAgent().tick(0);
  expect(seen).toEqual([{ speed: 2 }, {}]);

  const model =
    '<TreeNodesModel><Action ID="Go"><input_port name="speed" type="double"/></Action></TreeNodesModel>';
  const { root } = await imported(`<root BTCPP_format="4">${tree}${model}</root>`);
  expect(root.children.map(({ differs }) => differs)).toEqual([
    undefined,
    expect.stringContaining('left out an argument'),
  ]);
});
