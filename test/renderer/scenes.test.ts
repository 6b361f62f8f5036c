import { expect, test } from 'vitest';
import { derive } from '../../renderer/core/document/derived.js';
import { piecesOf } from '../../renderer/core/document/pieces.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { newScene } from '../../renderer/core/edits/templates.js';
import { bind } from '../../renderer/features/preview/bindings/bind.js';
import {
  describeBinding,
  suggestBindings,
} from '../../renderer/features/preview/bindings/suggest.js';
import { addPieces, removePieces } from '../../renderer/features/preview/scene/edits.js';
import { contentFrom, TOOLS } from '../../renderer/features/preview/scene/tools.js';
import { checkScenes } from '../../runtime/design-time/sandbox/check/index.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { HEADER } from '../support/brains.js';
import { edited, rename } from '../support/edits.js';
import { example } from '../support/examples.js';

test.each([
  ['canSeePlayer', { type: 'boolean' }, 'Sees a hostile'],
  ['heard_something', { type: 'boolean' }, 'Heard a noise'],
  ['hp', { type: 'number', max: 100 }, 'Health'],
  ['hitPoints', { type: 'number', max: 1 }, 'Health, 0 to 1'],
  ['hungry', { type: 'number' }, 'Drifts'],
  ['distanceToEnemy', { type: 'number' }, 'Distance to threat'],
  ['distanceToBed', { type: 'number' }, 'Distance to a place: bed'],
  ['atBed', { type: 'boolean' }, 'At a place: bed'],
  ['beds', { type: 'list' }, 'Tagged places: bed'],
  ['heardNoise', { type: 'number' }, 'Heard a noise'],
  ['hit', { type: 'event' }, 'Was hit'],
  ['spotted', { type: 'event' }, 'Noticed a hostile'],
  ['playerLost', { type: 'event' }, 'Lost a hostile'],
  ['inCover', { type: 'event' }, undefined],
  ['gold', { type: 'number' }, undefined],
  ['runAway', undefined, 'Flee'],
  ['goToBed', undefined, 'Go to: bed'],
  ['chasing', undefined, 'Chase'],
])('%s is suggested as %j → %s', (name, key, expected) => {
  const project = {
    ...HEADER,
    blackboard: key && { [name]: key },
    scenes: { s: { places: [{ tag: 'bed', position: [0, 0] }] } },
  };
  const [first] = suggestBindings(derive(project), {
    section: key ? 'blackboard' : 'actions',
    name,
  });
  expect(first && describeBinding(first)).toBe(expected);
});

test('for a key that a tree sets, only a meter is suggested', () => {
  const blackboard = { alarm: { type: 'boolean' }, suspicion: { type: 'number' } };
  const root = { id: 'set', type: 'set', values: { alarm: 'true', suspicion: '0' } };
  const suggested = (trees) =>
    Object.keys(blackboard).map(
      (name) =>
        suggestBindings(derive({ ...HEADER, blackboard, trees }), {
          section: 'blackboard',
          name,
        })[0]?.fact,
    );
  expect(suggested({})).toEqual([expect.any(String), 'suspicion']);
  expect(suggested({ main: { root } })).toEqual([undefined, 'suspicion']);
});

test("an action is suggested with its option's choice as its target", () => {
  const subject = { section: 'actions', name: 'heal' };
  const [first] = suggestBindings(derive(example('lib/combat')), subject);
  expect(first).toEqual({ behaviour: 'heal', target: 'patient' });
});

test('a list gains the fields of its fact and keeps its own, and an action keeps its effects', () => {
  const squad = edited(example('squad'), (draft) =>
    bind(draft, { section: 'blackboard', name: 'enemies' }, { fact: 'hostiles' }),
  );
  expect(squad.blackboard.enemies.fields).toMatchObject({
    distance: { max: 15 },
    age: { type: 'number' },
  });
  const fighter = edited(example('fighter'), (draft) =>
    bind(draft, { section: 'actions', name: 'heal' }, { behaviour: 'use' }),
  );
  expect(fighter.bindings.actions.heal).toEqual({ behaviour: 'use', effects: { potions: -1 } });
});

test('a suggestion changes the type of a key that nothing reads, and starts a falling need full', () => {
  const blackboard = {
    canSee: { type: 'number', max: 1 },
    energy: { type: 'number', max: 10 },
    heard: { type: 'number' },
  };
  const project = {
    ...HEADER,
    blackboard,
    trees: { main: { root: { id: 'a', type: 'condition', when: 'heard > 0' } } },
  };
  const bound = edited(project, (draft) => {
    for (const name of Object.keys(blackboard)) {
      const subject = { section: 'blackboard', name };
      bind(draft, subject, suggestBindings(derive(project), subject)[0]);
    }
  });
  expect(bound.blackboard).toEqual({
    canSee: { type: 'boolean' },
    energy: { type: 'number', max: 10, default: 10 },
    heard: { type: 'number' },
  });
  expect(bound.bindings.keys).toEqual({
    canSee: { fact: 'seesHostile' },
    energy: { fact: 'drift', perSecond: -0.05 },
  });
});

