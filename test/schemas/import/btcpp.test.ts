import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { imported, outline, play, refusal } from '../../support/imports.js';

const tree = (id, body) => `<BehaviorTree ID="${id}">${body}</BehaviorTree>`;
const v4 = (body, more = '') => `<root BTCPP_format="4">\n${tree('Main', body)}${more}</root>`;
const v3 = (body, more = '') =>
  `<root main_tree_to_execute="Main">${tree('Main', body)}${more}</root>`;
const [A, AB] = ['(action action=A)', '(action action=A, action action=B)'];

test.each([
  ['<Sequence name="Go"><A/><Action ID="B"/></Sequence>', `sequence label=Go mode=memory ${AB}`],
  ['<Fallback><A/><B/></Fallback>', `selector mode=memory ${AB}`],
  ['<ReactiveSequence><A/><B/></ReactiveSequence>', `sequence mode=restart ${AB}`],
  ['<Control ID="ReactiveFallback"><A/><B/></Control>', `selector haltFirst=false ${AB}`],
  ['<SequenceStar><A/></SequenceStar>', `sequence mode=memory ${A}`, 'first child'],
  ['<Parallel><A/><B/></Parallel>', `parallel failOn=1 succeedOn=all ${AB}`, 'before it decides'],
  [
    '<Parallel success_threshold="-2" failure_threshold="2"><A/><B/></Parallel>',
    `parallel failOn=2 succeedOn=1 ${AB}`,
    'before it decides',
  ],
  [
    '<ParallelAll><A/><B/></ParallelAll>',
    `parallel failOn=1 succeedOn=all ${AB}`,
    'no longer waits',
  ],
  ['<Repeat num_cycles="-1"><A/></Repeat>', `repeat ${A}`, 'one round a tick'],
  [
    '<RetryUntilSuccesful num_attempts="3"><A/></RetryUntilSuccesful>',
    `retry attempts=3 ${A}`,
    'one round a tick',
  ],
  ['<Timeout msec="250"><A/></Timeout>', `timeout seconds=0.25 ${A}`],
  [
    '<Delay delay_msec="500"><A/></Delay>',
    'sequence label=Delay mode=memory (wait seconds=0.5, action action=A)',
  ],
  [
    '<Inverter><ForceFailure><Sleep msec="10"/></ForceFailure></Inverter>',
    'invert (fail (wait seconds=0.01))',
  ],
  [
    '<Repeat num_cycles="{n}"><A/></Repeat>',
    `custom args={"num_cycles":{"expr":"n"}} name=Repeat ${A}`,
    'from a key',
  ],
  [
    '<Rate hz="1.5" on="true" id="007"><A/></Rate>',
    `custom args={"hz":1.5,"on":true,"id":"007"} name=Rate ${A}`,
    '"Rate" is a custom node',
  ],
  ['<Inverter/>', 'custom name=Inverter', 'custom node'],
  ['<Inverter nme="x"><A/></Inverter>', `invert script=nme: x ${A}`, 'Did you mean "name"?'],
  [
    '<!-- Why --><Condition ID="Near" to="{=}"/>',
    'condition args={"to":{"expr":"to"}} call=Near note=Why',
  ],
  ['<SetBlackboard output_key="k" value="it&apos;s"/>', `set values={"k":"\\"it's\\""}`],
  [
    `<Script code="a := 1; s := 'x;y'; b = a &gt; 0; @n += a"/>`,
    `set values={"a":"1","s":"'x;y'","b":"a > 0","n":"n + (a)"}`,
  ],
  ['<ScriptCondition code="!done &amp;&amp; hp &lt; 5"/>', 'condition when=!done && hp < 5'],
  [
    '<ScriptCondition code="color == RED"/>',
    'condition args={"code":"color == RED"} call=ScriptCondition script=color == RED',
    'no translation',
  ],
  [
    '<Script code="a := 1; b := a ? 2 : 3"/>',
    'action action=Script args={"code":"a := 1; b := a ? 2 : 3"} script=a := 1; b := a ? 2 : 3',
    'no translation',
  ],
  ['<A _while="go"/>', `guard when=go ${A}`, 'SKIPPED'],
  [
    '<A _failureIf="!n > 1" _onHalted="x := 1"/>',
    'action action=A script=_failureIf: !n > 1\n_onHalted: x := 1',
    'no translation',
  ],
])('%s', async (xml, expected, change) => {
  const { root, report } = await imported(v4(xml));
  expect(outline(root)).toBe(expected);
  expect(report.replace(/^A leaf that.*\n?/m, '')).toMatch(change ?? /^$/);
});

