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

const sequenceMode = fc.constantFrom('recheck', 'memory', 'restart');
const testMode = fc.constantFrom('recheck', 'memory');
const guardSettings = { mode: testMode, otherwise: fc.constantFrom('failure', 'success') };

/** A valid node that needs no group, or one of the further `leaves` and `branches`. */
function anyNode(leaves = [], branches = (_parts) => []) {
  return fc.letrec((tie) => {
    const children = fc.array(tie('node'), { maxLength: 4 });
    const one = fc.tuple(tie('node'));
    const two = fc.tuple(tie('node'), tie('node')).map(withCases);
    const pair = fc.tuple(fc.oneof(typed('condition', { when: test }), tie('node')), tie('node'));
    const pairsAndElse = fc
      .tuple(
        fc.array(pair, { minLength: 1, maxLength: 2 }),
        fc.array(tie('node'), { maxLength: 1 }),
      )
      .map((parts) => parts.flat(2));
    const action = typed('action', { action: fc.constant('work') });
    const leaf = fc.oneof(
      { arbitrary: action, weight: 5 },
      typed('condition', { when: test }),
      typed('wait', { seconds: fc.oneof(seconds, fc.constant([0, 2])) }),
      typed('set', { values: fc.constantFrom({ p: 'not p' }, { q: true, x: '1 - x' }) }),
      ...leaves,
    );
    const branch = fc.oneof(
      { weight: 3, arbitrary: typed('sequence', { children }, { mode: sequenceMode }) },
      typed(
        'sequence',
        { children, resume: fc.constantFrom('afterFailure', 'always') },
        { mode: sequenceMode },
      ),
      typed('if', { children: pairsAndElse }, { mode: testMode }),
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
        {
          succeedOn: fc.constantFrom(1, 2, 'all'),
          failOn: fc.constantFrom(1, 2, 'all'),
          decide: fc.constantFrom('eachTick', 'eachChild', 'atEnd'),
        },
      ),
      typed('random', { children }),
      typed('utility', { decision: fc.constant('choose'), children: two }),
      typed(
        'stateMachine',
        { children: two, transitions: fc.array(transition, { maxLength: 3 }) },
        { memory: fc.boolean() },
      ),
      ...['invert', 'succeed', 'fail'].map((type) => typed(type, { children: one })),
      typed('guard', { children: one, when: test }, guardSettings),
      typed('chance', { children: one, probability: fc.constantFrom(0, 0.5, 0.8, 1) }),
      typed('repeat', { children: one }, { count: fc.nat(3), ignoreFailure: fc.boolean() }),
      typed('retry', { children: one }, { attempts: fc.constantFrom(1, 3) }),
      typed('timeout', { children: one, seconds }),
      typed(
        'cooldown',
        { children: one, seconds },
        { startOn: fc.constantFrom('success', 'end'), timer: fc.constant('shared') },
      ),
      ...branches({ children, one, two }),
    );
    return {
      node: fc.oneof({ maxDepth: 4, depthSize: 'large' }, leaf, { arbitrary: branch, weight: 4 }),
    };
  }).node;
}

/** A use of the tree `part`, which may write to its parameter. */
const usePart = typed(
  'subtree',
  { tree: fc.constant('part') },
  { bind: fc.constant({ q: false }), memory: fc.boolean() },
);
const partOf = (root) => ({ params: { q: { type: 'boolean' } }, root });

const timing = some({ commit: fc.boolean(), cooldown: seconds, minDuration: seconds, when: test });

/** A valid project for one agent, with no events or claims. Its one action is `work`. */
export const treeProject = fc
  .tuple(anyNode([usePart]), anyNode(), timing, timing, fc.constantFrom('highest', 'weighted'))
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
        trees: { main: { root: main }, part: partOf(part) },
      }),
    ),
  );

const rosterTest = fc.constantFrom(
  'hit',
  'p or call',
  'alarm',
  'not alarm and q',
  'has(target)',
  'target.health > 0.5',
  'since(hit) < 1.2',
  'since(p) >= 1',
  'since(alarm) < 0.7',
  'since(target) > 0.7',
  'sinceAction("work") > 0',
  'claims("pair") < 1',
  'count(foes, it.health > x) > 0',
);
const event = fc.constantFrom('hit', 'call');
const formula = (...texts) => fc.constantFrom(...texts).map((expr) => ({ expr }));
const someSeconds = formula('x * 2', 'random(0, 2)', 'if(p, 1, 0)');
const someCount = formula('x * 4', 'random(1, 4)');
const values = fc.constantFrom({ alarm: 'not alarm' }, { p: false }, { y: 'random(0, 1)' });

