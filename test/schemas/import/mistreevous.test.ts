import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { differences, imported, importedAll, outline, refusal } from '../../support/imports.js';

const A = '(action action=A)';

const B = 'action action=B';

test.each([
  ['lotto [3, 0] { action [A] action [B] }', `random (action action=A weight=3, ${B})`],
  ['all { action [A] }', `parallel decide=atEnd failOn=all succeedOn=1 ${A}`],
  ['repeat { action [A] }', `repeat ${A}`],
  ['repeat [2] { action [A] }', `repeat count=2 ${A}`, 'a tick sooner'],
  ['retry [1, 4] { action [A] }', `retry attempts={"expr":"floor(random(1, 5))"} ${A}`, 'sooner'],
  ['wait [500, 1500]', 'wait seconds=[0.5,1.5]'],
  ['action [B] entry(In)', `sequence label=On entry mode=memory (action action=In, ${B})`],
  ['action [B] step(B)', `sequence label=On each step mode=restart (${B}, ${B})`, 'its answer'],
  ['action [A] exit(Out, $hp)', 'action action=A script=exit(Out, $hp)', 'Nothing calls it'],
  [
    '/* Why */ action [Сказать, "/* \\"<b>\\" */", $constructor]',
    'action action=Сказать args={"arg1":"/* \\"<b>\\" */","arg2":{"expr":"constructor"}} note=Why',
  ],
  ['action [B] while(P)', `sequence label=While P (condition call=P, ${B})`],
  [
    'sequence while(P) { action [B] wait [0] }',
    `sequence label=While P (condition call=P, sequence mode=memory (${B}, wait seconds=0))`,
    'asked once a tick',
  ],
  ['branch [Elsewhere]', 'subtree tree=Elsewhere', 'in no imported file'],
  ['sequnce { action [A] }', `sequence mode=memory ${A}`, 'taken for "sequence"'],
  ['sometimes [3] { action [A] }', `custom args={"arg1":3} name=sometimes ${A}`, 'custom node'],
  ['isSafe', 'condition call=isSafe', 'now a game condition'],
  ['action [A, b]', 'action action=A args={"arg1":"b"}', 'taken for text'],
  ['action ["A"]', 'action action=A', 'taken for the name A'],
  ['sequence { }', 'selector label=sequence', 'needs 1 child'],
  [
    'flip { action [A] action [B] }',
    `sequence mode=memory (invert ${A}, ${B} disabled=true)`,
    'takes 1 child but had 2',
  ],
  ['wait [5, 1]', 'wait script=duration: [5,1] seconds=0', 'the lower first'],
  ['lotto [1, 2] { action [A] }', `random script=weights: [1,2] ${A}`, 'weight of each child'],
])('%s', async (body, expected, problem) => {
  const { root, project, report } = await imported(`root {\r\n${body}\r\n}`);
  expect(outline(root)).toBe(expected);
  expect(differences(project).join()).toMatch(problem ?? /^$/);
  expect(report).toContain(problem ? '(line 2)' : '');
});

const root = (child) => JSON.stringify({ type: 'root', child }, null, 1);

/** The actions of one tick. Each condition says no, but for Yes, and each Fail… action fails. */
function actionsRun(project) {
  const run = [];
  const each = (section, make) =>
    Object.fromEntries(Object.keys(section ?? {}).map((name) => [name, () => make(name)]));
  const answer = (name) => (run.push(name), name.startsWith('Fail') ? 'failure' : 'success');
  loadBrain(project, {
    actions: each(project.actions, answer),
    conditions: each(project.conditions, (name) => name === 'Yes'),
  })
    .createAgent()
    .tick(1);
  return run;
}

test('when all of an "all" fail, the next choice runs', async () => {
  const { project } = await imported(
    'root { selector { all { action [FailToPush] action [FailToPull] } action [Knock] } }',
  );
  expect(actionsRun(project)).toEqual(['FailToPush', 'FailToPull', 'Knock']);
  expect(differences(project)).toEqual([]);
});

test.each([
  'root { action [A] whle(P) }',
  'root { action [A] provided(P) }',
  'root { action [A] while(Yes) while(P) }',
  'root { action [A] while() }',
  'root { sequence { conditon [P] action [A] } }',
  'root { branch [B] while(P) } root [B] { action [A] }',
  root({ type: 'action', call: 'A', while: 'P' }),
  root({ type: 'action', call: 'A', guard: { call: 'P' } }),
])('an odd guard still guards, with a problem (%#)', async (text) => {
  const { project } = await imported(text);
  expect(actionsRun(project)).toEqual([]);
  expect(differences(project)).toHaveLength(1);
});

test('a field that mistreevous does not know stays as text, with a problem', async () => {
  const { root: node } = await imported(root({ type: 'action', call: 'A', arsg: [5] }));
  expect(node).toMatchObject({
    script: 'arsg: [5]',
    differs: expect.stringMatching(/mean "args"/),
  });
});

test('a branch is looked for in its own file, then among named roots, then by file name', async () => {
  const { project } = await importedAll({
    'rest.mdsl': 'root { action [Rest] } root [Eat] { action [Other] }',
    'wolf.mdsl':
      'root { sequence { branch [Eat] branch [Hunt] branch [rest] } } root [Eat] { action [Eat] }',
    'parts.json': JSON.stringify([
      { type: 'root', id: 'Hunt', child: { type: 'action', call: 'Hunt' } },
    ]),
  });
  expect(Object.keys(project.trees)).toEqual(['rest', 'Eat', 'wolf', 'Eat2', 'Hunt']);
  expect(project.main).toBe('wolf');
  expect(actionsRun(project)).toEqual(['Eat', 'Hunt', 'Rest']);
  expect(differences(project)).toEqual([]);
});

test('the root without a name is the main tree, even beside one called main', async () => {
  const { project } = await imported('root [main] { action [A] } root { branch [main] }');
  expect(outline(project.trees[project.main].root)).toBe('subtree tree=main');
});

test('a guard that mistreevous ignores is kept in a note', async () => {
  const { project, report } = await imported(
    'root { branch [B] } root [B] until(P) then succeed { action [A] }',
  );
  expect(outline(project.trees.B.root)).toBe(
    'action action=A note=Ignored on a named root: until(P) then succeed',
  );
  expect(report).toContain('ignores the guards');
});

test.each([
  ['roto { action [A] } root', /^in.txt:1:1: .*Did you mean "root"/],
  ['root {\n  [A] }', /^in.txt:2:3: Expected a node/],
  ['root { action [A, "b] }', /^in.txt:1:19: This text has no closing quote/],
  ['root { /* action [A] }', /^in.txt:1:8: This comment is never closed/],
  ['root { sequence { action [A] }', /^in.txt:1:31: The file ends too soon/],
  ['{ "type": "wait" }', /^in.txt:1:1: Expected a root node/],
])('a wrong file is refused with cause and place (%#)', async (text, expected) => {
  expect(await refusal(text)).toMatch(expected);
});
