import { describe, expect, test } from 'vitest';
import { act, node, rig, when } from '../../support/brains.js';

describe('sequence', () => {
  const steps = (mode) => {
    const made = rig(node('sequence', { mode }, when('go'), act('a'), act('b')));
    made.answers.a = 'success';
    expect(made.tick()).toBe('running: start a, a, start b, b');
    return made;
  };

  test('by default rechecks conditions without redoing steps', () => {
    const { tick, agent } = steps(undefined);
    expect(tick()).toBe('running: b');
    agent.set('go', false);
    expect(tick()).toBe('failure: halt b');
    agent.set('go', true);
    expect(tick()).toBe('running: start a, a, start b, b');
  });

  test('with memory goes straight to the running child', () => {
    const { tick, agent, answers } = steps('memory');
    agent.set('go', false);
    expect(tick()).toBe('running: b');
    answers.b = 'success';
    expect(tick()).toBe('success: b');
    expect(tick()).toBe('failure:');
  });

  test('with restart redoes every step, and halts the child that it stops short of', () => {
    const { tick, answers } = steps('restart');
    expect(tick()).toBe('running: start a, a, b');
    answers.a = 'running';
    expect(tick()).toBe('running: start a, a, halt b');
  });

  test.each([
    ['an invert', node('invert', {}, when('stop')), 'failure: halt a'],
    [
      'a selector',
      node('selector', {}, when('n > 0'), node('sequence', {}, when('not stop'))),
      'failure: halt a',
    ],
    ['no guard', node('guard', { when: 'not stop' }, when('go')), 'running: a'],
    [
      'no branch that also sets',
      node('sequence', {}, when('not stop'), { type: 'set', values: { n: 1 } }),
      'running: a',
    ],
  ])('counts %s of conditions as a condition', (_, first, expected) => {
    const { tick, agent } = rig(node('sequence', {}, first, act('a')));
    tick();
    agent.set('stop', true);
    expect(tick()).toBe(expected);
  });

  test('succeeds when empty', () => expect(rig(node('sequence', {})).tick()).toBe('success:'));
});

describe('selector', () => {
  const interrupted = (fields) => {
    const made = rig(
      node('selector', fields, node('sequence', {}, when('stop'), act('a')), act('b')),
    );
    expect(made.tick()).toBe('running: start b, b');
    expect(made.tick()).toBe('running: b');
    made.agent.set('stop', true);
    return made;
  };

  test('halts the later child before an earlier action starts', () => {
    expect(interrupted({}).tick()).toBe('running: halt b, start a, a');
  });

  test('without haltFirst halts it afterwards', () => {
    expect(interrupted({ haltFirst: false }).tick()).toBe('running: start a, a, halt b');
  });

  test('with memory stays with the running child', () => {
    expect(interrupted({ mode: 'memory' }).tick()).toBe('running: b');
  });

  test.each([
    [true, 'running: halt b, start a, a, start b, b'],
    [false, 'running: start a, a, b'],
  ])('with haltFirst %s, an earlier action that fails at once gives %s', (haltFirst, expected) => {
    const { tick, answers } = interrupted({ haltFirst });
    answers.a = 'failure';
    expect(tick()).toBe(expected);
  });

  test('halts the later child when an earlier one succeeds without an action', () => {
    const { tick, agent } = rig(node('selector', {}, when('stop'), act('b')));
    tick();
    agent.set('stop', true);
    expect(tick()).toBe('success: halt b');
  });

  test("does not let a parallel neighbour's action halt its child", () => {
    const { tick, answers } = rig(
      node(
        'parallel',
        {},
        node('selector', {}, when('stop'), act('a')),
        node('repeat', {}, act('b')),
      ),
    );
    answers.b = 'success';
    tick();
    expect(tick()).toBe('running: a, start b, b');
  });

  test('fails when empty', () => expect(rig(node('selector', {})).tick()).toBe('failure:'));
});