async function run(xml, keys, answer = 'success') {
  const { project } = await imported(xml);
  const calls = [];
  const logging = (name) => [
    name,
    ({ args }) => (calls.push([name, ...Object.values(args)].join(' ')), answer),
  ];
  const actions = Object.fromEntries(Object.keys(project.actions).map(logging));
  const agent = loadBrain(project, { actions }).createAgent();
  for (const [key, value] of Object.entries(keys)) agent.set(key, value);
  return { status: agent.tick(0), calls, agent };
}

test('a skipped node lets both a sequence and a fallback go on', async () => {
  for (const parent of ['Sequence', 'Fallback'])
    expect(
      (await run(v4(`<${parent}><A _skipIf="skip"/><B/></${parent}>`), { skip: true })).calls,
    ).toEqual(['B']);
});

test.each([
  ['success', 11],
  ['failure', 12],
])('the scripts after a %s run, and keep the result', async (answer, n) => {
  const { status, agent } = await run(
    v4('<A _onSuccess="n := 1" _onFailure="n := 2" _post="n += 10"/>'),
    {},
    answer,
  );
  expect([status, agent.get('n')]).toEqual([answer, n]);
});

test("a subtree's keys are its own, unless they are bound, remapped or the root's", async () => {
  const part = tree('Part', '<Say own="{k}" root="{@k}"/>');
  const uses = ['', 'k="7"', 'k="{other}"', '_autoremap="true"'].map(
    (ports) => `<SubTree ID="Part" ${ports}/>`,
  );
  const { calls } = await run(v4(`<Sequence>${uses.join('')}</Sequence>`, part), {
    k: 1,
    other: 2,
  });
  expect(calls).toEqual(['Say 0 1', 'Say 7 1', 'Say 2 1', 'Say 1 1']);
});

test('in v3, a SubTree names keys without braces and a SubTreePlus with them', async () => {
  const uses =
    '<SubTree ID="Part" k="other"/><SubTreePlus ID="Part" k="other"/><SubTree ID="Part" __shared_blackboard="true"/>';
  const { calls } = await run(
    v3(`<Sequence>${uses}</Sequence>`, tree('Part', '<Say own="{k}"/>')),
    { k: 'mine', other: 'theirs' },
  );
  expect(calls).toEqual(['Say theirs', 'Say other', 'Say mine']);
});

test('a port whose two ends differ in type is kept as text', async () => {
  const { root, report } = await imported(
    v4('<SubTree ID="Part" n="many"/>', tree('Part', '<Script code="n += 1"/>')),
  );
  expect(outline(root)).toBe('subtree script=n: many tree=Part');
  expect(report).toContain('different types');
});

test('included models give kinds, types, defaults and notes, and a file is read once', async () => {
  const models = `<root><TreeNodesModel>
    <Condition ID="Near"><input_port name="range" type="double" default="2">Metres.</input_port>
      <input_port name="tag" type="std::string"/></Condition>
    <Decorator ID="Rate"><input_port name="hz" type="double" default="10"/></Decorator>
  </TreeNodesModel></root>`;
  const part = `<root><include path="../models.xml"/>${tree('Part', '\n<Rate><Near range="{reach}" tag="12"/></Rate>')}</root>`;
  const { project, report } = await imported(
    v4('<SubTree ID="Part"/>', '<include path="models.xml"/><include path="lib/part.xml"/>'),
    { 'models.xml': models, 'lib/part.xml': part },
  );
  expect(project.conditions.Near.params).toEqual({
    range: { type: 'number', default: 2, note: 'Metres.' },
    tag: { type: 'string' },
  });
  expect(project.trees.Part.params).toEqual({ reach: { type: 'number' } });
  expect(outline(project.trees.Part.root)).toBe(
    'custom args={"hz":10} name=Rate (condition args={"range":{"expr":"reach"},"tag":"12"} call=Near)',
  );
  expect(report).toContain('(line 2 of part.xml)');
});

