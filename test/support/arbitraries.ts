import fc from 'fast-check';

/** Mixes round numbers, which make ties and shared edges likely, with any others. */
const between = (min, max) =>
  fc.oneof(
    fc.integer({ min: Math.ceil(min * 10), max: Math.floor(max * 10) }).map((n) => n / 10),
    fc.integer({ min: Math.ceil(min * 1e6), max: Math.floor(max * 1e6) }).map((n) => n / 1e6),
  );
export const fraction = between(0, 1);

const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
const typed = (type, required = {}, optional = {}) =>
  merged(fc.constant({ type }), fc.record(required), some(optional));

const point = merged(
  fc.record({ x: fraction, y: between(-0.2, 1.2) }),
  some({
    in: between(-4, 4),
    out: between(-4, 4),
    mode: fc.constantFrom('linear', 'smooth', 'constant'),
  }),
);

export const curve = merged(
  fc.oneof(
    typed('linear'),
    typed('easeIn', {}, { exponent: between(0.2, 6) }),
    typed('easeOut', {}, { exponent: between(0.2, 6) }),
    typed('smoothstep', {}, { start: between(0, 0.4), end: between(0.5, 1) }),
    typed('logistic', {}, { steepness: between(-40, 40), midpoint: fraction }),
    typed(
      'logit',
      {},
      { steepness: fc.oneof(between(1, 20), between(-20, -1)), midpoint: fraction },
    ),
    typed('bell', {}, { center: fraction, width: between(0.001, 0.4) }),
    typed('sine', {}, { frequency: between(-5, 5), phase: between(-1, 1) }),
    typed('step', {}, { threshold: fraction }),
    typed('bezier', {}, { x1: fraction, y1: between(-1, 2), x2: fraction, y2: between(-1, 2) }),
    typed('points', { keys: fc.array(point, { minLength: 1, maxLength: 5 }) }),
  ),
  some({ from: between(-0.2, 1.2), to: between(-0.2, 1.2) }),
);

const INPUTS = [
  'x',
  '1 - x',
  'x * x',
  'abs(x - 0.4) * 2',
  'x * 3 % 1',
  '0.1 / (x - 0.5)',
  'y',
  'x > y',
  'lerp(y, 1, x)',
  'clamp(x, 0.2, 0.7)',
  'max(x, y, -x)',
];
const GATES = [
  'x < 0.6',
  'x >= 0.25 and x <= 0.3',
  'not (x > y)',
  'x == 0.5',
  'x != 0.5',
  'x < 0.1 or x > 0.9',
  'y > 2',
];

const option = merged(
  fc.record({
    considerations: fc.array(
      fc.record(
        { input: fc.constantFrom('x', 'x', 'x', ...INPUTS), curve },
        { noNullPrototype: true },
      ),
      { maxLength: 3 },
    ),
  }),
  some({
    when: fc.constantFrom(...GATES),
    weight: between(0, 2),
    combine: fc.constantFrom('product', 'min', 'max', 'mean', 'sum'),
    compensate: fc.boolean(),
    rank: fc.constantFrom(0, 0, 0, 1),
  }),
);

/** Reads the number keys x and y. */
export const decision = merged(
  fc.record({
    options: fc
      .array(option, { minLength: 1, maxLength: 4 })
      .map((all) => all.map((each, index) => ({ ...each, id: `o${index}` }))),
  }),
  some({ minScore: between(0, 0.4) }),
);

const test = fc.constantFrom('p', 'q', 'not p', 'p and q', 'x > 0.5');
const seconds = fc.constantFrom(0, 0.5, 1, 2.5);
const withCases = (children) => children.map((child, index) => ({ ...child, case: `s${index}` }));

const transition = merged(
  fc.record({ from: fc.constantFrom('*', 's0', 's1', ['s0', 's1']) }),
  fc.constantFrom({ to: 's0' }, { to: 's1' }, { result: 'success' }, { result: 'failure' }),
  some({ when: test, after: seconds, on: fc.constantFrom('success', 'failure', 'running') }),
);

