import { describe, expect, test, vi } from 'vitest';
import { Program } from '../../../runtime/brain/compile/program.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { act, HEADER, node, rig, when } from '../../support/brains.js';

const blackboard = {
  n: { type: 'number' },
  flag: { type: 'boolean' },
  mood: { type: 'string', values: ['calm', 'angry'] },
  place: { type: 'vector' },
  target: { type: 'ref' },
  foes: { type: 'list', fields: { threat: { type: 'number' }, body: { type: 'ref' } } },
};
const load = (root, options, sections = {}) =>
  loadBrain({ ...HEADER, blackboard, trees: { main: { root } }, ...sections }, options);

describe('keys', () => {
  const fresh = () => loadBrain({ ...HEADER, blackboard }).createAgent();

  test('start at 0, false, "", unset or empty', () => {
    expect(Object.keys(blackboard).map((key) => fresh().get(key))).toEqual([
      0,
      false,
      '',
      undefined,
      undefined,
      [],
    ]);
  });

  test('are not clamped, and a vector is copied', () => {
    const agent = fresh();
    const place = [1, 2];
    agent.set('n', 7);
    agent.set('place', place);
    place[0] = 9;
    expect([agent.get('n'), agent.get('place')]).toEqual([7, [1, 2]]);
  });

  test.each([
    ['nn', 1, 'no key named "nn"'],
    ['n', '1', '"n" must be a number, but is the text "1"'],
    ['flag', 1, 'must be true or false'],
    ['mood', 'sad', 'must be one of calm, angry'],
    ['place', [1], 'must be a vector'],
    ['foes', [{ threat: 'high' }], 'has a record whose "threat" must be a number'],
  ])('refuse %s = %j', (key, value, message) =>
    expect(() => fresh().set(key, value)).toThrow(message),
  );

  test('the clock refuses a dt that would ruin it', () => {
    expect(() => fresh().tick(NaN)).toThrow('dt must be a number');
  });
});

describe('callbacks', () => {
  test('get self, current args with defaults, dt, the keys, and scratch that is fresh at each start', () => {
    const seen = [];
    const count = ({ self, args, dt, get, set, state }) => {
      state.ticks = (state.ticks ?? 0) + 1;
      seen.push([self, args.twice, args.speed, dt, state.ticks]);
      set('n', get('n') + 1);
      return state.ticks === 2 ? 'success' : 'running';
    };
    const params = { twice: { type: 'number' }, speed: { type: 'number', default: 5 } };
    const brain = load(
      act('count', { args: { twice: { expr: 'n * 2' } } }),
      { actions: { count } },
      { actions: { count: { params } } },
    );
    const agent = brain.createAgent({ self: 'npc' });
    for (const dt of [1, 2, 3]) agent.tick(dt);
    expect(seen).toEqual([
      ['npc', 0, 5, 1, 1],
      ['npc', 2, 5, 2, 2],
      ['npc', 4, 5, 3, 1],
    ]);
  });

  test("a game's condition answers with its arguments", () => {
    const conditions = { isOver: ({ self, args }) => self > args.limit };
    const brain = load({ type: 'condition', call: 'isOver', args: { limit: 3 } }, { conditions });
    expect([2, 4].map((self) => brain.createAgent({ self }).tick(1))).toEqual([
      'failure',
      'success',
    ]);
  });

  test('halt() from a callback takes effect as the tick ends', () => {
    const calls = [];
    const quit = {
      tick: () => (agent.halt(), calls.push('tick'), 'running'),
      halt: () => calls.push('halt'),
    };
    const agent = load(node('parallel', {}, act('quit'), act('quit')), {
      actions: { quit },
    }).createAgent();
    agent.tick(1);
    expect(calls).toEqual(['tick', 'tick', 'halt', 'halt']);
  });

  test('a nested tick throws, and the agent goes on', () => {
    let isNesting = true;
    const agent = load(act('nest'), {
      actions: { nest: () => (isNesting ? agent.tick(1) : 'success') },
    }).createAgent();
    expect(() => agent.tick(1)).toThrow(/trees.main.root: .*cannot call its tick/);
    isNesting = false;
    expect(agent.tick(1)).toBe('success');
  });

  test('that throw are halted, and an onProblem that throws leaves nothing half done', () => {
    const halted = [];
    const halt = ({ args }) => halted.push(args.name);
    const actions = {
      run: { tick: () => 'running', halt },
      trip: { tick: ({ get }) => get('nothing'), halt },
    };
    const onProblem = ({ cause }) => {
      throw cause;
    };
    const root = node(
      'parallel',
      { failOn: 'all', succeedOn: 1 },
      ...['run', 'trip'].map((name) => act(name, { args: { name } })),
    );
    const agent = load(root, { actions, onProblem }).createAgent();
    expect(() => agent.tick(1)).toThrow('no key named "nothing"');
    agent.halt();
    expect(halted).toEqual(['trip', 'run']);
  });

  test('may tick another agent of the same brain', () => {
    const seen = [];
    const lead = (context) => {
      if (context.self === 'leader') follower.tick(1);
      seen.push(`${context.self} ${context.args.n}`);
      return 'success';
    };
    const brain = load(act('lead', { args: { n: { expr: 'n' } } }), { actions: { lead } });
    const follower = brain.createAgent({ self: 'follower' });
    follower.set('n', 1);
    brain.createAgent({ self: 'leader' }).tick(1);
    expect(seen).toEqual(['follower 1', 'leader 0']);
  });

  test('that give no status fail, and are reported with their node', () => {
    const problems = [];
    const options = {
      actions: { forgetful: () => undefined },
      onProblem: (each) => problems.push(each),
    };
    expect(
      load(node('invert', {}, act('forgetful')), options)
        .createAgent()
        .tick(1),
    ).toBe('success');
    expect(problems).toMatchObject([
      {
        path: 'trees.main.root.children[0]',
        message: expect.stringContaining('answered undefined'),
      },
    ]);
  });
});

