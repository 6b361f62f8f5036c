import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { lint } from '../../../runtime/design-time/analysis/lint/index.js';
import { typescriptBindings } from '../../../schemas/export/bindings/typescript.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { findUses } from '../../../schemas/names/uses.js';
import { act, HEADER, node, problemsOf, when } from '../../support/brains.js';

const mine = (fields, ...children) =>
  node('custom', { id: 'mine', name: 'Mine', ...fields }, ...children);
const [A, B] = [act('a', { id: 'a' }), act('b', { id: 'b' })];
const fileOf = (root) => ({
  ...HEADER,
  blackboard: { go: { type: 'boolean' }, n: { type: 'number', default: 2 } },
  trees: { main: { root } },
});

function both({ tickChild }) {
  tickChild(1);
  tickChild(0);
  return 'running';
}

function rig(root, rule = both) {
  const calls = [];
  const rig = { rule, answers: {}, problems: [], inAction: () => {} };
  const logging = (name, tick) => ({
    start: () => calls.push(`start ${name}`),
    resume: () => calls.push(`resume ${name}`),
    halt: () => calls.push(`halt ${name}`),
    tick,
  });
  const action = (name) => logging(name, () => (rig.inAction(), rig.answers[name] ?? 'running'));
  const options = {
    actions: { a: action('a'), b: action('b') },
    nodes: { Mine: logging('Mine', (context) => rig.rule(context)), Other: both },
    onProblem: ({ message }) => rig.problems.push(message),
  };
  const load = (top) => loadBrain(fileOf(top), options);
  const agent = load(root).createAgent();
  const takeCalls = () => calls.splice(0).join(', ');
  return Object.assign(rig, {
    agent,
    load,
    takeCalls,
    tick: () => `${agent.tick(1)}: ${takeCalls()}`,
  });
}

test('it gets current arguments and its enabled children, and answers for itself', () => {
  const seen = [];
  const root = mine({ args: { n: { expr: 'n + 1' }, word: 'x' } }, act('a', { disabled: true }), B);
  const { agent, tick, answers } = rig(root, ({ args, childCount, tickChild }) => {
    seen.push({ ...args, childCount });
    return tickChild(0) === 'failure' ? 'success' : 'running';
  });
  expect(tick()).toBe('running: start Mine, start b');
  agent.set('n', 5);
  answers.b = 'failure';
  expect(tick()).toBe('success: ');
  expect(seen).toEqual([
    { n: 3, word: 'x', childCount: 1 },
    { n: 6, word: 'x', childCount: 1 },
  ]);
});

test('running children are halted from the left, before it and when it finishes', () => {
  const game = rig(mine({}, A, B));
  expect(game.tick()).toBe('running: start Mine, start b, start a');
  game.agent.halt();
  expect(game.takeCalls()).toBe('halt a, halt b, halt Mine');
  game.tick();
  game.rule = () => 'running';
  expect(game.tick()).toBe('running: ');
  game.rule = () => 'success';
  expect(game.tick()).toBe('success: halt a, halt b');
});

test('haltChild halts only a running child, which then starts afresh', () => {
  const game = rig(mine({}, A, B), ({ tickChild, haltChild }) => {
    haltChild(0);
    haltChild(0);
    haltChild(1);
    return tickChild(0);
  });
  expect(game.tick()).toBe('running: start Mine, start a');
  expect(game.tick()).toBe('running: halt a, start a');
});

test.each([
  [({ tickChild }) => tickChild(2), 'threw: There is no child 2. It has 2.'],
  [({ haltChild }) => haltChild(0.5), 'threw: There is no child 0.5. It has 2.'],
  [({ tickChild }) => tickChild(0) && tickChild(0), 'threw: Child 0 was ticked twice in one tick.'],
  [() => true, 'answered true, not success, failure or running.'],
])('a mistake in its tick halts it all, and it fails (%#)', (rule, message) => {
  const game = rig(mine({}, A, B));
  game.tick();
  game.rule = rule;
  expect(game.tick()).toBe('failure: halt a, halt b, halt Mine');
  expect(game.problems).toEqual([`The custom node "Mine" ${message}`]);
});

