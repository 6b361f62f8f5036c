import { describe, expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { lint } from '../../../runtime/design-time/analysis/lint/index.js';
import { findTakeovers, pathToDecision } from '../../../runtime/design-time/analysis/takeovers.js';
import { findPicks } from '../../../runtime/design-time/analysis/tree-picks.js';
import { treeStudy } from '../../../runtime/design-time/analysis/tree-study.js';
import { act, HEADER, node, when } from '../../support/brains.js';

const [a, b, c] = ['a', 'b', 'c'].map((name) => act(name, { id: name }));
const low = { ...when('x < 0.3'), id: 'low' };
const high = { ...when('x > 0.8'), id: 'high' };
const wait = { type: 'wait', seconds: 1 };
const set = { type: 'set', values: { x: 0.5 } };

function projectOf(root) {
  const project = JSON.parse(
    JSON.stringify({
      ...HEADER,
      blackboard: { x: { type: 'number', min: 0, max: 1 }, hit: { type: 'event' } },
      actions: { a: {}, b: {}, c: {} },
      decisions: { pick: { options: [{ id: 'c' }] } },
      trees: { main: { root } },
    }),
  );
  fillIds(project);
  return project;
}

describe('warnings', () => {
  const sequence = (fields, ...children) => node('sequence', fields, ...children);
  const skipping = (child) => node('guard', { when: 'x < 0.3', otherwise: 'success' }, child);
  const forEver = node('repeat', { ignoreFailure: true }, a);
  const claim = node('claim', { name: 'bed' }, forEver);
  // prettier-ignore
  test.each([
    ['a plain If', node('if', {}, low, a, high, b, c), []],
    ['a test that never fails', node('if', {}, set, a, b), ['2: This is never reached, because its If tests child 1, which never fails.']],
    ['a test that never succeeds', node('if', {}, node('fail', {}, low), a, b), [/^1: .* never succeeds/]],
    ['an If that never fails', node('selector', {}, node('if', {}, low, wait, wait), a), [/^1: .* never fails/]],
    ['an If without an else', node('selector', {}, node('if', {}, low, wait), a), []],
    ['the partner of a disabled node', node('if', {}, when('x > 5'), { ...a, disabled: true }, b), []],
    ['a wait as a test', node('if', {}, node('delay', { seconds: 1 }, low), a), [/starts again/]],
    ['the same, with memory', node('if', { mode: 'memory' }, node('delay', { seconds: 1 }, low), a), []],
    ['an event as a test', node('if', {}, when('hit'), a), [/^0: "hit" is true for one tick/]],
    ['the same, with memory', node('if', { mode: 'memory' }, when('hit'), a), []],
    ['an event in a guard with memory', node('guard', { when: 'hit', mode: 'memory' }, a), []],
    ['a chance of 0', node('chance', { probability: 0 }, a), [/its probability is 0/]],
    ['a step after a guard that may succeed', sequence({}, skipping(forEver), b), []],
    ['a branch after one that cannot fail', node('selector', {}, skipping(wait), b), [/never fails/]],
    ['a step after a limit that succeeds', sequence({}, node('limit', { count: 1, otherwise: 'success' }, node('fail', {}, a)), b), []],
    ['a claim that an If may halt', node('if', {}, low, claim), []],
    ['a claim that a guard with memory never halts', node('guard', { when: 'x < 0.3', mode: 'memory' }, claim), [/nothing halts it/]],
  ])('%s', (_, root, expected) => {
    const found = lint(projectOf(root)).map(
      ({ path, message }) => `${path.filter(Number.isInteger).join('.')}: ${message}`,
    );
    expect(found).toEqual(expected.map((each) => expect.stringMatching(each)));
  });

  test.each([
    node('guard', { when: 'hit', otherwise: 'success' }, a),
    sequence({ resume: 'always' }, when('hit'), a, b),
  ])('an On event node is not offered where it would drop a setting: $type', (root) => {
    expect(lint(projectOf(root)).map(({ quickFix }) => quickFix)).toEqual([undefined]);
  });
});

describe("a tree's chart", () => {
  const chance = node('selector', {}, node('chance', { id: 'luck', probability: 0.5 }, a), b);
  const limited = (otherwise) =>
    node('if', {}, node('limit', { id: 'few', count: 1, otherwise }, a), b, c);
  test.each([
    ['an If', node('if', {}, low, a, high, b, c), {}, 'a c b'],
    ['a disabled branch', node('if', {}, low, { ...a, disabled: true }, high, b, c), {}, 'c b'],
    ['a chance', chance, {}, '?luck'],
    ['one that comes up', chance, { children: { luck: 'success' } }, 'a'],
    ['one that misses', chance, { children: { luck: 'failure' } }, 'b'],
    ['a spent limit that succeeds', limited('success'), { elapsed: { few: true } }, 'b'],
    ['one that repeats a success', limited('last'), { children: { few: 'success' } }, 'b'],
    ['one that repeats a failure', limited('last'), { children: { few: 'failure' } }, 'c'],
  ])('of %s', (_, root, supposed, expected) => {
    const { regions } = findPicks(treeStudy(projectOf(root), 'main').brain, 'x', {}, supposed);
    const names = regions.map(({ running, unknown }) => (unknown ? `?${unknown}` : running[0].id));
    expect(names.join(' ')).toBe(expected);
  });
});

describe('hatching', () => {
  const decide = node('utility', { decision: 'pick' }, { ...c, case: 'c' });
  const guard = (fields) => node('guard', { id: 'calm', when: 'x < 0.3', ...fields }, decide);
  // prettier-ignore
  test.each([
    ['an earlier branch', node('if', {}, low, a, decide), ['a 0-0.3 a']],
    ['its own test', node('if', {}, low, a, high, decide, b), ['a 0-0.3 a', 'high 0.3-0.8 b']],
    ['no disabled pair', node('if', {}, low, { ...a, disabled: true }, decide), []],
    ['no If that stays with its branch', node('if', { mode: 'memory' }, low, decide, a), []],
    ['no test that takes time', node('if', {}, a, decide), []],
    ['a guard that succeeds', node('sequence', {}, guard({ otherwise: 'success' }), a), ['calm 0.3-1 ']],
    ['no guard that tests once', guard({ mode: 'memory' }), []],
    ['no chance above it', node('chance', { probability: 0.001 }, decide), []],
    ['no chance before it', node('selector', {}, node('chance', { probability: 0.999 }, a), decide), []],
    ['no limit that will succeed', node('sequence', {}, node('limit', { count: 1, otherwise: 'success' }, low), decide), []],
  ])('names %s', (_, root, expected) => {
    const found = findTakeovers(pathToDecision(projectOf(root), 'pick'), 'x', {});
    expect(found.map(({ node: id, from, to, instead }) => `${id} ${from}-${to} ${instead.join()}`)).toEqual(expected);
  });
});
