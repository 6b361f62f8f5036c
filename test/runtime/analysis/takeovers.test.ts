import { expect, test } from 'vitest';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { pathToDecision, findTakeovers } from '../../../runtime/design-time/analysis/takeovers.js';
import { act, node, when } from '../../support/brains.js';
import { example } from '../../support/examples.js';

const combat = () => example('fighter').trees.main.root.children[0];
const flee = () => node('sequence', { id: 'flee' }, when('health <= 0.1'), act('patrol'));

const ask = (call) => node('condition', { call });

function takeovers(root, situation = {}, trees = {}) {
  const project = {
    ...example('fighter'),
    conditions: { sees: {}, alarmed: {} },
    trees: { main: { root }, ...trees },
  };
  fillIds(project);
  const approach = pathToDecision(project, 'combat');
  return (
    approach &&
    findTakeovers(approach, 'health', situation).map(
      ({ from, to, node: id }) => `${id} ${from} to ${to}`,
    )
  );
}

test.each([
  ['an earlier branch', node('selector', {}, flee(), combat()), ['flee 0 to 0.1']],
  ['no game condition, which may hold', node('sequence', {}, ask('sees'), combat()), []],
  [
    'what takes over whatever the game answers',
    node(
      'sequence',
      {},
      ask('sees'),
      node('selector', {}, node('sequence', {}, ask('alarmed'), act('patrol')), flee(), combat()),
    ),
    ['flee 0 to 0.1'],
  ],
  ['no later branch', node('selector', {}, combat(), flee()), []],
  ['no disabled branch', node('selector', {}, { ...flee(), disabled: true }, combat()), []],
  [
    'a guard above it',
    node('guard', { id: 'calm', when: 'health < 0.9' }, node('selector', {}, flee(), combat())),
    ['flee 0 to 0.1', 'calm 0.9 to 1'],
  ],
  [
    'a condition before it, but no step that only delays it',
    node('sequence', {}, act('patrol'), { ...when('health > 0.2'), id: 'fit' }, combat()),
    ['fit 0 to 0.2'],
  ],
  [
    'a branch inside a later state',
    node(
      'stateMachine',
      {},
      act('patrol', { case: 'a' }),
      node('selector', { case: 'b' }, flee(), combat()),
    ),
    ['flee 0 to 0.1'],
  ],
  ['nothing, where no tree asks it', act('patrol'), undefined],
])('what takes over from a decision: %s', (_, root, expected) =>
  expect(takeovers(root)).toEqual(expected),
);

test('it looks through subtrees, and at the other keys', () => {
  const hide = node('guard', { id: 'hide', when: 'inCover and health < 0.6' }, act('heal'));
  const at = (inCover) =>
    takeovers(
      node('selector', {}, hide, { type: 'subtree', tree: 'fight' }),
      { inCover },
      { fight: { root: combat() } },
    );
  expect([at(false), at(true)]).toEqual([[], ['hide 0 to 0.6']]);
});

test('a sliver is found, and each stretch names what runs there and the test at its ends', () => {
  const project = example('fighter');
  const sliver = node(
    'guard',
    { id: 'odd', when: 'health > 0.49999 and health < 0.5' },
    act('heal', { id: 'sip' }),
  );
  const fit = node('guard', { id: 'fit', when: 'health > 0.2' }, combat());
  const crawl = node('guard', { id: 'low', when: 'health < 0.1' }, act('heal', { id: 'crawl' }));
  project.trees.main.root = node(
    'selector',
    { id: 'top' },
    sliver,
    fit,
    crawl,
    act('patrol', { id: 'walk' }),
  );
  const found = findTakeovers(pathToDecision(project, 'combat'), 'health', {});
  expect(
    found.map(({ from, to, node: id, instead, edges }) => [
      from,
      to,
      id,
      instead,
      edges.map((each) => each.test.part.text),
    ]),
  ).toEqual([
    [0, 0.1, 'fit', ['crawl'], ['health < 0.1']],
    [0.1, 0.2, 'fit', ['walk'], ['health < 0.1', 'health > 0.2']],
    [0.49999, 0.5, 'odd', ['sip'], ['health > 0.49999', 'health < 0.5']],
  ]);
});

test('a draw that may let the decision be asked takes nothing over', () => {
  const draw = (other) => node('random', { id: 'dice' }, act('patrol'), other);
  const before = (branch) => takeovers(node('selector', {}, branch, combat()));
  expect([before(draw(when('false'))), before(draw(act('heal')))]).toEqual([[], ['dice 0 to 1']]);
});
