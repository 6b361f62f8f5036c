import { expect, test } from 'vitest';
import { act, node, rig } from '../../support/brains.js';

const statuses = (made, answers) =>
  answers.map((answer) => {
    made.answers.a = answer;
    return made.tick().split(':')[0];
  });
const [S, F, R] = ['success', 'failure', 'running'];

test.each([
  ['invert', {}, [S, F, R], [F, S, R]],
  ['succeed', {}, [S, F, R], [S, S, R]],
  ['fail', {}, [S, F, R], [F, F, R]],
  ['repeat', { count: 2 }, [S, R, S, S, F, S], [R, R, S, R, F, R]],
  ['repeat', { count: 2, ignoreFailure: true }, [F, F], [R, S]],
  ['repeat', { count: 0 }, [F], [S]],
  ['repeat', {}, [S, S, S, F], [R, R, R, F]],
  ['retry', { attempts: 2 }, [F, R, F, F, S], [R, R, F, R, S]],
  ['retry', {}, [F, F, F, S], [R, R, R, S]],
  ['cooldown', { seconds: 2 }, [S, S, S], [S, F, S]],
  ['cooldown', { seconds: 2 }, [F, S], [F, S]],
  ['cooldown', { seconds: 2, startOn: 'end' }, [F, S, S], [F, F, S]],
  ['timeout', { seconds: 2 }, [R, S, R, R, R], [R, S, R, R, F]],
])('%s %j turns %j into %j', (type, fields, answers, expected) => {
  expect(statuses(rig(node(type, fields, act('a'))), answers)).toEqual(expected);
});

test('a guard halts its child and fails when its test is false', () => {
  const { tick, agent } = rig(node('guard', { when: 'go' }, act('a')));
  tick();
  agent.set('go', false);
  expect([tick(), tick()]).toEqual(['failure: halt a', 'failure:']);
});

test('a timeout halts its child without ticking it', () => {
  const { tick } = rig(node('timeout', { seconds: 1 }, act('a')));
  expect([tick(), tick(), tick()]).toEqual([
    'running: start a, a',
    'failure: halt a',
    'running: start a, a',
  ]);
});

test('a halted repeat starts its count afresh', () => {
  const made = rig(node('repeat', { count: 2 }, act('a')));
  statuses(made, [S]);
  made.agent.halt();
  expect(statuses(made, [S, S])).toEqual([R, S]);
});

test.each([
  ['success', 'running: start a, a'],
  ['end', 'failure:'],
])('a cooldown that starts on %s gives %s after a halt', (startOn, expected) => {
  const { tick, agent, takeCalls } = rig(node('cooldown', { seconds: 5, startOn }, act('a')));
  tick();
  agent.halt();
  takeCalls();
  expect(tick()).toBe(expected);
});

test('a cooldown runs out while it is not ticked, and is shared by name', () => {
  const shared = (name) => node('cooldown', { seconds: 5, timer: 'spell' }, act(name));
  const { tick, answers } = rig(node('selector', {}, shared('a'), shared('b')));
  answers.a = S;
  expect([tick(), tick(), tick(4)]).toEqual([
    'success: start a, a',
    'failure:',
    'success: start a, a',
  ]);
});

test('a wait ends on time although tenths do not add up exactly', () => {
  const { tick } = rig({ type: 'wait', seconds: 1 });
  expect(Array.from({ length: 11 }, () => tick(0.1)).indexOf('success:')).toBe(10);
});

test('a wait draws each time from its range', () => {
  const { tick } = rig({ type: 'wait', seconds: [2, 5] });
  const waits = Array.from({ length: 600 }, () => tick()[0])
    .join('')
    .split('s')
    .slice(0, -1);
  expect(new Set(waits.map(({ length }) => length))).toEqual(new Set([3, 4, 5]));
});

test('set writes keys in order', () => {
  const { tick, agent } = rig({ type: 'set', values: { n: 'n + 2', stop: 'n == 2', go: false } });
  expect(tick()).toBe('success:');
  expect(['n', 'stop', 'go'].map((key) => agent.get(key))).toEqual([2, true, false]);
});

test('a disabled node takes an emptied decorator with it', () => {
  const root = node(
    'sequence',
    {},
    node('invert', {}, node('repeat', {}, act('a', { disabled: true }))),
    act('b'),
  );
  expect(rig(root).tick()).toBe('running: start b, b');
});

test('each use of a subtree has its own state', () => {
  const part = { root: node('cooldown', { seconds: 9 }, act('a')) };
  const use = () => ({ type: 'subtree', tree: 'part' });
  const { tick, answers } = rig(node('sequence', {}, use(), use()), { trees: { part } });
  answers.a = S;
  expect([tick(), tick()]).toEqual(['success: start a, a, start a, a', 'failure:']);
});

test("a subtree's parameters are bound to keys, formulas or constants, and stay private", () => {
  const number = { type: 'number' };
  const part = {
    params: { total: number, step: number, twice: number, calls: { ...number, default: 100 } },
    root: { type: 'set', values: { calls: 'calls + 1', total: 'twice + step + calls' } },
  };
  const bind = { total: { expr: 'n' }, step: 10, twice: { expr: 'n * 2' } };
  const { tick, agent } = rig({ type: 'subtree', tree: 'part', bind }, { trees: { part } });
  tick();
  expect(agent.get('n')).toBe(111);
  tick();
  expect(agent.get('n')).toBe(334);
  expect(() => agent.get('calls')).toThrow('no key named "calls"');
});

test('each run of a subtree starts from its constants', () => {
  const part = {
    params: { left: { type: 'number' } },
    root: { type: 'set', values: { left: 'left - 1', n: 'left' } },
  };
  const { tick, agent } = rig(
    { type: 'subtree', tree: 'part', bind: { left: 3 } },
    { trees: { part } },
  );
  tick();
  tick();
  expect(agent.get('n')).toBe(2);
});
