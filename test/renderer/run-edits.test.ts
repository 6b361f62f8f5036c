import { expect, test } from 'vitest';
import { Run } from '../../renderer/core/session/run.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { finished, playedBack } from '../support/runs.js';

const project = example('fighter');
const scene = 'duel';
const slowed = edited(project, ({ scenes }) => (scenes.duel.npcs[0].speed = 0.1));

function runAt(tick, lastTick = 16) {
  const run = new Run(playedBack({ project, scene }, [], lastTick), { project });
  run.seek(tick);
  return run;
}

test.each([
  ["a node's note", ({ trees }) => (trees.main.root.note = 'x')],
  ["a node's title", ({ trees }) => (trees.main.root.label = 'x')],
  ["a tree's note", ({ trees }) => (trees.main.note = 'x')],
  ["a key's note", ({ blackboard }) => (blackboard.health.note = 'x')],
  ["an action's note", ({ actions }) => (actions.attack.note = 'x')],
  ["a decision's note", ({ decisions }) => (decisions.combat.note = 'x')],
  ["an option's title", ({ decisions }) => (decisions.combat.options[0].label = 'x')],
  ["the scene's note", ({ scenes }) => (scenes.duel.note = 'x')],
  ['another scene', ({ scenes }) => (scenes.other = { seed: 4 })],
  ['another variant', ({ variants }) => (variants.coward = {})],
  ['a tree that nobody runs', ({ trees }) => (trees.spare = { root: { type: 'wait' } })],
  ['a decision that nobody asks', ({ decisions }) => (decisions.spare = {})],
  ['an action that nobody does', ({ actions }) => (actions.spare = {})],
  ['a comment', (draft) => (draft.editor = { canvases: { main: { notes: [] } } })],
  ['the checks', (draft) => delete draft.checks],
])('an edit of %s at a past tick leaves the later ticks', (_, change) => {
  const run = runAt(4);
  run.follow({ project: edited(project, change) });
  run.tick({});
  expect([run.recorder.tick, run.recorder.lastTick, run.isOutdated]).toEqual([5, 16, false]);
});

test.each([
  ['a key named note', ({ blackboard }) => (blackboard.note = { type: 'number' })],
  ['a disabled node', ({ trees }) => (trees.main.root.children[0].disabled = true)],
  ['a binding', ({ bindings }) => (bindings.actions.attack.damage = 1)],
  ["the NPC's variant", ({ scenes }) => (scenes.duel.npcs[0].variant = 'coward')],
])('%s may change the run', (_, change) => {
  const run = runAt(4);
  run.follow({ project: edited(project, change) });
  expect(run.isOutdated).toBe(true);
});

test('a new title shows in the ticks that are played after it', () => {
  const run = runAt(16);
  run.follow({ project: edited(project, ({ trees }) => (trees.main.root.label = 'Top')) });
  run.tick({});
  expect([run.world.npcs[0].log.steps[0].node.definition.label, run.isOutdated]).toEqual([
    'Top',
    false,
  ]);
});

test('a run that was played with an edit can be replayed once that is undone', () => {
  const run = runAt(16);
  run.follow({ project: slowed });
  run.follow({ project });
  expect(run.isOutdated).toBe(false);
  run.follow({ project: slowed });
  run.tick({});
  run.follow({ project });
  expect(run.isOutdated).toBe(true);
  finished(run.replay());
  expect([run.ghost.differences[0].tick, run.isOutdated]).toEqual([17, false]);
});

test('an edit that is undone at a tick before a live edit leaves the later ticks', () => {
  const run = runAt(16);
  run.follow({ project: slowed });
  run.tick({});
  run.seek(4);
  run.follow({ project: edited(slowed, ({ decisions }) => (decisions.combat.inertia = 0.9)) });
  run.follow({ project: slowed });
  run.tick({});
  expect(run.recorder.lastTick).toBe(17);
});

test('steering a player who is down drops no ticks', () => {
  const script = [{ tick: 1, changes: [{ change: 'setHealth', who: 'player', health: 0 }] }];
  const run = new Run(playedBack({ project, scene }, script, 16), { project });
  run.seek(4);
  run.tick({ move: [1, 0] });
  expect(run.recorder.lastTick).toBe(16);
});

test('before the first tick, an edit of the scene keeps what was set by hand', () => {
  const run = runAt(0, 0);
  run.intervene({ change: 'setHealth', who: 'player', health: 40 });
  run.follow({ project: edited(project, ({ scenes }) => (scenes.duel.walls = [])) });
  expect(run.world.player.health).toBe(40);
  run.follow({ project: edited(project, ({ scenes }) => (scenes.duel.player.health = 70)) });
  expect(run.world.player.health).toBe(70);
});
