// Small files that describe enormous brains, as conformance cases: each plays, or has these problems.
import { ACT, keys, named, project, run, sequence, SHAPES, times, when } from './shapes.mjs';

const plays = (name, brain, gives) => ({ name, brain, steps: [{ tick: 1, gives }] });
const refused = (name, brain, path, message) => ({ name, brain, problems: [{ path, message }] });
const atTenTimes = (name) => SHAPES[name].make(10 * SHAPES[name].usual);

/** `tree0` runs the leaf 2 ** levels times. */
export function doubling(levels, leaf, idOf = () => undefined) {
  const twice = (i) => times(2, (side) => ({ ...run(`tree${i + 1}`), id: idOf(i, side) }));
  return named('tree', levels + 1, (i) => (i < levels ? { root: sequence(twice(i)) } : leaf));
}

const multiplied = (leaf, sections, idOf) =>
  project(run('tree0'), { trees: doubling(14, leaf, idOf), ...sections });

export const EXTREMES = [
  plays(
    'a formula doubled by 290 subtrees',
    atTenTimes('subtree levels, each doubling a formula'),
    'failure',
  ),
  plays(
    'long formulas, each bound to the last',
    project(run('tree0', { p0: { expr: 'key0 + 1' } }), {
      trees: named('tree', 290, (i) => ({
        params: keys(1, 'p'),
        root:
          i < 289
            ? run(`tree${i + 1}`, { p0: { expr: `p0${' + 1'.repeat(490)}` } })
            : when(`p0 == ${1 + 289 * 490}`),
      })),
    }),
    'success',
  ),
  plays(
    'a thousand trees that share one of 65,000 nodes',
    project(ACT, {
      trees: {
        ...doubling(14, { root: ACT }),
        ...named('user', 1000, () => ({ root: run('tree0') })),
      },
    }),
    'running',
  ),
  plays('1,000 keys and 30,000 subtree uses', atTenTimes('keys and subtree uses'), 'success'),
  plays('10,000 keys and 10,000 trees', atTenTimes('keys and trees'), 'running'),
  plays(
    '20,000 states that any state leads to',
    atTenTimes('states, each entered from any'),
    'running',
  ),
  {
    name: '20,000 misspelt keys',
    brain: atTenTimes('keys, each misspelt'),
    problems: [
      ...times(10_000, (i) => ({ path: `trees.main.root.children[${i}].when` })),
      { path: '' },
    ],
  },
  refused(
    'subtrees that double 40 times',
    project(run('tree0'), { trees: doubling(40, { root: ACT }) }),
    'trees.tree25.root.children[1]',
    'With its subtrees, a tree may have 100000 nodes on 300 levels.',
  ),
  refused(
    'a chain of 20,000 trees',
    project(run('tree0'), {
      trees: named('tree', 20_000, (i) => ({ root: i < 19_999 ? run(`tree${i + 1}`) : ACT })),
    }),
    'trees.tree19699.root',
    'With its subtrees, a tree may have 100000 nodes on 300 levels.',
  ),
  refused(
    'an action of 1,000 parameters, run 16,000 times',
    multiplied({ root: ACT }, { actions: { a: { params: keys(1000) } } }),
    'trees.tree1.root.children[1]',
    'With its subtrees, a tree may have 5000000 arguments and options.',
  ),
  refused(
    'a subtree of 1,000 parameters, run 16,000 times',
    multiplied({ params: keys(1000, 'p'), root: ACT }),
    'trees.tree3.root.children[1]',
    'With its subtrees, a tree may have 1500000 parameters of subtrees.',
  ),
  refused(
    'a node that sets 1,000 keys, run 16,000 times',
    multiplied(
      { root: { type: 'set', values: named('key', 1000, () => 1) } },
      { blackboard: keys(1000) },
    ),
    'trees.tree2.root.children[1]',
    'With its subtrees, a tree may have 2500000 transitions and values to set.',
  ),
  refused(
    'a formula of 999 parts, run 16,000 times',
    multiplied({ root: when(`key0${' + key0'.repeat(498)} > 0`) }),
    'trees.tree0.root.children[1]',
    'With its subtrees, a tree may have 12000000 parts in formulas.',
  ),
  refused(
    'subtree nodes whose ids have 10,000 characters',
    multiplied({ root: ACT }, {}, (i, side) => `${i}${side}`.padEnd(10_000, 'x')),
    'trees.tree3.root.children[1]',
    'With its subtrees, a tree may have 800000000 characters in ids and fields.',
  ),
  refused(
    'an action of 1,000 parameters in 10,000 trees',
    project(ACT, {
      actions: { a: { params: keys(1000) } },
      trees: named('tree', 10_000, () => ({ root: ACT })),
    }),
    'trees.tree4999.root',
    'All the trees together may have 5000000 arguments and options.',
  ),
  refused(
    'a formula of 10 MB',
    project(when('1+'.repeat(5_000_000))),
    'trees.main.root.when',
    'An expression may have at most 1000 parts.',
  ),
];
