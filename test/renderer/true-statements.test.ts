import { expect, test } from 'vitest';
import { describeChange } from '../../renderer/features/debugging/why/change.js';
import { plainText } from '../../renderer/features/debugging/why/phrase.js';
import { describeSenses } from '../../renderer/features/debugging/why/senses.js';
import { describeVerdict } from '../../renderer/features/debugging/why/verdict.js';
import { visitsOf } from '../../renderer/features/debugging/why/visits.js';
import { measureRun } from '../../runtime/design-time/batch/measure.js';
import { watchBreakpoints } from '../../runtime/design-time/recording/breakpoints.js';
import { historyOf } from '../../runtime/design-time/recording/npc-history.js';
import { npcTrace } from '../../runtime/design-time/recording/npc-trace.js';
import { HEADER } from '../support/brains.js';
import { playedBack } from '../support/runs.js';

const action = (id, name = id, more = {}) => ({ id, type: 'action', action: name, ...more });
const idle = { behaviour: 'idle' };

function projectWith(root, { npc, ...scene } = {}, more = {}) {
  return {
    ...HEADER,
    actions: { walk: {}, talk: {} },
    bindings: { actions: { walk: idle, talk: idle } },
    trees: { main: { root } },
    scenes: { s: { tickRate: 10, npcs: [{ id: 'npc', position: [0, 0], ...npc }], ...scene } },
    ...more,
  };
}
const play = (project, ticks, script = []) => playedBack({ project, scene: 's' }, script, ticks);
const senses = ({ world }) => describeSenses(npcTrace(world.npcs[0]), world.project).map(plainText);

test('a thrown noise is not called the player, and footsteps are', () => {
  const project = projectWith(action('walk'), { player: { position: [-3, 0] } });
  const script = [
    { tick: 1, input: { throwAt: [2, 2] } },
    { tick: 2, input: {} },
    { tick: 11, input: { move: [0, 1] } },
  ];
  expect(senses(play(project, 1, script))).toContain('It heard a thrown noise.');
  expect(senses(play(project, 6, script))).toContain('Heard a thrown noise 0.5 s ago.');
  expect(senses(play(project, 11, script))).toEqual(
    expect.arrayContaining(['It heard Player.', 'Heard Player (hostile) just now.']),
  );
});

test('a timed noise is heard in a scene without a player', () => {
  const events = [{ event: 'noise', tick: 2, position: [2, 2] }];
  expect(senses(play(projectWith(action('walk'), { events }), 2))).toEqual([
    'It heard a thrown noise.',
    'Heard a thrown noise just now.',
  ]);
});

test('between two looks, it does not say that no wall is between', () => {
  const project = projectWith(action('walk'), {
    npc: { sight: { interval: 5 } },
    player: { position: [3, 0] },
    walls: [{ shape: 'segment', from: [5, -3], to: [5, 3] }],
  });
  const script = [{ tick: 2, changes: [{ change: 'place', who: 'player', position: [7, 0] }] }];
  expect(senses(play(project, 2, script))).toEqual([
    'Player is out of view, but it has not looked since.',
  ]);
});

test('an option that is kept against a higher rank is not said to have won', () => {
  const options = [
    { id: 'rest', rank: 0, score: 0.9 },
    { id: 'flee', rank: 1, score: 0.4 },
  ];
  const project = { ...HEADER, decisions: { d: { options } } };
  const verdict = { decision: 'd', choice: 'rest', previous: 'rest', minScore: 0, options };
  expect(plainText(describeVerdict({ ...verdict, keptBy: 'minDuration' }, project))).toBe(
    'Rest is kept for its least duration, with 0.90.',
  );
});

test('a lane tells two nodes with one action apart', () => {
  const root = {
    id: 'root',
    type: 'selector',
    children: [
      { id: 'g', type: 'guard', when: 'time > 0.25', children: [action('home', 'walk')] },
      action('away', 'walk'),
    ],
  };
  const { stretches } = historyOf(play(projectWith(root), 5).frames, 'npc');
  expect(stretches.map(({ from, npc }) => [from, npc.action.id])).toEqual([
    [1, 'away'],
    [3, 'home'],
  ]);
});

test('many runs count the time of every action under a parallel', () => {
  const root = { id: 'both', type: 'parallel', children: [action('walk'), action('talk')] };
  const { npcs } = measureRun(projectWith(root), { scene: 's', ticks: 5, seed: 1, variant: null });
  expect(npcs.npc.shares).toEqual({ walk: 1, talk: 1 });
});

test('an option that goes to another record says so, and is a change of choice', () => {
  const friends = (ann, bob) => [
    { id: 'Ann', need: ann },
    { id: 'Bob', need: bob },
  ];
  const project = projectWith(
    {
      id: 'u',
      type: 'utility',
      decision: 'd',
      children: [action('walk', 'walk', { case: 'help' })],
    },
    {},
    {
      blackboard: {
        friends: { type: 'list', fields: { need: { type: 'number' } }, default: friends(0.9, 0.1) },
        friend: { type: 'ref' },
      },
      decisions: {
        d: {
          options: [
            { id: 'help', each: 'friends', into: 'friend', considerations: [{ input: 'it.need' }] },
          ],
        },
      },
    },
  );
  const change = { change: 'setKey', who: 'npc', key: 'friends', value: friends(0.1, 0.9) };
  const { npcs } = play(project, 3, [{ tick: 3, changes: [change] }]).world;
  const npc = npcTrace(npcs[0]);
  expect(describeChange(visitsOf(npc.steps), npc, project).map(plainText)).toEqual([
    'Walk was halted and began again: Help chose another of friends, Bob.',
  ]);
  expect(watchBreakpoints([{ on: 'choice' }])(npcs)).toBeDefined();
});
