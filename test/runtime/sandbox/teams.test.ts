import { expect, test } from 'vitest';
import { watchBreakpoints } from '../../../runtime/design-time/recording/breakpoints.js';
import { runAlike } from '../../../runtime/design-time/recording/compare.js';
import { canonical, observe } from '../../../runtime/design-time/recording/observation.js';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import { applyChange, holdsIn } from '../../../runtime/design-time/recording/script.js';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { readRecording } from '../../../schemas/files/recording.js';
import { act, node } from '../../support/brains.js';
import { edited } from '../../support/edits.js';
import { divergenceFrom, playedBack, recordingText } from '../../support/runs.js';
import { grunts, squad, takingTurns } from '../../support/squads.js';

/** Each NPC's action by its first letter, after each tick. */
const play = (world, ticks, input?) =>
  Array.from({ length: ticks }, () => {
    world.step(input);
    return world.npcs.map(({ log }) => log.actionName?.[0] ?? '-').join('');
  });
const keysOf = (world, key) => world.npcs.map((npc) => npc.getKey(key));
/** The ticks on which each NPC's key is true. */
function trueOn(world, key, ticks) {
  const found = world.npcs.map(() => []);
  for (let tick = 1; tick <= ticks; tick++) {
    world.step();
    keysOf(world, key).forEach((value, index) => value && found[index].push(tick));
  }
  return found;
}
const EVENT = { blackboard: { ping: { type: 'event' } } };
const SHARED_EVENT = { blackboard: { ping: { type: 'event', shared: true } } };
const shared = (type, more = {}) => ({ blackboard: { k: { type, shared: true, ...more } } });

test('teammates take turns, and another team has places of its own', () => {
  const npcs = grunts(4, (index) => (index === 3 ? { team: 'others' } : {}));
  expect(play(new World(squad(takingTurns(), { npcs }), 's'), 7)).toEqual([
    'acca',
    'acca',
    'aaca',
    'caca',
    'caaa',
    'ccaa',
    'ccaa',
  ]);
});

test.each([
  ['goes down', (world) => world.npcs[0].setHealth(0), '-ac'],
  ['is removed', (world) => world.revise(squad(takingTurns(), { npcs: grunts(3).slice(1) })), 'ac'],
  [
    'changes its team',
    (world) =>
      world.revise(
        squad(takingTurns(), { npcs: grunts(3, (index) => (index ? {} : { team: 'x' })) }),
      ),
    'aac',
  ],
])('an NPC that %s gives back its place', (_, change, next) => {
  const world = new World(squad(takingTurns()), 's');
  world.step();
  change(world);
  expect(play(world, 1)).toEqual([next]);
});

test('a change of team leaves a tree without teamwork running', () => {
  const world = new World(squad(act('attack'), { npcs: grunts(1) }), 's');
  play(world, 2);
  world.revise(squad(act('attack'), { npcs: grunts(1, () => ({ team: 'x' })) }));
  world.step();
  expect([...world.npcs[0].log.statuses.values()]).toEqual(['success']);
});

test('an edit keeps the claims and the shared values, and a shared key may come back as another type', () => {
  const world = new World(squad(takingTurns(), shared('number')), 's');
  world.npcs[1].setKey('k', 7);
  play(world, 3);
  world.revise(squad(takingTurns({ label: 'Turn' }), shared('number')));
  expect([play(world, 1), keysOf(world, 'k')]).toEqual([['cac'], [7, 7, 7]]);
  world.revise(squad(takingTurns(), { blackboard: { k: { type: 'number' } } }));
  expect(keysOf(world, 'k')).toEqual([7, 7, 7]);
  world.revise(squad(takingTurns(), { ...shared('boolean'), npcs: grunts(4).reverse() }));
  world.npcs[0].setKey('k', true);
  expect(keysOf(world, 'k')).toEqual([true, true, true, true]);
});

const player = (more = {}) => ({ position: [1, 0], ...more });

