import { expect, test } from 'vitest';
import { defaultValue } from '../../../runtime/brain/format/values.js';
import { findAskedSituation } from '../../../runtime/design-time/analysis/asked-situation.js';
import { findTakeovers, pathToDecision } from '../../../runtime/design-time/analysis/takeovers.js';

const flags = Array.from({ length: 12 }, (_, index) => `f${index}`);
const blackboard = {
  health: { type: 'number', min: 0, max: 1 },
  distance: { type: 'number', min: 0, max: 50 },
  mood: { type: 'string', values: ['calm', 'angry'], default: 'calm' },
  ...Object.fromEntries(flags.map((name) => [name, { type: 'boolean' }])),
};
const situation = Object.fromEntries(
  Object.entries(blackboard)
    .filter(([name]) => name !== 'health')
    .map(([name, key]) => [name, defaultValue(key)]),
);

function behind(...tests) {
  const utility = {
    id: 'u',
    type: 'utility',
    decision: 'd',
    children: [{ id: 'a', type: 'action', action: 'a', case: 'a' }],
  };
  const root = tests.reduceRight(
    (child, when, index) => ({ id: `g${index}`, type: 'guard', when, children: [child] }),
    utility,
  );
  const project = {
    format: 'switchpoint-project',
    version: 2,
    blackboard,
    actions: { a: {} },
    decisions: { d: { options: [{ id: 'a', considerations: [{ input: 'health' }] }] } },
    trees: { main: { root } },
  };
  const path = pathToDecision(project, 'd');
  const changes = findAskedSituation(path, { input: 'health', situation, blackboard });
  return { changes, barred: findTakeovers(path, 'health', { ...situation, ...changes }) };
}

test('nothing changes if the decision is asked anywhere, or can never be', () => {
  expect(behind('f0 or health > 0.5').changes).toEqual({});
  expect(behind('f0', 'not f0').changes).toEqual({});
});

test.each([
  [['f0 and f1 and not f2'], ['f0', 'f1']],
  [
    ['distance > 3 and distance < 4', 'mood == "angry"'],
    ['distance', 'mood'],
  ],
  [['distance * 2 > 30 and distance * 2 < 32'], ['distance']],
  [flags, flags],
  [[flags.join(' and ')], flags],
])('behind %j it changes %j', (tests, changed) => {
  const { changes, barred } = behind(...tests);
  expect(barred).toEqual([]);
  expect(Object.keys(changes).toSorted()).toEqual(changed.toSorted());
});
