import { expect, test } from 'vitest';
import { marksOf } from '../../renderer/features/debugging/timeline/marks.js';
import { watchBreakpoints } from '../../runtime/design-time/recording/breakpoints.js';
import { historyOf } from '../../runtime/design-time/recording/npc-history.js';
import { act, node, scoring, when } from '../support/brains.js';
import { playedBack } from '../support/runs.js';
import { grunts, squad, takingTurns } from '../support/squads.js';
import { explain } from '../support/why.js';

const played = (project, tick, script = []) => playedBack({ project, scene: 's' }, script, tick);
const at = (project, tick, index = 0, script = []) =>
  explain(played(project, tick, script).world, index);
const orCircle = (...first) => node('selector', {}, ...first, act('circle', { id: 'circling' }));
const ALONE = { npcs: grunts(1) };

test.each([
  [1, 'the only attack place is held, by Grunt 1'],
  [2, 'both attack places are held, by Grunt 1 and Grunt 2'],
  [3, 'all 3 attack places are held, by Grunt 1, Grunt 2 and Grunt 3'],
  [0, 'there are no attack places'],
  [{ expr: '1 + 1' }, 'both attack places are held, by Grunt 1 and Grunt 2'],
])('a claim for %j at a time names those who hold it', (max, reason) => {
  const why = at(squad(takingTurns({ max }), { npcs: grunts(4) }), 1, 3);
  expect(why.passedOver).toEqual([`Claim: ${reason}.`]);
  expect(why.whyNot('attacking')).toBe(`It was not tried, because Claim failed, as ${reason}.`);
});

test('a place that comes free, and one for each record', () => {
  expect(at(squad(takingTurns()), 3, 1).change).toEqual([
    'Circle became Attack.',
    'Attack interrupted Circle: it took the only attack place.',
  ]);
  const perFoe = squad(takingTurns({ per: 'foe' }), {
    blackboard: { foe: { type: 'ref' } },
    npcs: grunts(3, (index) => index < 2 && { values: { foe: 'ogre' } }),
  });
  expect([1, 2].map((index) => at(perFoe, 1, index).passedOver)).toEqual([
    ['Claim: the only attack place of Ogre is held, by Grunt 1.'],
    ['Claim: foe is unset, so there is no attack place to take.'],
  ]);
});

const HIT = { blackboard: { hit: { type: 'event' } } };
const onHit = (more = {}) =>
  node('on', { id: 'on', label: 'On hit', event: 'hit', ...more }, act('stagger'));
const sending = (...ticks) =>
  ticks.map((tick) => ({ tick, changes: [{ change: 'send', who: 'grunt1', key: 'hit' }] }));
const STRUCK = squad(orCircle(onHit()), {
  ...HIT,
  keys: { hit: { fact: 'wasHit' } },
  scene: { player: { position: [1, 0] }, events: [{ tick: 2, event: 'strike' }] },
});

test('an event that has not come, comes with a hit, and has been answered', () => {
  expect(at(STRUCK, 1).passedOver).toEqual(['On hit: hit has not come.']);
  expect(at(STRUCK, 2).change).toEqual([
    'Player hit it, so Circle became Stagger.',
    'Stagger interrupted Circle: hit came just now, as Player hit it.',
  ]);
  expect(at(STRUCK, 5).passedOver).toEqual([
    'On hit: hit came 0.3 s ago, as Player hit it, and has been answered.',
  ]);
});

test('an event says who sent it, and why it came too early', () => {
  const late = (more) =>
    squad(node('sequence', {}, node('wait', { seconds: 0.4 }), onHit(more)), { ...HIT, ...ALONE });
  expect(
    [{}, { within: 0.2 }, { within: 1 }].map((more) =>
      at(late(more), 5, 0, sending(2)).whyNot('on'),
    ),
  ).toEqual([
    'It was tried and failed: hit came 0.3 s ago, from you, but counts only on the tick that it comes.',
    'It was tried and failed: hit came 0.3 s ago, from you, but counts only for 0.2 s.',
    'It is running: hit came 0.3 s ago, from you.',
  ]);
  const warned = squad(orCircle(onHit()), {
    ...HIT,
    npcs: grunts(2, (index) => index === 1 && { tree: 'crier' }),
    trees: { crier: { root: node('send', { event: 'hit', to: 'group' }) } },
  });
  expect([at(warned, 1, 1).alongTheWay, at(warned, 2).alongTheWay]).toEqual([
    ['It sent hit to the rest of its team.'],
    ['hit came, from Grunt 2.'],
  ]);
  expect(at(squad(onHit({ again: 'restart' }), HIT), 2, 0, sending(1, 2)).change).toEqual([
    'Stagger was halted and began again: hit came just now, from you.',
  ]);
});

