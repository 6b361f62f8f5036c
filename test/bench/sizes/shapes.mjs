// Projects that grow along one dimension, or along two that could multiply. `usual` is already a
// large project, so that its cost can be measured; the benchmark compares it with ten times that.
// The tests count work from a tenth of it, or from `counted`.

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const named = (prefix, count, make) =>
  Object.fromEntries(times(count, (index) => [`${prefix}${index}`, make(index)]));

const NUMBER = { type: 'number' };
export const ACT = { type: 'action', action: 'a' };
export const keys = (count, prefix = 'key') => named(prefix, count, () => NUMBER);
export const sequence = (children) => ({ type: 'sequence', children });
export const run = (tree, bind) => ({ type: 'subtree', tree, bind });
export const when = (formula) => ({ type: 'condition', when: formula });

export function project(root, { trees, ...sections } = {}) {
  return {
    format: 'switchpoint-project',
    version: 1,
    name: 'Large',
    actions: { a: {} },
    blackboard: keys(1),
    trees: { main: { root }, ...trees },
    ...sections,
  };
}

/** Scattered over 0 to 1, the same at every run. */
const scatter = (index) => Number((((index + 1) * 0.618034) % 1).toFixed(4));

const consideration = (index, input = 'key0') => ({
  id: `c${index}`,
  input,
  curve: { type: 'logistic', from: 0.2, midpoint: scatter(index) },
});
const rising = { id: 'rising', considerations: [{ id: 'c', input: 'key0' }] };
const level = { id: 'level', weight: 0.4 };
const utility = (decision, options) => ({
  type: 'utility',
  decision,
  children: options.map(({ id }) => ({ ...ACT, case: id })),
});
const deciding = (options, sections) =>
  project(utility('choose', options), { decisions: { choose: { options } }, ...sections });
const scene = (npcs) => ({ npcs: times(npcs, (i) => ({ id: `npc${i}`, position: [i, 0] })) });
const machine = (count, transition) => ({
  type: 'stateMachine',
  children: times(count, (i) => ({ ...ACT, case: `s${i}` })),
  transitions: times(count, (i) => ({ to: `s${(i + 1) % count}`, after: 1, ...transition(i) })),
});

export function nested(levels, leaf) {
  return times(levels, () => 0).reduce((child) => sequence([child]), leaf);
}