const NEW_KEY = { type: 'number', min: 0, max: 1 };
const following = (project, fact) =>
  edited({ ...HEADER, ...project }, (draft) =>
    bind(draft, { section: 'blackboard', name: 'k' }, { fact }),
  );

test.each([
  ['healthFraction', NEW_KEY, { default: 1 }],
  ['healthFraction', { ...NEW_KEY, default: 0.5 }, {}],
  ['health', NEW_KEY, { default: 100, max: 100 }],
  ['distance', NEW_KEY, { default: 20, max: 20 }],
  ['distance', { ...NEW_KEY, max: 8 }, {}],
  ['distance', { type: 'number' }, {}],
  ['hostilesSeen', NEW_KEY, { max: 5 }],
])('a key that comes to follow %s, being %j, gains %j', (fact, k, gained) => {
  expect(following({ blackboard: { k } }, fact).blackboard.k).toEqual({ ...k, ...gained });
});

test('a binding leaves the range that curves are laid over, and a warning offers to raise it', () => {
  const options = [{ id: 'near', considerations: [{ input: 'k' }] }];
  const bound = following(
    { blackboard: { k: NEW_KEY }, decisions: { d: { options } } },
    'distance',
  );
  const warningsOf = (project) =>
    derive(project).problems.filter(({ path }) => path[0] === 'bindings');
  expect(bound.blackboard.k).toEqual(NEW_KEY);
  const [{ message, quickFix }] = warningsOf(bound);
  expect(message).toBe(
    '"k" follows Distance to threat, but its Highest is 1, so its curves cannot tell 1 from 20.',
  );
  expect(quickFix).toMatchObject({ path: ['blackboard', 'k'], value: { max: 20, default: 20 } });
  expect(warningsOf(edited(bound, (draft) => void (draft.blackboard.k = quickFix.value)))).toEqual(
    [],
  );
});

test.each(['topDown', 'side'])(
  'what every tool draws in a %s scene saves, reopens and plays',
  (view) => {
    const project = edited({ ...HEADER, scenes: { s: newScene(view) } }, (draft) => {
      for (const tool of Object.values(TOOLS))
        for (const to of [
          [1, 1],
          [1, 4],
          [-2, 3],
        ])
          addPieces(draft, 's', [contentFrom(tool, [1, 1], to)]);
    });
    expect(readProject(writeProject(project)).project).toEqual(project);
    expect(checkScenes(project).filter(({ severity }) => severity === 'error')).toEqual([]);
    const world = new World(project, 's');
    world.step();
    expect(world.stage.bodies.filter((body) => !body.ground.fits(body.position))).toEqual([]);
  },
);

test('renaming and deleting follow into targets, pickups and events', () => {
  const project = edited(example('squad'), (draft) => {
    Object.assign(draft.scenes.warehouse, {
      pickups: [{ tag: 'kit', position: [0, 0], effects: { health: 1 } }],
      events: [{ tick: 1, event: 'setKeys', who: 'doorGuard', values: { health: 0.5 } }],
    });
    rename(draft, ['blackboard'], 'health', 'life');
    rename(draft, ['blackboard'], 'target', 'mark');
    rename(draft, ['scenes', 'warehouse', 'npcs'], 'doorGuard', 'porter');
  });
  expect(project.scenes.warehouse.events).toEqual([
    { tick: 1, event: 'setKeys', who: 'porter', values: { life: 0.5 } },
  ]);
  expect([checkScenes(project), project.bindings.actions.attack.target]).toEqual([[], 'mark']);
  const emptied = edited(project, (draft) => {
    removePieces(
      draft,
      piecesOf(project, 'warehouse').filter(({ list }) => list === 'npcs'),
    );
    deleteNamed(draft, ['blackboard'], 'mark');
  });
  expect([checkScenes(emptied), emptied.scenes.warehouse.events]).toEqual([[], undefined]);
});

test('deleting the player takes its own timed events along, and leaves noises and others', () => {
  const project = edited(example('guard'), (draft) => {
    draft.scenes.courtyard.events = [
      { tick: 1, event: 'noise' },
      { tick: 2, event: 'setHealth', who: 'player', health: 5 },
      { tick: 3, event: 'setHealth', who: 'guard', health: 5 },
    ];
  });
  const player = piecesOf(project, 'courtyard').find(({ list }) => list === 'player');
  const alone = edited(project, (draft) => removePieces(draft, [player]));
  expect(alone.scenes.courtyard.events.map(({ tick }) => tick)).toEqual([1, 3]);
  expect(checkScenes(alone)).toEqual([]);
});
