import { describe, expect, test } from 'vitest';
import { derive } from '../../renderer/core/document/derived.js';
import { dissolveRefusal, wrapNodes } from '../../renderer/core/edits/reshape.js';
import { inlineRefusal, inlineSubtree } from '../../renderer/core/edits/subtrees.js';
import { deleteNode, placeOf } from '../../renderer/core/edits/tree.js';
import { describeLosses } from '../../renderer/core/losses/wording.js';
import { cardText } from '../../renderer/core/wording/nodes.js';
import { cardModel } from '../../renderer/features/trees/view/card-model.js';
import { diffProjects } from '../../schemas/diff/index.js';
import { takeSide } from '../../schemas/merge/settle.js';
import { listNumbers } from '../../schemas/numbers/rows.js';
import { act, node, when } from '../support/brains.js';
import { edited, errorsOf, outline } from '../support/edits.js';
import { mergeOf, nodeIn, reopened } from '../support/merges.js';
import { playedBack } from '../support/runs.js';
import { grunts, squad } from '../support/squads.js';
import { explain } from '../support/why.js';

const [attack, circle, stagger, hide] = ['attack', 'circle', 'stagger', 'hide'].map((name) =>
  act(name, { id: name }),
);
const early = { ...when('time < 0.15'), id: 'early' };
const never = { ...when('n > 1'), id: 'never' };
const ifElse = (fields, ...children) => node('if', { id: 'if', ...fields }, ...children);
const projectOf = (root, more = {}) =>
  squad(root, { npcs: grunts(1), blackboard: { n: { type: 'number' } }, ...more });
const at = (root, tick) =>
  explain(playedBack({ project: projectOf(root), scene: 's' }, [], tick).world);

describe('Why', () => {
  const NOT_TRIED = 'It was not tried, because';
  const LATE = 'time < 0.15 is false (time is 0.20)';

  test("names the test behind an If's branch, and behind each that it did not take", () => {
    const root = ifElse({}, early, attack, never, stagger, circle);
    const [first, second] = [at(root, 1), at(root, 2)];
    expect(first.whyNot('circle')).toBe(
      `${NOT_TRIED} If chose Attack: time < 0.15 is true (time is 0.10).`,
    );
    expect(second.change).toEqual([
      'Attack became Circle.',
      `Circle interrupted Attack: ${LATE}, and n > 1 is false (n is 0).`,
    ]);
    expect(second.whyNot('attack')).toBe(`${NOT_TRIED} ${LATE}.`);
  });

  test('says that an If stays, waits for a test, or failed with its branch', () => {
    expect(at(ifElse({ mode: 'memory' }, early, attack, circle), 2).whyNot('circle')).toBe(
      `${NOT_TRIED} If went on to Attack on an earlier tick, and does not test again.`,
    );
    expect(at(ifElse({}, attack, circle), 1).whyNot('circle')).toBe(
      `${NOT_TRIED} If is waiting for the test Attack.`,
    );
    expect(at(ifElse({}, never, attack, hide), 1).whyNot('if')).toMatch(
      /^It was tried and failed: Hide failed/,
    );
    expect(
      at(ifElse({}, { ...early, disabled: true }, attack, hide), 1).whyNot('attack'),
    ).toContain('disabled together');
  });

  test('does not say that the test of a guard with memory still holds', () => {
    const root = node('guard', { id: 'guard', when: early.when, mode: 'memory' }, attack);
    expect(at(root, 2).whyNot('guard')).toBe('It is running: time < 0.15 was true as it started.');
  });

  test('does not say that a guard or a limit failed when it skipped its child', () => {
    const steps = (first) => node('sequence', { mode: 'restart' }, first, circle);
    const guarded = at(steps(node('guard', { when: early.when, otherwise: 'success' }, attack)), 2);
    expect(guarded.whyNot('attack')).toBe(`${NOT_TRIED} Guard skipped it, as ${LATE}.`);
    expect(guarded.change.at(-1)).toBe(`Circle interrupted Attack: ${LATE}.`);
    const limit = node('limit', { count: 1, counts: 'successes', otherwise: 'last' }, stagger);
    expect(at(steps(limit), 4).passedOver).toEqual([
      'Limit skipped its child: Stagger has succeeded once, and may not run again.',
    ]);
  });

  test.each([
    [
      node('sequence', { label: 'Job', resume: 'always' }, stagger, hide),
      3,
      'stagger',
      'it had its turn in an earlier run, and Job resumed after it',
    ],
    [
      node('parallel', { decide: 'eachChild' }, hide, attack),
      1,
      'attack',
      'Parallel had its result before it came to it',
    ],
    [
      node('chance', { probability: 0 }, attack),
      1,
      'attack',
      'Chance failed, as the draw went against it',
    ],
    [
      node('chance', { probability: { expr: 'n' } }, attack),
      1,
      'attack',
      'Chance failed, as the draw went against it, with a probability from n (n is 0)',
    ],
  ])('explains a skipped child of a $type', (root, tick, id, reason) => {
    expect(at(root, tick).whyNot(id)).toBe(`${NOT_TRIED} ${reason}.`);
  });
});