export const SHAPES = {
  nodes: { usual: 5000, make: (n) => project(sequence(times(n, () => ACT))) },
  'nodes 290 levels down': {
    usual: 5000,
    make: (n) =>
      project(nested(288, sequence(times(n, (i) => (i % 2 ? ACT : when('key0 > 0.5')))))),
  },
  'keys, each tested': {
    usual: 2000,
    make: (n) => project(sequence(times(n, (i) => when(`key${i} < 0.5`))), { blackboard: keys(n) }),
  },
  'keys, each misspelt': {
    counted: 1000,
    usual: 2000,
    isFaulty: true,
    make: (n) => project(sequence(times(n, (i) => when(`kye${i} < 0.5`))), { blackboard: keys(n) }),
  },
  'unused keys': { usual: 2000, make: (n) => project(ACT, { blackboard: keys(n) }) },
  'actions, each bound': {
    usual: 2000,
    make: (n) =>
      project(sequence(times(n, (i) => ({ type: 'action', action: `act${i}` }))), {
        actions: named('act', n, () => ({ params: keys(2) })),
        bindings: { actions: named('act', n, () => ({ behaviour: 'standIn' })) },
      }),
  },
  'keys and trees': {
    usual: 1000,
    make: (n) =>
      project(ACT, {
        blackboard: keys(n),
        trees: named('tree', n, (i) => ({ params: keys(1, 'p'), root: when(`key${i} < p0`) })),
      }),
  },
  'keys and subtree uses': {
    usual: 3000,
    make: (n) =>
      project(sequence(times(n, (i) => run('inner', { p0: { expr: `key${i % (n / 30)}` } }))), {
        blackboard: keys(n / 30),
        trees: { inner: { params: keys(1, 'p'), root: when('p0 < 0.5') } },
      }),
  },
  'trees that share a subtree as large': {
    usual: 1000,
    make: (n) =>
      project(ACT, {
        trees: {
          shared: { root: sequence(times(n, () => ACT)) },
          ...named('tree', n, () => ({ root: run('shared') })),
        },
      }),
  },
  'subtree levels, each doubling a formula': {
    counted: 29,
    usual: 29,
    make: (n) =>
      project(run('tree0', { p0: { expr: 'key0 + key0' } }), {
        trees: named('tree', n, (i) => ({
          params: keys(1, 'p'),
          root: i < n - 1 ? run(`tree${i + 1}`, { p0: { expr: 'p0 + p0' } }) : when('p0 > 0'),
        })),
      }),
  },
  'parameters, each bound': {
    usual: 2000,
    make: (n) =>
      project(
        run(
          'inner',
          named('p', n, () => ({ expr: 'key0 + 1' })),
        ),
        {
          trees: {
            inner: { params: keys(n, 'p'), root: sequence(times(n, (i) => when(`p${i} > 0`))) },
          },
        },
      ),
  },
  'states in a ring': { usual: 2000, make: (n) => project(machine(n, (i) => ({ from: `s${i}` }))) },
  'states, each entered from any': { usual: 2000, make: (n) => project(machine(n, () => ({}))) },
  'keys and decisions': {
    usual: 300,
    make(n) {
      const options = (i) => [{ id: 'a', considerations: [consideration(i, `key${i}`)] }, level];
      return project(sequence(times(n, (i) => utility(`d${i}`, options(i)))), {
        blackboard: keys(n),
        decisions: named('d', n, (i) => ({ options: options(i) })),
      });
    },
  },
  options: {
    counted: 20,
    usual: 40,
    make: (n) =>
      deciding(
        times(n, (i) => ({
          id: `o${i}`,
          considerations: [
            {
              id: 'c',
              input: 'key0',
              curve: { type: 'linear', from: scatter(i), to: scatter(i * i) },
            },
          ],
        })),
      ),
  },
  'options, each with keys of its own': {
    counted: 10,
    usual: 10,
    make: (n) =>
      deciding(
        times(n, (i) => ({
          id: `o${i}`,
          when: `not flag${i}`,
          considerations: [0, 1, 2].map((c) => consideration(3 * i + c, `key${(i + c) % n}`)),
        })),
        { blackboard: { ...keys(n), ...named('flag', n, () => ({ type: 'boolean' })) } },
      ),
  },
  considerations: {
    counted: 50,
    usual: 50,
    make: (n) =>
      deciding([level, { id: 'a', combine: 'mean', considerations: times(n, consideration) }]),
  },
  'curve points': {
    counted: 100,
    usual: 200,
    make(n) {
      const points = times(n, (i) => ({ id: `k${i}`, x: i / n, y: (i / n) ** 2 }));
      const curve = { type: 'points', keys: points };
      return deciding([level, { id: 'a', considerations: [{ id: 'c', input: 'key0', curve }] }]);
    },
  },
  'nodes and variants': {
    usual: 500,
    make: (n) =>
      project(sequence(times(n, (i) => ({ id: `w${i}`, type: 'wait', seconds: 1 }))), {
        variants: named('v', n, (i) => ({ nodes: { [`w${i}`]: { seconds: 2 } } })),
      }),
  },
  'keys and variants of a decision': {
    usual: 100,
    make: (n) =>
      deciding([level, rising], {
        blackboard: keys(n),
        variants: named('v', n, (i) => ({
          decisions: { choose: { options: { rising: { weight: 1 + scatter(i) } } } },
        })),
      }),
  },
  'overrides in one variant': {
    usual: 2000,
    make: (n) =>
      project(sequence(times(n, (i) => ({ id: `w${i}`, type: 'wait', seconds: 1 }))), {
        variants: { slow: { nodes: named('w', n, () => ({ seconds: 2 })) } },
      }),
  },
  'keys, checks and situations': {
    usual: 300,
    make: (n) =>
      deciding([level, rising], {
        blackboard: keys(n),
        situations: named('s', n, (i) => ({ values: { [`key${i}`]: 1 } })),
        checks: named('check', n, () => ({
          type: 'chooses',
          decision: 'choose',
          option: 'rising',
          values: { key0: 0.9 },
        })),
      }),
  },
  scenes: { usual: 500, make: (n) => project(ACT, { scenes: named('s', n, () => scene(3)) }) },
  'NPCs, walls, cover and events in a scene': {
    usual: 500,
    make: (n) =>
      project(ACT, {
        scenes: {
          yard: {
            ...scene(n),
            walls: times(n, (i) => ({ shape: 'circle', center: [i, 5], radius: 0.3 })),
            coverSpots: times(n, (i) => [i, 7]),
            events: times(n, (i) => ({ event: 'setKeys', tick: i + 1, who: `npc${i}` })),
          },
        },
      }),
  },
  'letters in names': {
    usual: 1000,
    isFaulty: true,
    make: (n) =>
      project(sequence(times(50, (i) => when(`${'k'.repeat(n)}x${i} < 0.5`))), {
        blackboard: keys(50, 'k'.repeat(n)),
      }),
  },
  'parts in formulas': {
    counted: 98,
    usual: 98,
    make: (n) =>
      project(
        sequence(times(100, () => when(`${times(n / 2, (i) => `key${i}`).join(' + ')} > 1`))),
        {
          blackboard: keys(490),
        },
      ),
  },
  'stray characters in a formula': {
    usual: 10_000,
    isFaulty: true,
    make: (n) => project(when('key0 # '.repeat(n))),
  },
  'events and shared keys, each timed': {
    usual: 1000,
    make: (n) =>
      project(
        sequence(
          times(n, (i) => ({
            type: 'on',
            event: `event${i}`,
            children: [when(`since(event${i}) < since(key${i})`)],
          })),
        ),
        {
          version: 2,
          blackboard: {
            ...named('event', n, () => ({ type: 'event' })),
            ...named('key', n, () => ({ ...NUMBER, shared: true })),
          },
        },
      ),
  },
  'claims, each with a cleanup': {
    usual: 1000,
    make: (n) =>
      project(
        {
          type: 'parallel',
          children: times(n, (i) => ({
            type: 'claim',
            name: `place${i}`,
            children: [{ type: 'cleanup', values: { key0: i }, children: [ACT] }],
          })),
        },
        { version: 2 },
      ),
  },
  'named curves, and variants that extend one': {
    usual: 200,
    make: (n) =>
      project(ACT, {
        version: 2,
        curves: named('curve', n, () => ({ type: 'linear' })),
        decisions: named('decision', n, (i) => ({
          options: [
            {
              ...rising,
              considerations: [{ id: 'c', input: 'key0', curve: { use: `curve${i}` } }],
            },
          ],
        })),
        variants: {
          common: { blackboard: { key0: { default: 0.5 } } },
          ...named('variant', n, (i) => ({
            extends: ['common'],
            curves: { [`curve${i}`]: { from: 0.2 } },
          })),
        },
      }),
  },
  "records in a list's default": {
    usual: 5000,
    make: (n) =>
      project(when('count(list) > 0'), {
        blackboard: {
          list: { type: 'list', fields: keys(1), default: times(n, (i) => ({ key0: i })) },
        },
      }),
  },
  "a text key's values, each misspelt": {
    usual: 1000,
    isFaulty: true,
    make: (n) =>
      project(sequence(times(n, (i) => when(`mood == 'mod${i}'`))), {
        blackboard: { mood: { type: 'string', values: times(n, (i) => `mood${i}`) } },
      }),
  },
};

/** The same project after a small edit: its first weight is another, or it has one more key. */
export function edited(original) {
  const copy = JSON.parse(JSON.stringify(original));
  const [decision] = Object.values(copy.decisions ?? {});
  if (decision) decision.options[0].weight = (decision.options[0].weight ?? 1) * 1.25;
  else copy.blackboard.added = NUMBER;
  return copy;
}