const fighting = (cover, more = {}) =>
  squad(
    node(
      'utility',
      { decision: 'fight', ...more },
      node('sequence', { id: 'cover', case: 'takeCover' }, cover),
      act('circle', { case: 'attack' }),
    ),
    {
      ...ALONE,
      blackboard: { fear: { type: 'number', default: 0.9 }, ...HIT.blackboard },
      decisions: {
        fight: {
          params: { courage: { type: 'number', default: 0.1 } },
          options: [
            scoring('takeCover', 'fear', { when: 'since(hit) > 2' }),
            scoring('attack', 'courage'),
          ],
        },
      },
    },
  );

test('a failed option, and the parameters as its node binds them', () => {
  const project = fighting(act('hide'), { bind: { courage: 0.5 } });
  expect(at(project, 1).verdicts).toEqual(['Take cover failed just now, so Attack runs.']);
  const why = at(project, 5);
  expect(why).toMatchObject({
    verdicts: ['Take cover failed 0.4 s ago, so Attack runs.'],
    readings: ['Here courage is 0.50 and since(hit) is never.'],
  });
  expect(why.whyNot('cover')).toBe('It was not tried, because it failed 0.4 s ago.');
  const { verdict } = played(project, 5).world.npcs[0].log.steps.find(
    ({ kind }) => kind === 'decide',
  );
  expect(verdict.options[1]).toMatchObject({ score: 0.5, total: 0.5, curves: [{ raw: 0.5 }] });
  expect(at(project, 20, 0, sending(12)).whyNot('cover')).toBe(
    'It was not tried, because it failed 0.9 s ago.',
  );
  expect(at(project, 2, 0, sending(1)).whyNot('cover')).toBe(
    'It was not tried, because since(hit) > 2 is false (since(hit) is 0.10).',
  );
});

test('while an option sits out, it still says why it failed', () => {
  const project = fighting(node('claim', { name: 'cover' }, act('attack')));
  project.scenes.s.npcs = grunts(2);
  expect(at(project, 2, 1).failures).toEqual([
    'Why Take cover failed: the only cover place is held, by Grunt 1.',
  ]);
});

test('an option whose own action fails under a claim is not named twice', () => {
  const project = fighting(node('claim', { name: 'cover' }, act('hide', { label: 'Take cover' })));
  const [reason] = at(project, 2).failures;
  expect(reason).toMatch(/^Why Take cover failed: \w/);
  expect(reason.match(/Take cover/g)).toHaveLength(1);
});

test('a retry that fails at once is no change of mind', () => {
  const { world } = played(fighting(when('fear < 0')), 11);
  expect(world.npcs[0].log.steps.filter(({ kind }) => kind === 'decide')).toHaveLength(2);
  expect(explain(world)).toMatchObject({
    change: [],
    verdicts: ['Take cover failed just now, so Attack runs.'],
  });
  expect(watchBreakpoints([{ on: 'choice' }])(world.npcs)).toBeUndefined();
});

test.each([
  ['target.health < 0.5', 'target.health < 0.5 is false (target.health is 0.80)'],
  ['other.health > 0', 'other.health > 0 is false (other is unset, other.health is 0)'],
  ["claims( 'attack' ) > 1", 'claims( \'attack\' ) > 1 is false (claims("attack") is 0)'],
  [
    'sinceAction("circle") > 1e9',
    'sinceAction("circle") > 1e9 is false (sinceAction("circle") is never)',
  ],
  [
    'count(foes, it.health<0.5) > 1',
    'count(foes, it.health<0.5) > 1 is false (count(foes, it.health < 0.5) is 1)',
  ],
])('%s is given with its values', (formula, reason) => {
  const foes = [
    { id: 'a', health: 0.1 },
    { id: 'b', health: 0.8 },
  ];
  const project = squad(orCircle(when(formula)), {
    blackboard: {
      health: { type: 'number' },
      foes: { type: 'list', fields: { health: { type: 'number' } } },
      target: { type: 'ref', of: 'foes' },
      other: { type: 'ref', of: 'foes' },
    },
    npcs: grunts(1, () => ({ values: { foes, target: 'b' } })),
  });
  expect(at(project, 1).passedOver).toEqual([`Condition: ${reason}.`]);
});