/** The places that each name has. */
export const PLACES = { slot: 1, pair: 2, bed: 1 };

const rosterLeaves = [
  { weight: 2, arbitrary: typed('condition', { when: rosterTest }) },
  typed('send', { event }, { to: fc.constantFrom('self', 'group') }),
  typed('set', { values }),
  typed('wait', { seconds: someSeconds }),
];

function rosterBranches({ children, one, two }) {
  const weights = fc.array(fc.oneof(fc.nat(2), formula('x', 'y * 3')), { minLength: 4 });
  const weighted = fc
    .tuple(children, weights)
    .map(([all, each]) => all.map((child, index) => ({ ...child, weight: each[index] })));
  const shuffled = { children: weighted, order: fc.constant('shuffled') };
  const claimed = fc.constantFrom(
    { name: 'slot' },
    { name: 'pair', max: 2 },
    { name: 'pair', max: { expr: '1 + 1' } },
    { name: 'bed', per: 'target' },
  );
  return [
    { weight: 5, arbitrary: merged(typed('claim', { children: one }), claimed) },
    { weight: 3, arbitrary: typed('cleanup', { children: one, values }) },
    typed('guard', { children: one, when: rosterTest }, guardSettings),
    typed('chance', {
      children: one,
      probability: formula('x * 2', 'random(0, 2)', 'target.health'),
    }),
    typed(
      'on',
      { children: one, event },
      { within: seconds, again: fc.constantFrom('ignore', 'restart') },
    ),
    ...['delay', 'timeout', 'cooldown'].map((type) =>
      typed(type, { children: one, seconds: fc.oneof(seconds, someSeconds) }),
    ),
    typed(
      'limit',
      { children: one, count: fc.oneof(fc.nat(3), someCount) },
      {
        counts: fc.constantFrom('both', 'successes', 'failures'),
        otherwise: fc.constantFrom('failure', 'success', 'last'),
      },
    ),
    typed('repeat', { children: one, count: someCount }),
    typed('random', { children: weighted }),
    typed('selector', shuffled, { mode: fc.constantFrom('restart', 'memory') }),
    typed('sequence', shuffled, { mode: sequenceMode }),
    {
      weight: 2,
      arbitrary: typed(
        'utility',
        { decision: fc.constant('aim'), children: two },
        { bind: fc.constantFrom({ courage: 0.9 }, { courage: { expr: '1 - x' } }) },
      ),
    },
  ];
}

/** As `treeProject`, with every node type, and with events, a target, a shared key and claims. */
export const rosterProject = fc
  .tuple(
    treeProject,
    anyNode([...rosterLeaves, usePart], rosterBranches),
    anyNode(rosterLeaves, rosterBranches),
    some({ onFailure: fc.constantFrom('next', 'fail'), retryAfter: seconds }),
  )
  .map(([base, main, part, failing]) =>
    JSON.parse(
      JSON.stringify({
        ...base,
        blackboard: {
          ...base.blackboard,
          hit: { type: 'event' },
          call: { type: 'event', shared: true },
          alarm: { type: 'boolean', shared: true },
          foes: { type: 'list', fields: { health: { type: 'number' } } },
          target: { type: 'ref', of: 'foes', default: 'a' },
        },
        decisions: {
          ...base.decisions,
          aim: {
            ...failing,
            params: { courage: { type: 'number', default: 0.5 } },
            options: [
              {
                id: 's0',
                each: 'foes',
                into: 'target',
                when: 'claims("bed", it) == 0',
                considerations: [{ input: 'it.health' }, { input: 'courage' }],
              },
              { id: 's1', weight: 0.3 },
            ],
          },
        },
        trees: { main: { root: main }, part: partOf(part) },
      }),
    ),
  );

/** A value for the `foes` of a `rosterProject`. */
export const foes = fc
  .uniqueArray(fc.tuple(fc.constantFrom('a', 'b', 'c'), fraction), {
    selector: ([id]) => id,
    maxLength: 3,
  })
  .map((all) => all.map(([id, health]) => ({ id, health })));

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