/** A valid node of any type. `leaves` adds to the kinds of leaf. */
function anyNode(...leaves) {
  return fc.letrec((tie) => {
    const children = fc.array(tie('node'), { maxLength: 4 });
    const one = fc.tuple(tie('node'));
    const two = fc.tuple(tie('node'), tie('node')).map(withCases);
    const action = typed('action', { action: fc.constant('work') });
    const leaf = fc.oneof(
      { arbitrary: action, weight: 5 },
      typed('condition', { when: test }),
      typed('wait', { seconds: fc.oneof(seconds, fc.constant([0, 2])) }),
      typed('set', { values: fc.constantFrom({ p: 'not p' }, { q: true, x: '1 - x' }) }),
      ...leaves,
    );
    const branch = fc.oneof(
      {
        weight: 3,
        arbitrary: typed(
          'sequence',
          { children },
          { mode: fc.constantFrom('recheck', 'memory', 'restart') },
        ),
      },
      {
        weight: 3,
        arbitrary: typed(
          'selector',
          { children },
          { mode: fc.constantFrom('restart', 'memory'), haltFirst: fc.boolean() },
        ),
      },
      typed(
        'parallel',
        { children },
        { succeedOn: fc.constantFrom(1, 2, 'all'), failOn: fc.constantFrom(1, 2, 'all') },
      ),
      typed('random', { children }),
      typed('utility', { decision: fc.constant('choose'), children: two }),
      typed(
        'stateMachine',
        { children: two, transitions: fc.array(transition, { maxLength: 3 }) },
        { memory: fc.boolean() },
      ),
      ...['invert', 'succeed', 'fail'].map((type) => typed(type, { children: one })),
      typed('guard', { children: one, when: test }),
      typed('repeat', { children: one }, { count: fc.nat(3), ignoreFailure: fc.boolean() }),
      typed('retry', { children: one }, { attempts: fc.constantFrom(1, 3) }),
      typed('timeout', { children: one, seconds }),
      typed(
        'cooldown',
        { children: one, seconds },
        { startOn: fc.constantFrom('success', 'end'), timer: fc.constant('shared') },
      ),
    );
    return {
      node: fc.oneof({ maxDepth: 4, depthSize: 'large' }, leaf, { arbitrary: branch, weight: 4 }),
    };
  }).node;
}

const timing = some({ commit: fc.boolean(), cooldown: seconds, minDuration: seconds, when: test });

/** A valid project whose trees use every node type. Its one action is `work`. */
export const treeProject = fc
  .tuple(
    anyNode(typed('subtree', { tree: fc.constant('part') })),
    anyNode(),
    timing,
    timing,
    fc.constantFrom('highest', 'weighted'),
  )
  .map(([main, part, first, second, pick]) =>
    // Through JSON, so that no two nodes share an object.
    JSON.parse(
      JSON.stringify({
        format: 'switchpoint-project',
        version: 2,
        blackboard: {
          p: { type: 'boolean' },
          q: { type: 'boolean' },
          x: { type: 'number' },
          y: { type: 'number' },
        },
        actions: { work: {} },
        decisions: {
          choose: {
            pick,
            within: 0.5,
            options: [
              { id: 's0', ...first, considerations: [{ input: 'x' }] },
              { id: 's1', ...second, considerations: [{ input: '1 - x' }] },
            ],
          },
        },
        trees: { main: { root: main }, part: { root: part } },
      }),
    ),
  );

/** What the game does before and during one tick. */
export const tickInput = fc.record({
  p: fc.boolean(),
  q: fc.boolean(),
  x: fraction,
  answers: fc.array(fc.constantFrom('running', 'running', 'running', 'success', 'failure'), {
    minLength: 1,
    maxLength: 3,
  }),
});