test.each([
  [
    'wasHit',
    { player: player(), events: [2, 8].map((tick) => ({ tick, event: 'strike' })) },
    [2, 8],
  ],
  ['heard', { events: [{ tick: 3, event: 'noise', position: [1, 0] }] }, [3]],
  [
    'noticedHostile',
    { player: player({ position: [-5, 0], script: [{ tick: 4, position: [3, 0] }] }) },
    [4],
  ],
  ['lostHostile', { player: player({ script: [{ tick: 5, position: [-5, 0] }] }) }, [5]],
])('an event that follows %s is sent once each time', (fact, scene, ticks) => {
  const parts = { npcs: grunts(1), scene, keys: { ping: { fact } } };
  const project = squad(act('circle'), { ...EVENT, ...parts });
  expect(checkScenes(project)).toEqual([]);
  expect(trueOn(new World(project, 's'), 'ping', 10)).toEqual([ticks]);
});

test('an event follows being told, and a yes-or-no key stays true for its seconds', () => {
  const project = squad(act('circle'), {
    blackboard: { ping: { type: 'event' }, told: { type: 'boolean' } },
    keys: { ping: { fact: 'wasTold' }, told: { fact: 'wasTold', seconds: 0.2 } },
    actions: { hide: { behaviour: 'shout', seconds: 0 } },
    npcs: grunts(2, (index) => (index ? { facing: [-1, 0] } : { tree: 'crier' })),
    scene: { player: player({ position: [5, 0] }) },
    trees: { crier: { root: node('limit', { count: 1 }, act('hide')) } },
  });
  expect(trueOn(new World(project, 's'), 'ping', 6)).toEqual([[], [2]]);
  expect(trueOn(new World(project, 's'), 'told', 6)).toEqual([[], [2, 3, 4]]);
});

test('a hit staggers for as long as the stagger takes, and frees the place', () => {
  const root = takingTurns();
  root.children.unshift(node('on', { event: 'ping' }, act('stagger')));
  const scene = { player: player(), events: [{ tick: 2, event: 'strike' }] };
  const project = squad(root, { ...EVENT, scene, keys: { ping: { fact: 'wasHit' } } });
  expect(play(new World(project, 's'), 4)).toEqual(['acc', 'sac', 'sac', 'caa']);
});

test('a timed event reaches its NPC, or the whole team if it is shared', () => {
  const scene = { events: [{ tick: 2, event: 'send', who: 'grunt2', key: 'ping' }] };
  const sent = (keys) =>
    trueOn(new World(squad(act('circle'), { ...keys, scene }), 's'), 'ping', 4);
  expect(sent(EVENT)).toEqual([[], [2], []]);
  expect(sent(SHARED_EVENT)).toEqual([[2], [2], [2]]);
});

test('a shared key follows what the team knows together', () => {
  const project = squad(act('circle'), {
    blackboard: {
      sees: { type: 'boolean', shared: true },
      gap: { type: 'number', shared: true, default: 99 },
      foes: { type: 'list', shared: true },
      hunger: { type: 'number', shared: true },
    },
    keys: {
      sees: { fact: 'seesHostile' },
      gap: { fact: 'distance' },
      foes: { fact: 'hostiles' },
      hunger: { fact: 'drift', perSecond: 1 },
    },
    npcs: grunts(4, (index) => (index === 0 || index === 3 ? { facing: [-1, 0] } : {})),
    scene: { player: player({ position: [4, 4] }) },
  });
  const world = new World(project, 's');
  world.step();
  expect(world.npcs[0].blackboard).toMatchObject({
    sees: true,
    gap: 4,
    foes: [{ id: 'player' }],
    hunger: 0.1,
  });
  for (const index of [0, 1, 2]) world.npcs[index].setHealth(0);
  world.step();
  expect(world.npcs[3].blackboard).toMatchObject({ sees: false, gap: 99, hunger: 0.2 });
});

test('a shared key is held for the whole team, and anyone releases it', () => {
  const project = squad(act('circle'), {
    ...shared('boolean'),
    keys: { k: { fact: 'seesHostile' } },
  });
  const hold = (tick, who, value) => ({
    tick,
    changes: [{ change: 'setKey', who, key: 'k', value }],
  });
  const script = [hold(1, 'grunt2', true), hold(2, 'grunt3', false), hold(3, 'grunt2', true)];
  const { world } = playedBack({ project, scene: 's' }, script, 4);
  expect(world.npcs.map((npc) => [npc.getKey('k'), npc.heldKeys])).toEqual(
    Array(3).fill([true, ['k']]),
  );
  expect(holdsIn(script, 4, world).at(-1).value).toBe(true);
  applyChange(world, { change: 'release', who: 'grunt1', key: 'k' });
  expect(keysOf(world, 'k')).toEqual([false, false, false]);
});