const PATIENT = {
  ...ALONE,
  blackboard: {
    patience: { type: 'number', default: 2 },
    busy: { type: 'boolean', default: true },
  },
};

test('limits, delays and numbers from formulas', () => {
  const why = (first, tick) => at(squad(orCircle(first), PATIENT), tick);
  const patience = { expr: 'patience' };
  expect(why(node('limit', { count: patience }, act('stagger')), 5).passedOver).toEqual([
    'Limit: Stagger has run 2 times, and may not run again: its limit is patience (patience is 2).',
  ]);
  const delayed = node(
    'delay',
    { seconds: { expr: 'patience / 4' } },
    act('attack', { id: 'late' }),
  );
  expect([1, 3].flatMap((tick) => why(delayed, tick).alongTheWay)).toEqual([
    'Delay has 0.5 s left of 0.5 s, from patience / 4 (patience is 2).',
    'Delay has 0.3 s left of 0.5 s, from patience / 4.',
  ]);
  expect(why(delayed, 3).whyNot('late')).toBe('It was not tried, because Delay waits 0.3 s more.');
  expect(
    why(node('timeout', { seconds: { expr: 'patience / 10' } }, act('attack')), 3).passedOver,
  ).toEqual(['Timeout: its 0.2 s ran out, from patience / 10.']);
  expect(why(node('cooldown', { seconds: patience }, act('stagger')), 7).passedOver).toEqual([
    'Cooldown: Stagger is in its cooldown for 1.5 s more.',
  ]);
  expect(why(node('repeat', { count: patience }, act('stagger')), 3).alongTheWay).toEqual([
    'Repeat has done 1 of 2, from patience.',
  ]);
});

test('a shuffled order is given as it was drawn', () => {
  const steps = [act('attack', { id: 'last', weight: 0 }), act('stagger', { id: 'first' })];
  const project = squad(node('sequence', { label: 'Mix', order: 'shuffled' }, ...steps), ALONE);
  expect(at(project, 1).alongTheWay).toEqual(['Mix drew the order Stagger, Attack.']);
  expect(at(project, 1).whyNot('last')).toBe(
    'It was not tried, because Stagger was drawn before it and is still running.',
  );
  expect([3, 4].map((tick) => at(project, tick).whyNot('first'))).toEqual(
    Array(2).fill(
      'It was not tried, because it had its turn earlier, and Mix has gone on to Attack.',
    ),
  );
});

test('a cleanup says what it wrote, and why', () => {
  const tidy = node(
    'cleanup',
    { label: 'Tidy', values: { busy: false, patience: 'patience + 1' } },
    act('attack'),
  );
  const project = squad(orCircle(onHit(), tidy), {
    ...ALONE,
    blackboard: { ...PATIENT.blackboard, ...HIT.blackboard },
  });
  expect(at(project, 3).alongTheWay).toEqual([
    'Tidy set busy to no and patience to 3, as its child finished.',
  ]);
  expect(at(project, 2, 0, sending(2)).alongTheWay).toContain(
    'Tidy set busy to no and patience to 3, as its child was halted.',
  );
});

test('the timeline marks events and claims, and a crowded mark keeps all of its own tick', () => {
  const project = {
    ...STRUCK,
    ...squad(orCircle(onHit(), takingTurns()), HIT),
    scenes: STRUCK.scenes,
    bindings: STRUCK.bindings,
  };
  const { events } = historyOf(played(project, 4, sending(4)).frames, 'grunt1');
  const marks = marksOf(events, 1).sort((a, b) => a.tick - b.tick);
  expect(marks.map(({ kind, title }) => [kind, title])).toEqual([
    ['noticed', 'Tick 1: It noticed Player\nIt took its attack place'],
    ['hit', 'Tick 2: Player hit it\nIt gave back its attack place\nhit came, as Player hit it'],
    ['arrived', 'Tick 4: hit came, from you'],
  ]);
});
