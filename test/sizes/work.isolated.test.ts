// Work is counted, not timed: V8's coverage says how often each function and each block of ours ran.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { afterAll, expect, test } from 'vitest';
import { SHAPES, times } from '../bench/sizes/shapes.mjs';
import { loadStages } from '../bench/sizes/stages.mjs';

const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
afterAll(() => session.disconnect());

// Only code that is compiled from here on has its blocks counted.
const load = (path) => import(/* @vite-ignore */ `../../${path.replace(/\.js$/, '.ts')}`);
const runStages = await loadStages(load);
const { importTrees } = await load('schemas/import/index.js');
const { diffProjects } = await load('schemas/diff/index.js');

/** Since it was last asked. A session of the same thread answers before `post` returns. */
function takeCount() {
  let count;
  session.post('Profiler.takePreciseCoverage', (_, { result }) => {
    count = result
      .filter(({ url }) => /\/(runtime|schemas)\//.test(url) && !url.includes('node_modules'))
      .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
      .reduce((sum, range) => sum + range.count, 0);
  });
  return count;
}

function workOf(work) {
  takeCount();
  const result = work();
  return { result, count: takeCount() };
}

function workByStage(shape, size) {
  const counts = new Map();
  runStages(shape, size, (name, work) => {
    const { result, count } = workOf(work);
    counts.set(name, count);
    return result;
  });
  return counts;
}

/** Less than this takes no time that anyone would notice. */
const SLIGHT = 500_000;
const MOST = 15;
/** A search for where an option wins stops early among few options. Quadratic work would be 100. */
const MOST_FOR_A_SEARCH = 30;

test.each(Object.entries(SHAPES))(
  '%s: ten times the size is about ten times the work',
  { tags: 'broad' },
  (_, shape) => {
    const size = shape.counted ?? shape.usual / 10;
    const [small, large] = [workByStage(shape, size), workByStage(shape, 10 * size)];
    expect(small.get('validate')).toBeGreaterThan(1000);
    const outgrown = [...large]
      .map(([stage, count]) => [stage, count / Math.max(small.get(stage), SLIGHT / 10)])
      .filter(([stage, ratio]) => ratio > (stage === 'findings' ? MOST_FOR_A_SEARCH : MOST));
    expect(outgrown).toEqual([]);
  },
);

const lines = (count, make) => times(count, make).join('\n');
const IMPORTS = {
  'BehaviorTree.CPP trees, each with an action and a key': (n) =>
    `<root BTCPP_format="4" main_tree_to_execute="T0">${lines(
      n,
      (i) =>
        `<BehaviorTree ID="T${i}"><Sequence><Act${i} target="{key${i}}" odd="1"/>` +
        `${i ? '' : lines(n - 1, (j) => `<SubTree ID="T${j + 1}" key${j + 1}="{k${j}}"/>`)}` +
        `</Sequence></BehaviorTree>`,
    )}</root>`,
  'mistreevous roots': (n) =>
    `root { sequence { ${lines(n, (i) => `branch [T${i}]`)} } }
    ${lines(n, (i) => `root [T${i}] { action [Act${i}, ${i}] while(Is${i}) }`)}`,
  'behavior3 nodes': (n) =>
    JSON.stringify({
      title: 'Tree',
      root: 'top',
      nodes: Object.fromEntries([
        ['top', { id: 'top', name: 'Sequence', children: times(n, (i) => `n${i}`) }],
        ...times(n, (i) => [`n${i}`, { id: `n${i}`, name: `Act${i}`, properties: { by: i } }]),
      ]),
    }),
};

test.each(Object.entries(IMPORTS))(
  'importing ten times the %s is about ten times the work',
  async (_, make) => {
    const counts = [];
    for (const size of [200, 2000]) {
      takeCount();
      const { problems } = await importTrees([{ path: 'in.txt', text: make(size) }]);
      counts.push(takeCount());
      expect(problems).toBeUndefined();
    }
    expect(counts[1] / counts[0]).toBeLessThan(MOST);
  },
);

test('a changed weight among 50 options is told for the work of a few', () => {
  const [old, now] = ['old', 'new'].map((name) =>
    JSON.parse(
      readFileSync(new URL(`cases/wide-${name}.switchpoint.json`, import.meta.url), 'utf8'),
    ),
  );
  const { result, count } = workOf(() => diffProjects(old, now));
  expect(result).toHaveLength(24);
  expect(result[0].text).toBe('d, by k1, with b22: o7/o0 47.7% → 54.8%');
  // Fifty keys in 51 situations and six variants would be 30,600 searches for crossovers.
  expect(count).toBeLessThan(10_000_000);
});