test("a starting value of a shared key is the team's, and one who joins later does not change it", () => {
  const starting = (...values) =>
    squad(act('circle'), {
      ...shared('number'),
      npcs: grunts(values.length, (index) => values[index] && { values: { k: values[index] } }),
    });
  const world = new World(starting(0, 5, 0), 's');
  world.step();
  world.revise(starting(0, 5, 0, 9));
  expect(keysOf(world, 'k')).toEqual([5, 5, 5, 5]);
  expect(checkScenes(starting(5, 5))).toEqual([]);
  expect(checkScenes(starting(5, 9)).map(({ message }) => message)).toEqual([
    '"k" is shared, so the team starts with the value of "grunt2" and not that of "grunt1".',
  ]);
});

test('bindings and scenes that misuse an event are named', () => {
  const send = (key) => ({ tick: 1, event: 'send', who: 'grunt1', key });
  const project = squad(act('circle'), {
    blackboard: { ping: { type: 'event' }, life: { type: 'number', shared: true } },
    keys: { ping: { fact: 'seesHostile' }, life: { fact: 'health' } },
    npcs: grunts(1, () => ({ values: { ping: true } })),
    scene: { events: [send('life'), send(undefined)] },
  });
  expect(checkScenes(project).map(({ message }) => message)).toEqual([
    '"ping" is an event, so it must follow a moment, such as a hit.',
    '"life" is shared, but its sandbox fact is about one NPC, so the whole team gets one member\'s.',
    '"ping" is an event, so it is sent and not set.',
    '"life" must be an event key.',
    'Choose the event to send.',
  ]);
});

const BEDS = {
  blackboard: {
    beds: { type: 'list', fields: { distance: { type: 'number', max: 20 } } },
    bed: { type: 'ref', of: 'beds' },
  },
  keys: { beds: { fact: 'places' } },
  actions: { hide: { behaviour: 'use', target: 'bed', seconds: 60 } },
  decisions: {
    rest: {
      options: [
        {
          id: 'sleep',
          each: 'beds',
          into: 'bed',
          when: 'claims("bed", it) == 0',
          considerations: [{ input: 'it.distance', curve: { type: 'linear', from: 1, to: 0 } }],
        },
      ],
    },
  },
  scene: {
    places: [
      [3, 0],
      [6, 0],
    ].map((position) => ({ tag: 'bed', position })),
  },
};
const SLEEP = node(
  'utility',
  { decision: 'rest' },
  node('claim', { name: 'bed', per: 'bed', case: 'sleep' }, act('hide')),
);

test('each takes a bed of its own, and its target follows the list as it walks', () => {
  const world = new World(squad(SLEEP, BEDS), 's');
  expect(play(world, 40).at(-1)).toBe('hh-');
  const beds = keysOf(world, 'bed');
  expect(beds.map((bed) => bed?.id)).toEqual(['place 1', 'place 2', undefined]);
  expect(Math.max(beds[0].distance, beds[1].distance)).toBeLessThan(1);
});

const tuned = (patience, more = {}) =>
  squad(node('sequence', {}, node('set', { values: { count: 'count' } }), act('circle')), {
    blackboard: Object.fromEntries(
      ['patience', 'count', 'own', 'moved'].map((name) => [
        name,
        { type: 'number', default: patience },
      ]),
    ),
    npcs: grunts(2, (index) => (index ? { variant: 'calm' } : { values: { own: 1 } })),
    variants: { calm: { blackboard: { patience: { default: 8 } } } },
    ...more,
  });

test('an edited starting value reaches the keys that nothing writes', () => {
  const world = new World(tuned(1), 's');
  world.step();
  applyChange(world, { change: 'setKey', who: 'grunt1', key: 'moved', value: 1 });
  world.revise(tuned(2));
  expect(world.npcs.map(({ blackboard }) => blackboard)).toEqual([
    { patience: 2, count: 1, own: 1, moved: 1 },
    { patience: 8, count: 1, own: 2, moved: 2 },
  ]);
  world.revise(tuned(2, { variants: { calm: { blackboard: { patience: { default: 9 } } } } }));
  expect(keysOf(world, 'patience')).toEqual([2, 9]);
});

