import { expect, test } from 'vitest';
import { imported, outline, refusal } from '../../support/imports.js';

const A = '(action action=A)';

test.each([
  [
    'lotto [3, 0] { action [A] action [B] }',
    'random (action action=A weight=3, action action=B)',
    'weight of 0',
  ],
  ['all { action [A] }', `parallel (succeed ${A})`, 'if they all failed'],
  ['repeat [2] { action [A] }', `repeat count=2 ${A}`, 'one step sooner'],
  ['retry [1, 4] { action [A] }', `custom args={"min":1,"max":4} name=retry ${A}`, 'custom node'],
  ['wait [500, 1500]', 'wait seconds=[0.5,1.5]', 'wall clock'],
  [
    'action [A] entry(In, 1) exit(Out, $hp)',
    'action action=A script=entry(In, 1)\nexit(Out, $hp)',
    'not called',
  ],
  [
    '/* Why */ action [Сказать, "/* \\"<b>\\" */", $constructor]',
    'action action=Сказать args={"arg1":"/* \\"<b>\\" */","arg2":{"expr":"constructor"}} note=Why',
    'arg1',
  ],
  [
    'action [A] while(P)',
    'sequence label=While P (condition call=P, action action=A)',
    'once a tick',
  ],
  ['branch [Elsewhere]', 'subtree tree=Elsewhere', 'not in the file'],
])('%s', async (body, expected, change) => {
  const { root, report } = await imported(`root {\r\n${body}\r\n}`);
  expect(outline(root)).toBe(expected);
  expect(report).toContain(change);
  expect(report).toContain('(line 2)');
});

test('the root without a name is the main tree, even beside one called main', async () => {
  const { project } = await imported('root [main] { action [A] } root { branch [main] }');
  expect(outline(project.trees[project.main].root)).toBe('subtree tree=main');
});

test('a guard that mistreevous ignores is kept as text', async () => {
  const { project, report } = await imported(
    'root { branch [B] } root [B] until(P) then succeed { action [A] }',
  );
  expect(outline(project.trees.B.root)).toBe('action action=A script=until(P) then succeed');
  expect(report).toContain('ignores a guard');
});

const root = (child) => JSON.stringify({ type: 'root', child }, null, 1);

test.each([
  ['root {\n  sequnce { action [A] } }', /^in.txt:2:3: .*Did you mean "sequence"/],
  ['root { action [A, b] }', /^in.txt:1:19: "b" is no value/],
  ['root { action ["A"] }', /^in.txt:1:16: .*without quotes/],
  ['root { action [A, "b] }', /^in.txt:1:19: This text has no closing quote/],
  ['root { /* action [A] }', /^in.txt:1:8: This comment is never closed/],
  ['root { sequence { action [A] }', /^in.txt:1:31: The file ends too soon/],
  ['root { flip { action [A] action [B] } }', /^in.txt:1:26: A flip node holds only one child/],
  ['root {\n sequence { } }', /^in.txt:2:2: A sequence node needs a child/],
  ['root {\n wait ["5"] }', /^in.txt:2:2: .*the text "5"/],
  ['root { wait [5, 1] }', /the lower first/],
  ['root { lotto [1] { wait wait } }', /weight of each child/],
  ['root { wait while(P) while(Q) }', /"while" appears twice/],
  ['root { wait }\nroot { wait }', /^in.txt:2:1: Only one root/],
  [
    root({ type: 'wait', duraton: 5 }),
    /^in.txt:5:14: "duraton" is not a field here. Did you mean "duration"/,
  ],
  [root({ type: 'flip', chld: { type: 'wait' } }), /Did you mean "child"/],
  [root({ type: 'acton' }), /^in.txt:4:11: .*Did you mean "action"/],
])('a wrong file is refused with cause and place (%#)', async (text, expected) => {
  expect(await refusal(text)).toMatch(expected);
});
