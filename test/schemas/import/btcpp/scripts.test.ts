import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadBrain } from '../../../../runtime/brain/index.js';
import { differences, imported, outline, play } from '../../../support/imports.js';

const v4 = (body, more = '') =>
  `<root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>${body}</Sequence></BehaviorTree>${more}</root>`;
const sample = (name) => readFileSync(new URL(`cases/${name}.xml`, import.meta.url), 'utf8');

async function resultOf(code) {
  const { project } = await imported(v4(`<Script code="${code}"/>`));
  expect(differences(project)).toEqual([]);
  const agent = loadBrain(project).createAgent();
  agent.tick(0);
  return agent.get('r');
}

test.each([
  ['x := 5; r := 1 < x < 3', false],
  ['x := 2; r := 1 < x < 3', true],
  ['x := 0.1; y := x * 3; r := y == 0.3', true],
  ['x := 1 / 3; r := x != 0.33333334', false],
  ['r := 0x1F + 010 + 1e2', 141],
  ['x := 0; r := x ? 1 : x == 0 ? 2 : 3', 2],
  ['x := 3; r := !x + 1', 1],
  ['x := 3; r := -(x - 1) * 2 - (1 - x)', -2],
  ['r := true; r += 1; r *= 1 + 1', 4],
  ["x := 2; r := x == '2'", true],
  ["r := 'a' .. 'b' + 'c'", 'abc'],
  ['x := 1\n r := x + 1', 2],
  ['x := 2; r := x && !(x > 5 || x < 0)', true],
])('%s gives %s', async (code, expected) => {
  expect(await resultOf(code)).toBe(expected);
});

test.each([0, 1, 6, 13, -1, -6])('bit operators work on %i', async (x) => {
  const results = [];
  for (const code of ['x & 1', '12 & x', 'x | 5', 'x ^ 0x6', '~x'])
    results.push((await resultOf(`x := ${x}; r := ${code}`)) + 0);
  expect(results).toEqual([x & 1, 12 & x, x | 5, x ^ 6, ~x]);
});

test('whole numbers are compared plainly, and a double from the game within the tolerance', async () => {
  const models =
    '<TreeNodesModel><Action ID="See"><output_port name="d" type="double"/></Action></TreeNodesModel>';
  const { root } = await imported(
    v4('<See d="{gap}"/><ScriptCondition code="n == 2 || gap == 0"/>', models),
  );
  expect(root.children[1].when).toBe('n == 2 or abs(gap) <= 1.1920929e-7');
});

test('|| before && leaves a problem, unless it has brackets', async () => {
  const problems = async (code) =>
    differences((await imported(v4(`<ScriptCondition code="${code}"/>`))).project);
  expect(await problems('a || b && c')).toEqual([expect.stringContaining('Add brackets')]);
  expect(await problems('a && b || (b && c) || 1 < n < 3')).toEqual([]);
});

test.each([
  ...['_skipIf', '_while', '_successIf', '_failureIf'].flatMap((name) => [
    `<Fire ${name}="mode & mask"/>`,
    `<Fire ${name}="((" _post="n := 1"/>`,
    `<Fallback><ForceSuccess><Fire ${name}="name .. 'x' == 'y'"/></ForceSuccess></Fallback>`,
  ]),
  '<Precondition if="a & b" else="SUCCESS"><Fire/></Precondition>',
  '<Precondition if="a & b" else="RUNNING"><Fire/></Precondition>',
  '<Precondition if="a" else="{answer}"><Fire/></Precondition>',
  '<ScriptCondition code=""/><Fire/>',
  '<BlackboardCheckInt value_A="{n}"><Fire/></BlackboardCheckInt>',
  '<SkipUnlessUpdated entry="{n}"><Fire/></SkipUnlessUpdated>',
])('%s stays guarded, with a problem', async (xml) => {
  const { project } = await imported(v4(xml));
  expect(differences(project)).not.toEqual([]);
  expect(play(project, 120)).toEqual({ actions: [], problems: [] });
});

test('the game is asked whether a node with an untranslated _skipIf may run', async () => {
  const { root } = await imported(v4('<Fire _skipIf="a & b"/>'));
  expect(root.children[0].children[0].args).toEqual({ code: '!(a & b)' });
});

test('a script with no translation is an action of the game, with a problem', async () => {
  const { root } = await imported(v4(`<Script code="s := s .. 'x'"/>`));
  expect(root.children[0]).toMatchObject({
    action: 'Script',
    script: "s := s .. 'x'",
    differs: expect.stringContaining('writes no key'),
  });
});

test('a bit test skips its node', async () => {
  const { project } = await imported(sample('untranslated-skip'));
  expect(differences(project)).toEqual([]);
  expect(play(project).actions).toEqual([]);
});

test('a named constant is a key to fill in, and its guard holds until then', async () => {
  const { project, root } = await imported(sample('named-constant'));
  expect(root.children[1]).toMatchObject({
    when: 'heat >= MELTING_POINT',
    differs: expect.stringContaining('fill in'),
  });
  expect(play(project).actions).toEqual(['Idle']);
  project.blackboard.MELTING_POINT.default = 10;
  expect(play(project).actions).toEqual(['Explode', 'Idle']);
});

test('enums differ from each other, and are the same in every tree', async () => {
  const part = `<BehaviorTree ID="Part"><Switch2 variable="{light}" case_1="RED" case_2="GREEN">
    <Stop/><Go _skipIf="light == Amber"/><Look/></Switch2></BehaviorTree>`;
  const { project } = await imported(
    v4('<Script code="c := GREEN"/><SubTree ID="Part" light="{c}"/>', part),
  );
  expect(Object.keys(project.blackboard).sort()).toEqual(['Amber', 'GREEN', 'RED', 'c']);
  expect(play(project).actions).toEqual(['Go']);
});

test('a name in capitals that a script writes is an ordinary key', async () => {
  const { project } = await imported(v4('<A _skipIf="HP > 1"/><Script code="HP := 3"/>'));
  expect([project.blackboard.HP, differences(project)]).toEqual([{ type: 'number' }, []]);
});

test('a blank port leaves a problem on its node alone', async () => {
  const { root } = await imported(sample('blank-port'));
  expect(outline(root)).toBe(
    'sequence mode=memory (action action=SetBlackboard args={"value":3}, action action=Wave)',
  );
  expect(root.children.map(({ differs }) => differs)).toEqual([
    expect.stringContaining('has no "output_key"'),
    undefined,
  ]);
});
