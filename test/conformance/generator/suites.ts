/** Random inputs, with whatever the TypeScript runtime does as their expectations. */
import fc from 'fast-check';
import { Player } from '../player.js';
import { damagedFile, damagedGroup, damagedSnapshot } from './damage.js';
import { expressionCase } from './expressions.js';
import { lostCleanupCase, rosterCase, rosterSwapCase } from './rosters.js';
import { curveCase, decisionCase } from './scoring.js';
import { patchCase, swapCase, treeCase } from './trees.js';

const SUITES = {
  trees: [treeCase, 40],
  swaps: [swapCase, 25],
  rosters: [rosterCase, 30],
  'roster-swaps': [rosterSwapCase, 12],
  curves: [curveCase, 80],
  decisions: [decisionCase, 40],
  expressions: [expressionCase, 120],
  'damaged-files': [damagedFile, 70],
  'damaged-snapshots': [damagedSnapshot, 6],
  'damaged-groups': [damagedGroup, 1],
  patches: [patchCase, 30],
  'lost-cleanups': [lostCleanupCase, 8],
};

const RECORDED = 'calls args reported trace claimed decided keys saved lost'.split(' ');

function recordStep(player, step) {
  const seen = player.play(step);
  const recorded = { ...step };
  // Only this much of an error is the same in every language.
  if (seen.throws) recorded.throws = /broken|cannot be restored/.exec(seen.throws)[0];
  else if (seen.gives !== null || 'decide' in step) recorded.gives = seen.gives;
  for (const name of RECORDED) if (name in step) recorded[name] = seen[name];
  return recorded;
}

function record({ steps, ...setup }, name) {
  const player = new Player(setup);
  const problems = player.start();
  if (problems.length > 0) return { name, ...setup, problems };
  return { name, ...setup, steps: steps.map((step) => recordStep(player, step)) };
}

export function generateSuites(seed, scale) {
  return Object.entries(SUITES).map(([name, [arbitrary, count]]) => ({
    name,
    cases: fc
      .sample(fc.noBias(arbitrary), { seed, numRuns: count * scale })
      .map((inputs, index) => record(inputs, `${name} ${index + 1}`)),
  }));
}