test('stand-ins reach every step, under custom nodes and reactive sequences too', async () => {
  const { project } = await imported(
    v4('<Pipe><Rate><A/></Rate><ReactiveSequence><B/><C/><D/></ReactiveSequence><E/></Pipe>'),
  );
  expect(play(project)).toEqual({ actions: ['A', 'B', 'C', 'D', 'E'], problems: [] });
});

test('names stay plain text, in any script', async () => {
  const { project, root, report } = await imported(
    v4(
      '<constructor name="&lt;b&gt;" toString="{a-b}"><__proto__ __proto__="{__proto__}"/><攻撃 цель="{敵}"/></constructor>',
    ),
  );
  expect(outline(root)).toBe(
    'custom args={"toString":{"expr":"a_b"}} label=<b> name=constructor (action action=_proto_ args={"_proto_":{"expr":"_proto_"}}, action action=攻撃 args={"цель":{"expr":"敵"}})',
  );
  expect(report).toContain('The key "a-b" is now named "a_b".');
  expect(play(project).actions).toEqual(['_proto_', '攻撃']);
});

test('line endings change neither the project nor the lines reported', async () => {
  const xml = `\n<?xml version="1.0"?>\n${v4('\n<!-- one\ntwo -->\n<Rate>\n<A say="x\ny"/>\n</Rate>')}`;
  const clean = await imported(xml);
  expect(await imported(xml.replaceAll('\n', '\r\n'))).toEqual(clean);
  expect(clean.report).toContain('in order. (line 7)');
});

test.each([
  [v4('<Sequence>\n  <A></B></Sequence>'), /^in.txt:3:6: .*Missing end tag for element A/],
  [v4('\n<A x="1" x="2"/>'), /^in.txt:3:\d+: .*Duplicate attribute: x/],
  [v4('<Sequence><A/></Sequence>').slice(0, -30), /^in.txt:2:\d+: The file ends too soon/],
  [v4('\n<<<<<<< HEAD\n<A/>'), /^in.txt:3:1: This is a merge conflict marker/],
  [
    `<!DOCTYPE root [<!ENTITY x SYSTEM "other.xml">]>${v4('<A n="&x;"/>')}`,
    /^in.txt:1:1: A DOCTYPE/,
  ],
  [v4('\n <Repeat num_cycle="2"><A/></Repeat>'), /^in.txt:3:2: .*"num_cycles".*"num_cycle"/],
  [v4('<Sleep msec="1,5"/>'), /"msec" must be a whole number, 0 or more, but is "1,5"/],
  [v4('<A/><B/>'), /only one node at its top/],
  [v4('<A/>', tree('Main', '<B/>')), /Two trees have the ID "Main"/],
  [v4('<SubTree ID="B"/>', tree('B', '\n<SubTree ID="Main"/>')), /^in.txt:3:1: .*Main → B → Main/],
  [v3('<A/>').replace('"Main"', '"Mian"'), /Did you mean "Main"/],
  [v4('<A/>').replace('"4"', '"5"'), /format "5"/],
  [v4('<A/>', '\n<include path="gone.xml"/>'), /^in.txt:3:1: Cannot read gone.xml/],
  [v4('<A/>', '<include path="loop.xml"/>'), /^loop.xml:1:7: .*loop: in.txt → loop.xml → in.txt/],
  ['<svg/>', /starts with <root>/],
])('a wrong file is refused with cause and place (%#)', async (xml, expected) => {
  expect(await refusal(xml, { 'loop.xml': '<root><include path="in.txt"/></root>' })).toMatch(
    expected,
  );
});
