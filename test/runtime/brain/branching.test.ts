import { describe, expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { act, HEADER, node, problemsOf, rig, when } from '../../support/brains.js';

const [a, b, c] = ['a', 'b', 'c'].map((name) => act(name, { id: name }));
const [S, F, R] = ['success', 'failure', 'running'];
const off = (each) => ({ ...each, disabled: true });
const problemsIn = (root) => problemsOf({ trees: { main: { root } } }).join('\n');

/** Each step sets keys or actions' answers, and ticks. */
function play(made, ...steps) {
  return steps.map((step) => {
    for (const [name, value] of Object.entries(step))
      if ('abc'.includes(name)) made.answers[name] = value;
      else made.agent.set(name, value);
    return made.tick();
  });
}

describe('an If', () => {
  const three = (fields = {}) => node('if', fields, when('go'), a, when('stop'), b, c);

  test('does the branch of the first test that holds, and halts the old one first', () => {
    expect(play(rig(three()), {}, { go: false }, { stop: true }, { go: true }, {})).toEqual([
      'running: start a, a',
      'running: halt a, start c, c',
      'running: halt c, start b, b',
      'running: halt b, start a, a',
      'running: a',
    ]);
  });

  test('fails with its branch, and without an else', () => {
    expect(play(rig(three()), { a: F })).toEqual(['failure: start a, a']);
    expect(play(rig(node('if', {}, when('go'), a)), {}, { go: false }).at(-1)).toBe(
      'failure: halt a',
    );
  });

  test('with memory, chooses again only after it has ended', () => {
    expect(play(rig(three({ mode: 'memory' })), {}, { go: false, a: S }, {}).slice(1)).toEqual([
      'success: a',
      'running: start c, c',
    ]);
  });

  test('runs while a test does, which halts the branch', () => {
    expect(play(rig(node('if', {}, a, b, c)), { a: S }, { a: R }, { a: F })).toEqual([
      'running: start a, a, start b, b',
      'running: start a, a, halt b',
      'running: a, start c, c',
    ]);
  });

  test('with memory, goes on from a running test', () => {
    const made = rig(node('if', { mode: 'memory' }, when('stop'), a, b, c));
    expect(play(made, {}, { stop: true, b: S }, {}).slice(1)).toEqual([
      'running: b, start c, c',
      'running: c',
    ]);
  });

  test('halts a branch as its test fails, before the next test starts', () => {
    expect(play(rig(node('if', {}, when('go'), a, b, c)), {}, { go: false }).at(-1)).toBe(
      'running: halt a, start b, b',
    );
  });

  test("lets a selector halt the old branch before the If's action starts", () => {
    const made = rig(node('selector', {}, node('if', {}, when('stop'), a), b));
    expect(play(made, {}, { stop: true }).at(-1)).toBe('running: halt b, start a, a');
  });

  test('needs two children', () => {
    expect(problemsIn(node('if', {}, when('true')))).toContain('at least two children');
  });

  test.each([
    ['a test', [off(when('go')), a, when('go'), b, c], 'running: start b, b'],
    ['a branch', [when('go'), off(a), when('stop'), b, c], 'running: start c, c'],
    ['the only test', [off(when('go')), a, c], 'running: start c, c'],
    ['the else', [when('stop'), a, off(c)], 'failure:'],
    ['all of it', [when('go'), off(a)], 'success:'],
  ])('with %s disabled, no other child changes its role, in an export too', (_, children, tick) => {
    const made = rig(node('sequence', {}, node('if', { mode: 'memory' }, ...children)));
    const project = structuredClone({ ...made.brain.definition, actions: { a: {}, b: {}, c: {} } });
    fillIds(project);
    const { root } = exportBrain(project).trees.main;
    expect([made.tick(), rig(root).tick()]).toEqual([tick, tick]);
    expect(JSON.stringify(root)).not.toContain('disabled');
  });
});

describe('a guard', () => {
  test('with memory, tests only as it starts', () => {
    const made = rig(node('selector', {}, node('guard', { when: 'go', mode: 'memory' }, a)));
    expect(play(made, {}, { go: false }, { a: S }, {}).slice(1)).toEqual([
      'running: a',
      'success: a',
      'failure:',
    ]);
  });

  test('may succeed when its test is false, and still halts its child first', () => {
    const made = rig(node('sequence', {}, node('guard', { when: 'go', otherwise: S }, a), b));
    expect(play(made, {}, { go: false }).at(-1)).toBe('running: halt a, start b, b');
  });
});

describe('a sequence that resumes', () => {
  const steps = (fields, ...children) =>
    node('sequence', { id: 'steps', resume: 'afterFailure', ...fields }, ...children);

  test('starts at the child that failed, until it succeeds', () => {
    expect(play(rig(steps({}, a, b)), { a: S, b: F }, {}, { b: S }, {}).slice(1)).toEqual([
      'failure: start b, b',
      'success: start b, b',
      'success: start a, a, start b, b',
    ]);
  });

  test.each([
    ['afterFailure', 'running: start a, a, start b, b'],
    ['always', 'running: start b, b'],
  ])('with %s, a halt leads to %s', (resume, expected) => {
    const made = rig(steps({ resume }, a, b));
    play(made, { a: S, b: F }, { b: R });
    made.agent.halt();
    expect([made.takeCalls(), made.tick()]).toEqual(['halt b', expected]);
  });

  test.each([
    ['recheck', 'failure:'],
    ['memory', 'failure: start b, b'],
    ['restart', 'failure: start a, a'],
  ])('with %s, it does earlier children again as ever', (mode, expected) => {
    const made = rig(steps({ mode }, a, when('go'), b));
    expect(play(made, { a: S, b: F }, { go: false }).at(-1)).toBe(expected);
  });

  test('cannot be shuffled', () => {
    expect(problemsIn(steps({ order: 'shuffled' }, when('true')))).toContain('cannot resume');
  });

  const withoutIds = (...names) => steps({ id: undefined }, ...names.map((name) => act(name)));
  test.each([
    ['nothing', steps({}, a, b), steps({}, a, b), 'b'],
    ['a new step', steps({}, a, b), steps({}, c, a, b), 'b'],
    ['a new step, without ids', withoutIds('a', 'b'), withoutIds('c', 'a', 'b'), 'b'],
    ['its step deleted', steps({}, a, b), steps({}, a, c), 'a'],
    ['resuming turned off', steps({}, a, b), steps({ resume: 'never' }, a, b), 'a'],
  ])('its place follows the child through a swap or a restore, with %s', (_, old, next, first) => {
    const made = rig(old);
    play(made, { a: S, b: F });
    const restored = rig(next);
    restored.agent.restore(JSON.parse(JSON.stringify(made.agent.save())));
    made.agent.swap(loadBrain(restored.brain.definition, made.brain.options));
    for (const each of [made, restored]) expect(each.tick()).toContain(`: start ${first}`);
  });

  test('goes back to its first step when a restore loses the ref that it uses', () => {
    const blackboard = { foe: { type: 'ref' } };
    const root = steps({ resume: 'always', mode: 'memory' }, a, when('has(foe)'), b);
    for (const answer of [F, R]) {
      const [made, restored] = [rig(root, { blackboard }), rig(root, { blackboard })];
      play(made, { foe: new Map(), a: S, b: answer });
      restored.agent.restore(made.agent.save());
      expect(restored.tick()).toBe('running: start a, a');
    }
  });
});

describe('a parallel node', () => {
  test('that judges after each child leaves the later ones unticked', () => {
    const made = rig(node('parallel', { decide: 'eachChild' }, a, b, c));
    expect(play(made, {}, { b: F }, {}).slice(1)).toEqual([
      'failure: a, b, halt a, halt c',
      'failure: start a, a, start b, b, halt a',
    ]);
  });

  test('counts a later child that finished before', () => {
    const made = rig(node('parallel', { decide: 'eachChild', succeedOn: 2 }, a, b, c));
    expect(play(made, { c: S }, { a: S }).at(-1)).toBe('success: a, halt b');
  });

  test.each([
    [{ succeedOn: 1 }, F, F],
    [{ succeedOn: 1, failOn: 2 }, F, S],
    [{ failOn: 2 }, F, F],
    [{ succeedOn: 1 }, S, S],
  ])('that judges at the end, with %j and a first %s, waits and gives %s', (fields, first, end) => {
    const made = rig(node('parallel', { decide: 'atEnd', ...fields }, a, b));
    expect(play(made, { a: first }, { b: S })).toEqual([
      'running: start a, a, start b, b',
      `${end}: b`,
    ]);
  });
});

describe('a limit', () => {
  test.each([
    [{ counts: 'successes' }, [F, F, S, S], [F, F, S, F]],
    [{ counts: 'failures', otherwise: S }, [S, F, F], [S, F, S]],
    [{ otherwise: 'last' }, [S, F, F], [S, S, S]],
    [{ otherwise: 'last', count: 2 }, [S, R, F, S], [S, R, F, F]],
    [{ otherwise: 'last', count: 0 }, [S], [F]],
  ])('with %j turns %j into %j', (fields, answers, expected) => {
    const ticks = play(
      rig(node('limit', { count: 1, ...fields }, a)),
      ...answers.map((answer) => ({ a: answer })),
    );
    expect(ticks.map((tick) => tick.split(':')[0])).toEqual(expected);
  });

  test('keeps its last answer in a snapshot', () => {
    const root = node('limit', { count: 1, otherwise: 'last' }, a);
    const [made, restored] = [rig(root), rig(root)];
    play(made, { a: S });
    restored.agent.restore(made.agent.save());
    expect(restored.tick()).toBe('success:');
  });
});

describe('a subtree that remembers', () => {
  const part = {
    params: { tally: { type: 'number' } },
    root: { id: 'add', type: 'set', values: { tally: 'tally + 1', n: 'tally' } },
  };
  const using = (memory) =>
    rig(
      { id: 'use', type: 'subtree', tree: 'part', bind: { tally: 5 }, memory },
      { trees: { part } },
    );

  test.each([
    [true, 7],
    [false, 6],
  ])('with memory %s, its second run gives %d', (memory, expected) => {
    const made = using(memory);
    play(made, {}, {});
    expect(made.agent.get('n')).toBe(expected);
  });

  test.each([
    [true, 8],
    [false, 6],
  ])('swapped for one with memory %s, its third run gives %d', (memory, expected) => {
    const made = using(true);
    play(made, {}, {});
    made.agent.swap(using(memory).brain);
    made.tick();
    expect(made.agent.get('n')).toBe(expected);
  });
});

describe('a chance', () => {
  const sometimes = (probability, child = when('true')) =>
    node('chance', { id: 'luck', probability }, child);
  function share(probability, variant?) {
    const file = {
      ...HEADER,
      trees: { main: { root: sometimes(probability) } },
      variants: variant && { lucky: { nodes: { luck: { probability: 0.9 } } } },
    };
    const agent = loadBrain(file, { variant }).createAgent({ seed: 3 });
    return Array.from({ length: 4000 }, () => agent.tick(1)).filter((s) => s === S).length / 4000;
  }

  test('comes up as often as it says, or a formula or a variant does', () => {
    expect([0, 1, { expr: '-2' }, { expr: '7' }].map((each) => share(each))).toEqual([0, 1, 0, 1]);
    expect(share(0.3)).toBeCloseTo(0.3, 1);
    expect(share(0.3, 'lucky')).toBeCloseTo(0.9, 1);
  });

  test('draws only as it starts', () => {
    const made = rig(sometimes({ expr: 'if(go, 1, 0)' }, a));
    expect(play(made, {}, { go: false }, { a: S }, {}).slice(1)).toEqual([
      'running: a',
      'success: a',
      'failure:',
    ]);
  });

  test.each([
    [30, 'must be a number from 0 to 1'],
    [undefined, 'Say how likely it is'],
  ])('refuses the probability %s', (probability, message) => {
    expect(problemsIn(sometimes(probability))).toContain(message);
  });
});
