import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { HEADER } from '../../support/brains.js';

const use = (tree, bind) => ({
  type: 'subtree',
  tree,
  bind: Object.fromEntries(Object.entries(bind).map(([name, expr]) => [name, { expr }])),
});

test('a target that is chosen by a formula is current when another formula reads its field', () => {
  const agent = loadBrain({
    ...HEADER,
    blackboard: {
      n: { type: 'number' },
      found: { type: 'number' },
      foes: { type: 'list', fields: { health: { type: 'number' } } },
      first: { type: 'ref', default: 'a' },
      second: { type: 'ref', default: 'b' },
    },
    trees: {
      main: { root: use('choose', { isFar: 'n > 0' }) },
      choose: {
        params: { isFar: { type: 'boolean' } },
        root: use('aim', { foe: 'if(isFar, first, second)' }),
      },
      aim: {
        params: { foe: { type: 'ref', of: 'foes' } },
        root: use('note', { health: 'foe.health' }),
      },
      note: {
        params: { health: { type: 'number' } },
        root: { type: 'set', values: { found: 'health' } },
      },
    },
  }).createAgent();
  agent.set('foes', [
    { id: 'a', health: 1 },
    { id: 'b', health: 2 },
  ]);
  expect([1, 0].map((n) => (agent.set('n', n), agent.tick(1), agent.get('found')))).toEqual([1, 2]);
});

test('a target does not follow a record that the game uses again for another', () => {
  const agent = loadBrain({
    ...HEADER,
    blackboard: { foes: { type: 'list' }, target: { type: 'ref', of: 'foes' } },
  }).createAgent();
  const pool = [{ id: 'a' }, { id: 'b' }];
  agent.set('foes', pool);
  agent.set('target', pool[0]);
  [pool[0].id, pool[1].id] = ['b', 'a'];
  expect(agent.get('target')).toBe(pool[1]);
});
