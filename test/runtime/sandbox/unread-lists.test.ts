import { expect, test } from 'vitest';
import { unreadLists } from '../../../runtime/design-time/sandbox/unread-lists.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { examplePath } from '../../support/examples.js';
import { joinedOnDisk } from '../../support/libraries.js';

const blackboard = {
  foes: { type: 'list' },
  quarry: { type: 'ref', of: 'foes' },
  beds: { type: 'list', shared: true },
};
const rest = { type: 'action', action: 'rest' };
const projectWith = (root, more = {}) => ({ blackboard, trees: { main: { root } }, ...more });

test('a list that only another tree reads is unread, unless it is shared', () => {
  const hunt = { root: { type: 'condition', expr: 'count(foes) > 0' } };
  const project = { blackboard, trees: { main: { root: rest }, hunt } };
  expect([...unreadLists(project, 'main')]).toEqual(['foes']);
});

test.each([
  ['a formula', projectWith({ type: 'condition', expr: 'count(foes)>0' })],
  ['its target', projectWith({ type: 'condition', expr: 'has(quarry)' })],
  ['an argument', projectWith({ ...rest, args: { at: { expr: 'quarry' } } })],
  [
    'a subtree that calls itself',
    {
      blackboard,
      trees: {
        main: { root: { type: 'subtree', tree: 'go on' } },
        'go on': { root: { type: 'subtree', tree: 'go on', bind: { whom: 'foes' } } },
      },
    },
  ],
  [
    'a decision',
    projectWith(
      { type: 'utility', decision: 'pick' },
      { decisions: { pick: { options: [{ id: 'one', each: 'foes' }] } } },
    ),
  ],
  [
    "an action's binding",
    projectWith(rest, { bindings: { actions: { rest: { behaviour: 'goTo', target: 'quarry' } } } }),
  ],
  [
    "a key's binding",
    projectWith(rest, {
      bindings: { keys: { fear: { fact: 'drift', perSecond: { expr: 'count(foes)' } } } },
    }),
  ],
])('a list is read through %s', (_, project) => {
  expect([...unreadLists(project, 'main')]).toEqual([]);
});

test.each(['ambush', 'village', 'fighter'])(
  'the %s plays the same without them',
  { tags: 'broad' },
  async (name) => {
    const { project } = await joinedOnDisk(examplePath(name));
    const [scene] = Object.keys(project.scenes);
    const play = (skipsUnreadLists) => {
      const world = new World(project, scene, { seed: 3, skipsUnreadLists });
      return Array.from({ length: 600 }, () => {
        world.step();
        return world.stage.bodies.map(({ position, health, log }) => [
          ...position,
          health,
          log?.actionName,
        ]);
      });
    };
    expect(play(true)).toEqual(play(false));
  },
);

test('in the Ambush, only the archer is given points', async () => {
  const { project } = await joinedOnDisk(examplePath('ambush'));
  const world = new World(project, 'clearing', { skipsUnreadLists: true });
  for (let tick = 0; tick < 200; tick++) world.step();
  const given = world.npcs.filter((npc) => npc.getKey('points').length > 0);
  expect(given.map(({ id }) => id)).toEqual(['archer']);
});
