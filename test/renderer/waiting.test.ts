import { expect, test } from 'vitest';
import { lookOfAction } from '../../renderer/core/wording/npcs.js';
import { historyOf } from '../../runtime/design-time/recording/npc-history.js';
import { act, node } from '../support/brains.js';
import { playedBack } from '../support/runs.js';
import { grunts, squad } from '../support/squads.js';
import { explain } from '../support/why.js';

const project = squad(
  node(
    'sequence',
    {},
    act('attack'),
    node('wait', { seconds: 0.5 }),
    node('delay', { seconds: 0.5, label: 'Catch breath' }, act('circle')),
  ),
  { npcs: grunts(1) },
);
const played = (tick) => playedBack({ project, scene: 's' }, [], tick);

test('a Wait and a Delay are what an NPC does while no action runs', () => {
  const { stretches } = historyOf(played(20).frames, 'grunt1');
  expect(stretches.map(({ npc }) => lookOfAction(npc, project)?.title)).toEqual([
    'Attack',
    'Wait',
    'Catch breath',
    'Circle',
  ]);
});

test('Why says that it waits', () => {
  const at = (tick) => explain(played(tick).world);
  expect(at(4).change[0]).toBe('Attack ended, and it waits.');
  expect([6, 11].map((tick) => at(tick).doing)).toEqual(['It waits.', 'It waits at Catch breath.']);
});