describe('snapshots', () => {
  const throughJson = (agent) => JSON.parse(JSON.stringify(agent.save()));

  test('carry every kind of key, with refs through the hooks or else unset', () => {
    const values = {
      n: Infinity,
      flag: true,
      mood: 'calm',
      place: [1, 2, 3],
      target: { name: 'orc' },
      foes: [{ id: 4, threat: 1, body: { name: 'elf' } }],
    };
    const restored = (options) => {
      const brain = load(when('flag'), options);
      const [from, to] = [brain.createAgent(), brain.createAgent()];
      for (const [key, value] of Object.entries(values)) from.set(key, value);
      to.restore(throughJson(from));
      return Object.fromEntries(Object.keys(values).map((key) => [key, to.get(key)]));
    };
    expect(restored({ encodeRef: ({ name }) => name, decodeRef: (name) => ({ name }) })).toEqual(
      values,
    );
    expect(restored({})).toEqual({ ...values, target: undefined, foes: [{ id: 4, threat: 1 }] });
  });

  test.each([
    [true, 'resume'],
    [false, 'start'],
  ])('halt what runs, and with a resume callback: %s, call %s', (hasResume, first) => {
    const calls = [];
    const log = (name) => () => (calls.push(name), 'running');
    const work = {
      start: log('start'),
      tick: log('tick'),
      halt: log('halt'),
      resume: hasResume ? log('resume') : undefined,
    };
    const agent = load(act('work'), { actions: { work } }).createAgent();
    agent.tick(1);
    agent.restore(throughJson(agent));
    agent.tick(1);
    expect(calls).toEqual(['start', 'tick', 'halt', first, 'tick']);
  });

  test.each([
    [{ brain: 'Other' }, 'in the brain "Other"'],
    [{ state: { 'top.child': 9 } }, '"top.child" cannot be 9'],
    [{ state: { 'top.child': 'gone' } }, '"top.child" cannot be the text "gone"'],
    [{ keys: { n: 'x' } }, '"n" must be a number'],
    [{ keys: { gone: 1 } }, 'this brain has no "gone"'],
    [{ time: -1 }, '"time" cannot be -1'],
  ])('damaged by %j are refused, and the agent is untouched', (damage, message) => {
    const { agent, tick } = rig(node('sequence', { id: 'top' }, act('a')));
    tick();
    expect(() => agent.restore({ ...agent.save(), ...damage })).toThrow(message);
    expect(tick()).toBe('running: a');
  });
});

test('a trace reports ticks, and halts from the children up, while it is switched on', () => {
  const { agent, tick } = rig(
    node('guard', { id: 'g', when: 'go' }, node('sequence', { id: 's' }, act('a', { id: 'a' }))),
  );
  const events = [];
  tick();
  agent.trace({
    enter: ({ id }) => events.push(`>${id}`),
    exit: ({ id }, status) => events.push(`${id} ${status}`),
    halt: ({ id }) => events.push(`halt ${id}`),
  });
  expect(tick()).toBe('running: a');
  agent.set('go', false);
  tick();
  agent.trace(undefined);
  tick();
  expect(events).toEqual([
    '>g',
    '>s',
    '>a',
    'a running',
    's running',
    'g running',
    '>g',
    'halt a',
    'halt s',
    'g failure',
  ]);
});

test('until an agent is traced, no traced copy of its tree is even compiled', () => {
  const compile = vi.spyOn(Program.prototype, 'tree');
  const { agent, tick } = rig(node('sequence', {}, act('a')));
  tick();
  expect(compile.mock.calls.map(([, isTraced]) => Boolean(isTraced))).not.toContain(true);
  agent.trace({});
  const traced = compile.mock.results.at(-1).value;
  agent.trace(undefined);
  expect(compile.mock.results.at(-1).value.root).not.toBe(traced.root);
  compile.mockRestore();
});

test('an argument may be named __proto__', () => {
  let given;
  const actions = { a: ({ args }) => ((given = JSON.stringify(args)), 'success') };
  load(act('a', { args: JSON.parse('{ "__proto__": 3 }') }), { actions })
    .createAgent()
    .tick(1);
  expect(given).toBe('{"__proto__":3}');
});