describe('parallel', () => {
  const three = (fields) => {
    const made = rig(node('parallel', fields, act('a'), act('b'), act('c')));
    made.tick();
    return made;
  };

  test('waits for all, and does not tick a finished child again', () => {
    const { tick, answers } = three({});
    answers.a = 'success';
    expect(tick()).toBe('running: a, b, c');
    Object.assign(answers, { b: 'success', c: 'success' });
    expect(tick()).toBe('success: b, c');
  });

  test.each([
    [{}, { b: 'failure' }, 'failure: a, b, c, halt a, halt c'],
    [{ succeedOn: 1 }, { a: 'failure', b: 'success' }, 'success: a, b, c, halt c'],
    [{ succeedOn: 2, failOn: 3 }, { a: 'failure' }, 'running: a, b, c'],
    [{ succeedOn: 2, failOn: 'all' }, { a: 'failure', c: 'failure' }, 'failure: a, b, c, halt b'],
  ])('%j with %j gives %s', (fields, given, expected) => {
    const { tick, answers } = three(fields);
    Object.assign(answers, given);
    expect(tick()).toBe(expected);
  });
});

describe('random', () => {
  const root = node('random', {}, act('a', { weight: 3 }), act('b'), act('c', { weight: 0 }));
  const picks = (seed) => {
    const { tick, answers } = rig(root, {}, seed);
    Object.assign(answers, { a: 'success', b: 'success', c: 'success' });
    return Array.from({ length: 2000 }, () => tick().at(-1)).join('');
  };

  test('picks in proportion to weight', () => {
    expect(picks(1).replaceAll('b', '').length / 2000).toBeCloseTo(0.75, 1);
    expect(picks(1)).not.toContain('c');
  });

  test('follows the seed', () => {
    expect(picks(7)).toBe(picks(7));
    expect(picks(7)).not.toBe(picks(8));
  });

  test('stays with its pick while that runs', () => {
    const { tick } = rig(root);
    const picked = tick().at(-1);
    for (let round = 0; round < 30; round++) expect(tick()).toBe(`running: ${picked}`);
  });
});

describe('state machine', () => {
  const machine = (transitions, fields = {}) =>
    node(
      'stateMachine',
      { transitions, ...fields },
      act('a', { case: 'A' }),
      act('b', { case: 'B' }),
      act('c', { case: 'C' }),
    );

  test('tests transitions on its first tick, and takes one a tick', () => {
    const { tick } = rig(
      machine([
        { from: 'A', to: 'B' },
        { from: ['B'], to: 'C' },
      ]),
    );
    expect(tick()).toBe('running: start b, b');
    expect(tick()).toBe('running: halt b, start c, c');
  });

  test('stays, and looks no further, when a transition leads to the current state', () => {
    const { tick } = rig(
      machine([
        { from: '*', to: 'B', when: 'go' },
        { from: 'B', to: 'C' },
      ]),
    );
    tick();
    expect(tick()).toBe('running: b');
  });

  test('runs a finished state again, its time still counting', () => {
    const { tick, answers } = rig(machine([{ from: 'A', to: 'B', after: 2 }]));
    answers.a = 'success';
    expect([tick(), tick(), tick()]).toEqual([
      'running: start a, a',
      'running: start a, a',
      'running: start b, b',
    ]);
  });

  test('needs all of when, after and on, and ends with a result', () => {
    const { tick, answers, agent } = rig(
      machine([{ from: 'A', result: 'failure', on: 'success', when: 'stop' }]),
    );
    agent.set('stop', true);
    tick();
    answers.a = 'success';
    expect(tick()).toBe('running: a');
    expect(tick()).toBe('failure:');
  });

  test.each([
    [false, ['running: start a, a', 'running: a', 'running: a']],
    [true, ['running: start b, b', 'running: b', 'running: halt b, start c, c']],
  ])('with memory %s, goes on after a halt with %j', (memory, expected) => {
    const transitions = [
      { from: 'A', to: 'B', when: 'go' },
      { from: 'B', to: 'C', after: 2 },
    ];
    const { tick, agent, takeCalls } = rig(machine(transitions, { memory }));
    tick();
    tick();
    agent.set('go', false);
    agent.halt();
    expect(takeCalls()).toBe('halt b');
    expect([tick(), tick(), tick()]).toEqual(expected);
  });

  test('drops the transitions of a disabled state', () => {
    const root = machine([{ to: 'B' }, { to: 'C' }]);
    root.children[1].disabled = true;
    expect(rig(root).tick()).toBe('running: start c, c');
  });
});
