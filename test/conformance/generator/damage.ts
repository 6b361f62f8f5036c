/** Sound files and snapshots with a few values changed, dropped or misnamed. */
import fc from 'fast-check';
import { curve } from '../../support/arbitraries.js';
import { Player } from '../player.js';
import { rosterBrain } from './rosters.js';
import { SAVED, treeBrain } from './trees.js';

const WRONG = [null, true, -1, 0, 1.5, 1e21, -1e-7, '', 'x', 'sequense', [], [2, 1], [{}], {}];
const isContainer = (value) => typeof value === 'object' && value !== null;

const placesIn = (value) =>
  Object.entries(value).flatMap(([name, part]) => [
    [value, name],
    ...(isContainer(part) ? placesIn(part) : []),
  ]);

const blow = fc.tuple(
  fc.nat(),
  fc.constantFrom('replace', 'replace', 'drop', 'misname'),
  fc.constantFrom(...WRONG),
);

function damaged(sound, blows) {
  const copy = JSON.parse(JSON.stringify(sound));
  for (const [place, kind, wrong] of blows) {
    const places = placesIn(copy);
    const [owner, name] = places[place % places.length];
    // The rules do not say how a record's id is saved when it is a list.
    if (name === 'id' && 'at' in owner && Array.isArray(wrong)) continue;
    if (kind === 'replace' || Array.isArray(owner)) owner[name] = structuredClone(wrong);
    else {
      if (kind === 'misname') owner[`${name}s`] = owner[name];
      delete owner[name];
    }
  }
  return copy;
}

const NUMBER = { type: 'number' };

/** Uses the fields that the random trees do not. */
const declarationsWith = (shape) => ({
  main: 'main',
  blackboard: {
    x: { type: 'number', min: 0, max: 9, default: 2 },
    mood: { type: 'string', values: ['calm', 'cross'], default: 'calm' },
    foes: { type: 'list', fields: { at: { type: 'vector' } }, default: [{ id: 1, at: [1, 2] }] },
    foe: { type: 'ref' },
    aim: { type: 'ref', of: 'foes', shared: true, default: 1 },
    hit: { type: 'event' },
  },
  actions: { a: { params: { n: NUMBER } } },
  decisions: {
    d: {
      options: [
        {
          id: 'o',
          each: 'foes',
          into: 'foe',
          considerations: [{ input: 'x', range: [0, 4], curve: shape }],
        },
      ],
    },
  },
  trees: {
    main: { root: { type: 'subtree', tree: 'part', bind: { n: 1 } } },
    part: {
      params: { n: NUMBER },
      root: { type: 'action', action: 'a', args: { n: { expr: 'n + x' } } },
    },
  },
  variants: { v: { blackboard: { x: { default: 3 } }, decisions: { d: { inertia: 1 } } } },
});

export const damagedFile = fc
  .tuple(
    fc.oneof(treeBrain, rosterBrain, curve.map(declarationsWith)),
    fc.array(blow, { minLength: 1, maxLength: 3 }),
  )
  .map(([brain, blows]) => ({
    brain: damaged(brain, blows),
    ...(brain.variants && { variant: 'v' }),
    steps: [{ tick: 1, calls: '', saved: SAVED }],
  }));

export const damagedSnapshot = fc
  .tuple(
    fc.oneof(treeBrain, rosterBrain, curve.map(declarationsWith)),
    fc.array(blow, { minLength: 10, maxLength: 10 }),
  )
  .map(([brain, blows]) => {
    const lead = [{ tick: 1 }, { save: true }];
    const player = new Player({ brain });
    player.start();
    for (const step of lead) player.play(step);
    const sound = player.snapshots[player.name];
    const changedFields = (snapshot) =>
      Object.entries(snapshot).filter(
        ([name, part]) => JSON.stringify(part) !== JSON.stringify(sound[name]),
      );
    const attempts = blows.map((each) => ({
      restore: Object.fromEntries(changedFields(damaged(sound, [each]))),
      calls: '',
      saved: SAVED,
    }));
    return { brain, steps: [...lead, ...attempts] };
  });

export const damagedGroup = fc.array(blow, { minLength: 20, maxLength: 20 }).map((blows) => {
  const { blackboard } = declarationsWith({});
  for (const key of Object.values(blackboard)) key.shared = true;
  const setup = { brain: { blackboard }, group: 'g' };
  const player = new Player(setup);
  player.start();
  const save = { group: 'g', save: true };
  player.play(save);
  const attempts = blows.map((each) => ({
    group: 'g',
    restore: damaged(player.snapshots.g, [each]),
    saved: { keys: null },
  }));
  return { ...setup, steps: [save, ...attempts] };
});
