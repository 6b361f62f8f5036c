import { expect, test } from 'vitest';
import { loadBrain } from '../../../../runtime/brain/index.js';
import { differences, imported, outline, play, refusal } from '../../../support/imports.js';
import { runImport } from './runs.js';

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
  [
    '<SequenceStar><A/><B/></SequenceStar>',
    `sequence mode=memory resume=always ${AB}`,
    'ended the tick',
  ],
  ['<Parallel><A/><B/></Parallel>', `parallel decide=eachChild failOn=1 succeedOn=all ${AB}`],
  [
    '<Parallel success_threshold="-2" failure_threshold="2"><A/><B/></Parallel>',
    `parallel decide=eachChild failOn=2 succeedOn=1 ${AB}`,
  ],
  ['<ParallelAll><A/><B/></ParallelAll>', `parallel decide=atEnd ${AB}`],
  ['<IfThenElse><A/><B/></IfThenElse>', `if mode=memory ${AB}`],
  ['<WhileDoElse><Condition ID="C"/><A/></WhileDoElse>', 'if (condition call=C, action action=A)'],
  [
    '<Switch2 variable="{mood}" case_1="calm" case_2="7"><A/><B/><C/></Switch2>',
    "if (condition when=mood == 'calm', action action=A, condition when=mood == '7', action action=B, action action=C)",
  ],
  ['<Precondition if="hp > 0"><A/></Precondition>', `guard mode=memory when=hp > 0 ${A}`],
  ['<RunOnce then_skip="false"><A/></RunOnce>', `limit count=1 otherwise=last ${A}`],
  [
    '<TryCatch><A/><B/></TryCatch>',
    'selector mode=memory (action action=A, fail (action action=B))',
  ],
  [
    '<BlackboardCheckInt value_A="{n}" value_B="4" return_on_mismatch="SUCCESS"><A/></BlackboardCheckInt>',
    `guard otherwise=success when=n == 4 ${A}`,
  ],
  [
    '<WaitValueUpdate entry="{k}"><A/></WaitValueUpdate>',
    'sequence mode=memory (retry label=Wait until (condition args={"entry":"k"} call=WasEntryUpdated), action action=A)',
    'the game must answer',
  ],
  ['<UnsetBlackboard key="foe"/>', 'set values={"foe":"none"}'],
  [
    '<LoopInt queue="{all}" value="{n}"><A/></LoopInt>',
    `custom args={"queue":{"expr":"all"},"value":{"expr":"n"}} name=LoopInt ${A}`,
    'custom node',
  ],
  ['<Repeat num_cycles="1"><A/></Repeat>', `repeat count=1 ${A}`],
  ['<Repeat num_cycles="-1"><A/></Repeat>', `repeat ${A}`, 'waits for the next tick'],
  [
    '<RetryUntilSuccesful num_attempts="3"><A/></RetryUntilSuccesful>',
    `retry attempts=3 ${A}`,
    'waits for the next tick',
  ],
  ['<Sleep msec="{pause}"/>', 'wait seconds={"expr":"pause / 1000"}'],
  [
    '<Timeout msec="{t}"><A/></Timeout>',
    `timeout seconds={"expr":"if(t > 0, t / 1000, 1000000000)"} ${A}`,
  ],
  ['<Timeout msec="250"><A/></Timeout>', `timeout seconds=0.25 ${A}`],
  ['<Delay delay_msec="500"><A/></Delay>', `delay seconds=0.5 ${A}`],
  [
    '<Inverter><ForceFailure><Sleep msec="10"/></ForceFailure></Inverter>',
    'invert (fail (wait seconds=0.01))',
  ],
  [
    '<Repeat num_cycles="{n}"><A/></Repeat>',
    `repeat count={"expr":"if(n == -1, 1000000000, n)"} ${A}`,
    'only at the start',
  ],
  [
    '<Rate hz="1.5" on="true" id="007"><A/></Rate>',
    `custom args={"hz":1.5,"on":true,"id":"007"} name=Rate ${A}`,
    '"Rate" is a custom node',
  ],
  ['<Inverter nme="x"><A/></Inverter>', `invert script=nme: x ${A}`, 'Did you mean "name"?'],
  [
    '<!-- Why --><Condition ID="Near" to="{=}"/>',
    'condition args={"to":{"expr":"to"}} call=Near note=Why',
  ],
  ['<SetBlackboard output_key="k" value="it&apos;s"/>', `set values={"k":"\\"it's\\""}`],
  [
    `<Script code="a := 1; s := 'x;y'; b = a &gt; 0; @n += a"/>`,
    `set values={"a":"1","s":"'x;y'","b":"a > 0","n":"n + a"}`,
  ],
  ['<ScriptCondition code="!done &amp;&amp; hp &lt; 5"/>', 'condition when=not done and hp < 5'],
  ['<A _while="go"/>', `guard otherwise=success when=go ${A}`, /told SKIPPED/],
  [
    '<Fallback><A _skipIf="n > 1"/><B/></Fallback>',
    `selector mode=memory (guard mode=memory when=n <= 1 ${A}, action action=B)`,
  ],
  [
    '<Fallback><ForceSuccess><A _while="go"/></ForceSuccess><B/></Fallback>',
    `selector mode=memory (guard when=go (succeed ${A}), action action=B)`,
  ],
  ['<A _post="n += 1" _onHalted="n += 1"/>', `cleanup values={"n":"n + 1"} ${A}`],
  ['<A _onHalted="x := 1"/>', 'action action=A script=_onHalted: x := 1', 'does not run'],

  // Odd nodes.
  ['<Inverter/>', 'invert (selector label=Always fail)', 'too few children'],
  ['<Inverter><A/><B/></Inverter>', `invert (sequence mode=memory ${AB})`, 'too many children'],
  ['<A/><B/>', `sequence mode=memory ${AB}`, 'too many children'],
  [
    '<Sleep msec="10"><A/></Sleep>',
    'sequence mode=memory (wait seconds=0.01, action action=A disabled=true)',
    'disabled here',
  ],
  [
    '<Repeat num_cycle="2"><A/></Repeat>',
    `custom args={"num_cycle":2} name=Repeat ${A}`,
    'is "num_cycle" meant',
  ],
  ['<Sleep msec="1,5"/>', 'action action=Sleep args={"msec":"1,5"}', 'whole number, 0 or more'],
  [
    '<Parallel success_count="3"><A/><B/></Parallel>',
    `custom args={"success_count":3} name=Parallel ${AB}`,
    'counts to 3',
  ],
  [
    '<Precondition if=""><A/></Precondition>',
    'if mode=memory (condition args={"if":""} call=Precondition, action action=A)',
    'has no "if"',
  ],
  ['<Action/>', 'action action=Action', 'had no ID'],
])('%s', async (xml, expected, problem) => {
  const { root, project } = await imported(v4(xml));
  expect(outline(root)).toBe(expected);
  expect(differences(project).join('\n')).toMatch(problem ?? /^$/);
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

test('a queue that is written out gives its values in turn, and starts again', async () => {
  const xml = v4(
    '<LoopString queue="a;7" value="{x}" if_empty="FAILURE"><Say v="{x}"/></LoopString>',
  );
  expect(await runImport(xml, 4)).toEqual({
    ticks: ['say(a) =R', 'say(7) =R', '=F', 'say(a) =R'],
    problems: [],
  });
});

test('a skipped subtree that must answer in two ways leaves a problem on the second use', async () => {
  const call = '<SubTree ID="Part" _autoremap="true"/>';
  const { root } = await imported(
    v4(
      `<Sequence>${call}<Fallback>${call}<B/></Fallback></Sequence>`,
      tree('Part', '<A _skipIf="s"/>'),
    ),
  );
  expect(root.children[0].differs).toBeUndefined();
  expect(root.children[1].children[0].differs).toContain('It now answers success');
});

test('in v3, a tree that stands for an action is run, unless the game has that action', async () => {
  const models = '<TreeNodesModel><Action ID="Dock"/></TreeNodesModel>';
  const trees = ['Open', 'Dock', 'Rest'].map((id) => tree(id, '<Rest/>')).join('');
  const { project, root } = await imported(
    v3('<Sequence><Open/><Dock/></Sequence>', trees + models),
  );
  expect(outline(root)).toBe('sequence mode=memory (subtree tree=Open, action action=Dock)');
  expect(outline(project.trees.Rest.root)).toBe('action action=Rest');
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
  [v4('<A/>').replace('"4"', '"5"'), /format "5"/],
  [v4('<A/>', '\n<include path="gone.xml"/>'), /^in.txt:3:1: Cannot read gone.xml/],
  [v4('<A/>', '<include path="loop.xml"/>'), /^loop.xml:1:7: .*loop: in.txt → loop.xml → in.txt/],
  ['<svg/>', /starts with <root>/],
])('a wrong file is refused with cause and place (%#)', async (xml, expected) => {
  expect(await refusal(xml, { 'loop.xml': '<root><include path="in.txt"/></root>' })).toMatch(
    expected,
  );
});