test('a version 1 recording with such an edit plays as it did', () => {
  const changes = [{ change: 'revise', project: tuned(2), keepsValues: true }];
  const then = playedBack({ project: tuned(1), scene: 's' }, [{ tick: 2, changes }], 3);
  const file = edited(JSON.parse(recordingText(then)), (draft) => {
    draft.version = 1;
    delete draft.script[0].changes[0].keepsValues;
  });
  const { recording } = readRecording(JSON.stringify(file));
  const now = playedBack(recording, recording.script, 3);
  expect([keysOf(now.world, 'patience'), divergenceFrom(recording, now)]).toEqual([
    [1, 8],
    undefined,
  ]);
});

function busySquad() {
  const root = takingTurns();
  root.children.unshift(
    node('on', { event: 'ping' }, node('cleanup', { values: { k: 'k + 1' } }, act('stagger'))),
  );
  return squad(root, {
    blackboard: { ...shared('number').blackboard, ...SHARED_EVENT.blackboard },
  });
}
const sending = (tick) => ({ tick, changes: [{ change: 'send', who: 'grunt2', key: 'ping' }] });

test('any tick of a team is shown again as it was, and its recording matches', () => {
  const recorder = new Recorder({ project: busySquad(), scene: 's' });
  const look = () => canonical(Object.values(observe(recorder.world)).map((each) => [...each]));
  const seen = Array.from({ length: 130 }, (_, tick) => {
    if (tick % 20 === 19) recorder.change(sending().changes[0]);
    recorder.step();
    return look();
  });
  expect(keysOf(recorder.world, 'k')).toEqual([18, 18, 18]);
  for (const tick of [61, 5, 121, 60, 20, 130]) {
    recorder.seek(tick);
    expect(look()).toBe(seen[tick - 1]);
  }
  const { recording } = readRecording(recordingText(recorder));
  expect(divergenceFrom(recording, playedBack(recording, recording.script, 130))).toBeUndefined();
});

test.each([
  ['ping', busySquad(), 'grunt1', 10],
  ['since(ping) > 0.25 and since(ping) < 9', busySquad(), 'grunt1', 13],
  ['sinceAction("attack") == 0', busySquad(), 'grunt1', 2],
  ['claims("attack") == 1', busySquad(), 'grunt2', 1],
  ['time > 0.45', busySquad(), 'grunt1', 5],
  ['has(bed) and bed.distance < 2', squad(SLEEP, BEDS), 'grunt1', 5],
  ['count(beds, claims("bed", it) > 0) == 2', squad(SLEEP, BEDS), 'grunt3', 1],
])('a breakpoint stops as %s becomes true', (formula, project, npc, tick) => {
  const findHit = watchBreakpoints([{ on: 'formula', formula }]);
  const recorder = new Recorder({ project, scene: 's' });
  let hit;
  while (!hit && recorder.tick < 20) {
    if (recorder.tick === 9) recorder.change(sending().changes[0]);
    recorder.step();
    hit = findHit(recorder.world.npcs);
  }
  expect([hit?.npc, recorder.tick]).toEqual([npc, tick]);
});

test('an edit matters to a run through a named curve, and through a variant that another extends', () => {
  const version = ({ to = 1, weight = 1, note }) => ({
    project: squad(node('utility', { decision: 'd' }, act('attack', { case: 'a' })), {
      npcs: grunts(1, () => ({ variant: 'boss' })),
      curves: { near: { type: 'linear', to } },
      variants: {
        hard: { decisions: { d: { options: { a: { weight } } } } },
        boss: { extends: ['hard'] },
      },
      decisions: {
        d: {
          params: { p: { type: 'number', note } },
          options: [{ id: 'a', considerations: [{ input: 'p', curve: { use: 'near' } }] }],
        },
      },
    }),
  });
  expect(
    [{ note: 'Courage' }, { to: 0.5 }, { weight: 2 }].map((edit) =>
      runAlike(version({}), version(edit), 's'),
    ),
  ).toEqual([true, false, false]);
});