test("its children are out of reach of a child's callback, of start, and after the call", () => {
  let kept;
  const game = rig(mine({}, A, B), (context) => (kept = context).tickChild(0));
  game.inAction = () => kept.tickChild(1);
  const refusal = "Only a custom node's own tick can tick or halt a child.";
  expect(game.tick()).toBe('failure: start Mine, start a, halt a');
  expect(game.problems).toEqual([`The action "a" threw: ${refusal}`]);
  expect(() => kept.haltChild(0)).toThrow(refusal);
  const nodes = { Mine: { start: ({ tickChild }) => tickChild(0), tick: () => 'success' } };
  const agent = loadBrain(fileOf(mine({}, when('go'))), { nodes }).createAgent();
  expect(() => agent.tick(1)).toThrow(refusal);
});

test('under a selector, only an action under it halts the later branch', () => {
  const root = node('selector', {}, mine({}, node('sequence', {}, when('go'), A)), B);
  const { agent, tick } = rig(root, ({ tickChild }) => tickChild(0));
  expect(tick()).toBe('running: start Mine, start b');
  expect(tick()).toBe('running: start Mine');
  agent.set('go', true);
  expect(tick()).toBe('running: start Mine, halt b, start a');
});

test('it and its children resume after a restore, and are not halted before that', () => {
  const [saved, resumed, halted] = [0, 1, 2].map(() => rig(mine({}, A, B)));
  saved.tick();
  resumed.agent.restore(saved.agent.save());
  expect(resumed.tick()).toBe('running: resume Mine, resume b, resume a');
  halted.agent.restore(saved.agent.save());
  halted.agent.halt();
  expect(halted.tick()).toBe('running: start Mine, start b, start a');
});

test.each([
  ['arguments', mine({ args: { n: 1 } }, A, B), ''],
  ['a child', mine({}, A, act('a', { id: 'b' })), 'halt b'],
  ['its name', mine({ name: 'Other' }, A, B), 'halt a, halt b, halt Mine'],
  ['the order', mine({}, B, A), 'halt a, halt b, halt Mine'],
])('a swap that changes %s halts what is lost, once', (_, next, halts) => {
  const { agent, load, tick, takeCalls } = rig(mine({}, A, B));
  const traced = [];
  agent.trace({ halt: ({ id }) => traced.push(`halt ${id === 'mine' ? 'Mine' : id}`) });
  tick();
  agent.swap(load(next));
  expect([takeCalls(), traced.join(', ')]).toEqual([halts, halts]);
});

test('a missing name or implementation is a load problem', () => {
  const problems = (root, nodes) => problemsOf({ trees: { main: { root } } }, { nodes }).join();
  expect(problems(mine({ name: 'constructor' }), {})).toBe(
    'trees.main.root.name: The game does not supply the custom node "constructor".',
  );
  expect(problems(mine({}), { Mine: { start() {} } })).toContain('without a tick function');
  expect(problems({ type: 'custom' })).toContain('Name this custom node.');
});

test('lint assumes nothing about it', () => {
  const over = (type) => node('selector', {}, node(type, {}, node('succeed', {}, when('go'))), B);
  expect(lint(fileOf(over('sequence')))).toHaveLength(1);
  expect(lint(fileOf(over('custom')))).toEqual([]);
});

test("its arguments' keys count as used, its script is not exported, and bindings name it", () => {
  const file = fileOf(mine({ args: { limit: { expr: 'n' } }, script: 'x ^= 1' }));
  expect(findUses(file).map(({ name }) => name)).toEqual(['n']);
  expect(exportBrain(file).trees.main.root).not.toHaveProperty('script');
  expect(typescriptBindings(file)).toContain('nodes: {\n    "Mine": Record<string, unknown>;');
});
