import { describe, expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { act, HEADER, node, rig, scoring } from '../../support/brains.js';

const blackboard = {
  x: { type: 'number' },
  y: { type: 'number' },
  go: { type: 'boolean', default: true },
  metres: { type: 'number', min: 10, max: 30 },
  foes: {
    type: 'list',
    fields: { threat: { type: 'number', max: 10 }, dead: { type: 'boolean' } },
  },
  target: { type: 'ref' },
};

function setAll(agent, values) {
  for (const [key, value] of Object.entries(values)) agent.set(key, value);
}

function decider(decision, options = {}) {
  const agent = loadBrain(
    { ...HEADER, blackboard, decisions: { d: decision } },
    options,
  ).createAgent();
  const decide = (values = {}) => (setAll(agent, values), agent.decide('d'));
  return { agent, decide };
}

function score(option, values = {}, options = {}) {
  const { agent } = decider({ options: [{ id: 'o', ...option }] }, options);
  setAll(agent, values);
  return agent.scores('d').o;
}

const keys = (mode) => [
  { x: 0.2, y: 0.1, out: 2, mode },
  { x: 0.6, y: 0.5, in: -1 },
];

test.each([
  [{ type: 'linear' }, 0.25, 0.25],
  [{ type: 'linear', from: 0.9, to: 0.3 }, 0.3, 0.72],
  [{ type: 'linear', from: -1, to: 3 }, 0.1, 0],
  [{ type: 'linear', from: -1, to: 3 }, 0.9, 1],
  [{ type: 'easeIn' }, 0.25, 0.0625],
  [{ type: 'easeIn', exponent: 3 }, 0.5, 0.125],
  [{ type: 'easeOut' }, 0.25, 0.4375],
  [{ type: 'smoothstep' }, 0.25, 0.15625],
  [{ type: 'smoothstep', start: 0.2, end: 0.6 }, 0.3, 0.15625],
  [{ type: 'smoothstep', start: 0.2, end: 0.6 }, 0.9, 1],
  [{ type: 'logistic' }, 0.6, 0.7310586],
  [{ type: 'logistic', steepness: -5, midpoint: 0.2 }, 0.4, 0.2689414],
  [{ type: 'logit' }, 0.75, 0.6098612],
  [{ type: 'logit' }, 0, 0],
  [{ type: 'logit' }, 1, 1],
  [{ type: 'logit', steepness: 1, to: 0.5 }, 0.99, 0.5],
  [{ type: 'bell' }, 0.65, 0.6065307],
  [{ type: 'sine' }, 0.25, 1],
  [{ type: 'sine', frequency: 2, phase: 0.25 }, 0.25, 0],
  [{ type: 'step' }, 0.5, 1],
  [{ type: 'step', threshold: 0.8 }, 0.79, 0],
  [{ type: 'bezier', x1: 0.25, y1: 0.1, x2: 0.25, y2: 1 }, 0.3125, 0.5375],
  [{ type: 'points', keys: keys() }, 0.3, 0.2],
  [{ type: 'points', keys: keys() }, 0, 0.1],
  [{ type: 'points', keys: keys() }, 1, 0.5],
  [{ type: 'points', keys: keys('constant') }, 0.59, 0.1],
  [{ type: 'points', keys: keys('constant') }, 0.6, 0.5],
  [{ type: 'points', keys: keys('smooth') }, 0.4, 0.45],
])('the curve %j at %d is %d', (curve, x, expected) => {
  expect(score({ considerations: [{ input: 'x', curve }] }, { x })).toBeCloseTo(expected, 6);
});

describe("an option's score", () => {
  test.each([
    [{ input: 'metres' }, 0.25],
    [{ input: 'metres', range: [20, 0] }, 0.25],
    [{ input: 'metres', range: [0, 5] }, 1],
    [{ input: 'metres / 30' }, 0.5],
    [{ input: 'go' }, 1],
  ])('maps %j to %d', (consideration, expected) => {
    expect(score({ considerations: [consideration] }, { metres: 15 })).toBe(expected);
  });

  test.each([
    [undefined, 0.32],
    ['min', 0.4],
    ['max', 1.6],
    ['mean', 1],
    ['sum', 2],
  ])('combined by %s is %d', (combine, expected) => {
    const considerations = [{ input: '0.2' }, { input: '0.8' }];
    expect(score({ weight: 2, combine, considerations })).toBeCloseTo(expected, 12);
  });

  test('is the weight with no considerations, and 0 behind a closed gate', () => {
    expect(score({ weight: 0.3 })).toBe(0.3);
    expect(score({ weight: 0.3, when: 'not go' })).toBe(0);
  });

  test('with compensation makes three halves 0.296', () => {
    const half = { input: '0.5' };
    expect(score({ compensate: true, considerations: [half, half, half] })).toBeCloseTo(0.296, 3);
  });

  test('is 0 for an input that is not a number, which is reported', () => {
    const problems = [];
    const considerations = [{ input: 'x / x', curve: { type: 'linear', from: 1 } }];
    expect(score({ considerations }, {}, { onProblem: (each) => problems.push(each) })).toBe(0);
    expect(problems).toMatchObject([
      {
        path: 'decisions.d.options[0].considerations[0]',
        message: expect.stringContaining('NaN'),
      },
    ]);
  });
});

describe('the choice', () => {
  const pair = (fields = {}, first = {}, second = {}) => ({
    ...fields,
    options: [scoring('a', 'x', first), scoring('b', 'y', second)],
  });

  test('is the highest above minScore, and the earlier of a tie', () => {
    const { decide } = decider(pair({ minScore: 0.2 }));
    expect(decide({ x: 0.3, y: 0.4 })).toBe('b');
    expect(decide({ x: 0.3, y: 0.1 + 0.2 })).toBe('a');
    expect(decide({ x: 0.2, y: 0.1 })).toBeNull();
  });

  test('goes to the highest rank that counts', () => {
    const { decide } = decider(pair({}, {}, { rank: 1 }));
    expect([decide({ x: 1, y: 0.01 }), decide({ y: 0 })]).toEqual(['b', 'a']);
  });

  test('has inertia only while the current option counts', () => {
    const { decide } = decider(pair({ inertia: 0.2 }));
    const situations = [{ x: 0.5, y: 0.4 }, { y: 0.69 }, { y: 0.71 }, { x: 0.01, y: 0 }];
    expect(situations.map(decide)).toEqual(['a', 'a', 'b', 'a']);
  });

  test.each([pair({ minDuration: 2 }), pair({}, { minDuration: 2 })])(
    'is kept for its minDuration (%#)',
    (decision) => {
      const { decide, agent } = decider(decision);
      decide({ x: 0.1 });
      agent.tick(1);
      expect(decide({ y: 1 })).toBe('a');
      agent.tick(1);
      expect(decide()).toBe('b');
    },
  );

  test('is not kept for its minDuration once it scores 0, or against a higher rank', () => {
    const plain = decider(pair({ minDuration: 9 }));
    expect([{ x: 1 }, { x: 0, y: 0.1 }].map(plain.decide)).toEqual(['a', 'b']);
    const ranked = decider(pair({ minDuration: 9 }, {}, { rank: 1 }));
    expect([{ x: 1 }, { y: 0.1 }].map(ranked.decide)).toEqual(['a', 'b']);
  });

  test('cools down from when it stopped being the choice', () => {
    const { decide, agent } = decider(pair({}, { cooldown: 2 }));
    expect([{ x: 0.5 }, { y: 0.6 }, { x: 1 }].map(decide)).toEqual(['a', 'b', 'b']);
    agent.tick(2);
    expect(decide()).toBe('a');
  });

  test('when weighted is drawn by score among the nearly best, and then kept', () => {
    const options = [
      { id: 'a', weight: 1 },
      { id: 'b', weight: 0.5 },
      { id: 'c', weight: 0.49 },
    ];
    const brain = loadBrain({
      ...HEADER,
      decisions: { d: { pick: 'weighted', within: 0.5, options } },
    });
    const agents = Array.from({ length: 3000 }, (_, seed) => brain.createAgent({ seed }));
    const picks = agents.map((agent) => agent.decide('d'));
    expect(new Set(picks)).toEqual(new Set(['a', 'b']));
    expect(picks.filter((pick) => pick === 'a').length / 3000).toBeCloseTo(2 / 3, 1);
    expect(agents.map((agent) => agent.decide('d'))).toEqual(picks);
  });

  test('among records stores the best, and gives inertia to that record alone', () => {
    const hit = scoring('hit', 'it.threat', { each: 'foes', into: 'target', when: 'not it.dead' });
    const { decide, agent } = decider({ inertia: 0.2, options: [hit, scoring('rest', 'y')] });
    const choose = (...threats) => {
      const choice = decide({
        foes: threats.map((threat, id) => ({ id, threat, dead: threat === 10 })),
      });
      return `${choice} ${agent.get('target').id}`;
    };
    expect([choose(3, 5, 10), choose(6, 5), choose(8, 5)]).toEqual(['hit 1', 'hit 1', 'hit 0']);
    agent.set('y', 0.5);
    expect(choose(10, 4)).toBe('rest 0');
  });

  describe('in a utility node', () => {
    const utility = (decision, values, second = {}) => {
      const root = node(
        'utility',
        { decision: 'd' },
        act('b', { case: 'b', ...second }),
        act('a', { case: 'a' }),
      );
      const made = rig(root, { blackboard, decisions: { d: decision } });
      setAll(made.agent, values);
      return made;
    };

    test('halts the old child before the new one starts, and fails with no choice', () => {
      const { tick, agent } = utility(pair(), { x: 0.5 });
      expect(tick()).toBe('running: start a, a');
      agent.set('y', 1);
      expect(tick()).toBe('running: halt a, start b, b');
      setAll(agent, { x: 0, y: 0 });
      expect(tick()).toBe('failure: halt b');
    });

    test('outlasts its child finishing, is shared with decide, and is cleared by a halt', () => {
      const { tick, agent, answers } = utility(pair({ inertia: 0.3 }), { x: 0.5 });
      answers.a = 'success';
      tick();
      agent.set('y', 0.6);
      answers.a = 'running';
      expect([agent.decide('d'), tick()]).toEqual(['a', 'running: start a, a']);
      agent.halt();
      expect(agent.decide('d')).toBe('b');
    });

    test('with commit is kept, even at 0, until its child finishes', () => {
      const { tick, agent, answers } = utility(pair({}, { commit: true }), { x: 0.5 });
      tick();
      setAll(agent, { x: 0, y: 1 });
      expect(tick()).toBe('running: a');
      answers.a = 'success';
      expect([tick(), tick()]).toEqual(['success: a', 'running: start b, b']);
    });

    test('with commit keeps its record, across a snapshot too', () => {
      const aimed = {
        commit: true,
        each: 'foes',
        into: 'target',
        considerations: [{ input: 'it.threat' }],
      };
      const { tick, agent } = utility(pair({}, aimed), { foes: [{ id: 'orc', threat: 2 }] });
      tick();
      agent.set('foes', [
        { id: 'elf', threat: 9 },
        { id: 'orc', threat: 1 },
      ]);
      agent.restore(agent.save());
      tick();
      expect(agent.get('target')).toEqual({ id: 'orc', threat: 1 });
    });

    test('is not cleared by the halt of a node that another has taken over from', () => {
      const part = {
        root: node('utility', { decision: 'd' }, act('a', { case: 'a' }), act('b', { case: 'b' })),
      };
      const use = () => ({ type: 'subtree', tree: 'part' });
      const root = node('selector', {}, node('guard', { when: 'not go' }, use()), use());
      const { tick, agent } = rig(root, {
        blackboard,
        decisions: { d: pair({}, { cooldown: 5 }) },
        trees: { part },
      });
      setAll(agent, { x: 1, y: 0.5 });
      tick();
      agent.set('go', false);
      expect([tick(), tick()]).toEqual(['running: halt a, start a, a', 'running: a']);
    });

    test('with commit yields to a higher rank', () => {
      const { tick, agent } = utility(pair({}, { commit: true }, { rank: 1 }), { x: 1 });
      tick();
      agent.set('y', 0.1);
      expect(tick()).toBe('running: halt a, start b, b');
    });

    test('with a cooldown gives the runner-up a turn after a failure', () => {
      const { tick, answers } = utility(pair({ onFailure: 'fail' }, { cooldown: 2 }), {
        x: 1,
        y: 0.5,
      });
      answers.a = 'failure';
      expect([tick(), tick(), tick()]).toEqual([
        'failure: start a, a',
        'running: start b, b',
        'failure: halt b, start a, a',
      ]);
    });

    test('when weighted is drawn again after its child finishes', () => {
      const { tick, answers } = utility(pair({ pick: 'weighted' }), { x: 1, y: 1 });
      Object.assign(answers, { a: 'success', b: 'success' });
      expect(new Set(Array.from({ length: 30 }, () => tick().at(-1))).size).toBe(2);
    });

    test('leaves out the option of a disabled child', () => {
      const { tick, agent } = utility(pair(), { x: 0.1, y: 1 }, { disabled: true });
      expect([tick(), agent.scores('d')]).toEqual(['running: start a, a', { a: 0.1 }]);
    });
  });
});

test("a record's field may be named constructor", () => {
  const blackboard = {
    foes: { type: 'list', fields: { constructor: { type: 'number', default: 0.25 } } },
  };
  const { agent } = rig(undefined, {
    blackboard,
    decisions: { d: { options: [scoring('o', 'it.constructor', { each: 'foes' })] } },
  });
  agent.set('foes', [{}]);
  expect([agent.scores('d'), agent.save().keys]).toEqual([{ o: 0.25 }, { foes: [{}] }]);
});