describe('editing an If', () => {
  const project = reopened(projectOf(ifElse({}, early, attack, never, stagger, circle)));

  test('its children show their roles, and a disabled one dims its partner', () => {
    const derived = derive(edited(project, (draft) => (nodeIn(draft, 'never').disabled = true)));
    const cards = [...derived.nodes.values()]
      .slice(1)
      .map((each) => cardModel(each, derived, false));
    expect(cards.map(({ order, isDimmed }) => `${order}${isDimmed ? ' (off)' : ''}`)).toEqual([
      'if',
      'then',
      'else if (off)',
      'then (off)',
      'else',
    ]);
  });

  test('deleting a child asks first if another would change its role, which a diff says too', () => {
    const without = (...ids) =>
      edited(project, (draft) => ids.forEach((id) => deleteNode(draft, id)));
    const lossesOf = (...ids) =>
      describeLosses(
        derive(project),
        without(...ids),
        ids.map((id) => placeOf(project, id).path),
      );
    expect(lossesOf('stagger')).toEqual(['Circle would change from "else" to "then"']);
    expect([lossesOf('circle'), lossesOf('early', 'attack')]).toEqual([[], []]);
    expect(diffProjects(project, without('stagger')).map(({ text }) => text)).toContain(
      'main: moved action "circle", now as the "then" of if',
    );
  });

  test('a wrapped action becomes its branch, and two nodes cannot take the place of one', () => {
    const wrapped = edited(project, (draft) => wrapNodes(draft, ['circle'], 'if'));
    const inner = placeOf(wrapped, 'circle').parent;
    expect(inner.node.children.map(({ type }) => type)).toEqual(['condition', 'action']);
    expect(dissolveRefusal(inner)).toContain('room for one');
  });

  test('a merge joins new pairs, and asks about two elses', () => {
    const base = reopened(projectOf(ifElse({}, early, attack)));
    const adding =
      (...nodes) =>
      (draft) =>
        nodeIn(draft, 'if').children.push(...nodes);
    const pairs = mergeOf(base, adding(never, stagger), adding({ ...never, id: 'too' }, hide));
    expect([pairs.conflicts, outline(nodeIn(pairs, 'if'))]).toEqual([
      undefined,
      'if(early attack never stagger too hide)',
    ]);
    const elses = mergeOf(base, adding(circle), adding(hide));
    expect(elses.conflicts).toHaveLength(1);
    expect(['ours', 'theirs'].map((side) => outline(nodeIn(takeSide(elses, side), 'if')))).toEqual([
      'if(early attack circle)',
      'if(early attack hide)',
    ]);
  });
});

test('a parameter that a subtree remembers is inlined as a key that starts with its value', () => {
  const part = {
    params: { tally: { type: 'number' } },
    root: { type: 'set', values: { tally: 'tally + 1' } },
  };
  const use = { id: 'use', type: 'subtree', tree: 'part', bind: { tally: 5 }, memory: true };
  const project = projectOf(use, { trees: { part }, main: 'main' });
  expect(inlineRefusal(project, placeOf(project, 'use'))).toBeUndefined();
  const inlined = edited(project, (draft) => inlineSubtree(draft, 'use'));
  expect([inlined.blackboard.tally2, errorsOf(inlined)]).toEqual([
    { type: 'number', default: 5 },
    [],
  ]);
});

test("a chance's probability is a row of the numbers", () => {
  const project = projectOf(node('chance', { id: 'luck', probability: 0.3 }, attack));
  expect(listNumbers(project).map(({ name }) => name)).toContain('node.chance#luck.probability');
});

test.each([
  [{ type: 'chance', probability: 0.07 }, 'Chance / 7% of the time'],
  [{ type: 'guard', when: 'seen', mode: 'memory' }, 'Guard at start / seen'],
  [
    { type: 'guard', when: 'seen', otherwise: 'success', label: 'Look' },
    'Look / guard or skip: seen',
  ],
  [{ type: 'limit', count: 3, counts: 'failures' }, 'Limit / only 3 failures'],
  [{ type: 'limit', count: 1, otherwise: 'success' }, 'Limit, then skip / only once'],
  [{ type: 'subtree', tree: 'part', memory: true, bind: { n: 2 } }, 'Part / remembers: n 2'],
])('the card of %j says "%s"', (each, text) =>
  expect(Object.values(cardText(each)).join(' / ')).toBe(text),
);
