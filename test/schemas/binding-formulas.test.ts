import { expect, test } from 'vitest';
import { copyNodes } from '../../renderer/core/edits/copy.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { readProject } from '../../schemas/files/read.js';
import { indexNodes } from '../../schemas/format/node-places.js';
import { moved, planMove } from '../../schemas/libraries/move.js';
import { renamedProject } from '../../schemas/names/rename.js';
import { findUses } from '../../schemas/names/uses.js';
import { listNumbers } from '../../schemas/numbers/rows.js';
import { setNumber } from '../../schemas/variants/overrides.js';
import { edited, errorsOf, rename } from '../support/edits.js';
import { scratchFolder } from '../support/folder.js';
import { COMBAT, GRUNT, joinedOnDisk, projectOf, writeFiles } from '../support/libraries.js';
import { mergeOf } from '../support/merges.js';

const NUMBER = { type: 'number' };
const HIT = ['bindings', 'actions', 'hit'];

const ogre = () =>
  projectOf({
    blackboard: { rage: { ...NUMBER, default: 2 }, power: NUMBER, last: NUMBER },
    actions: { hit: { params: { power: NUMBER, seconds: NUMBER } } },
    trees: {
      main: { root: { id: 'hits', type: 'action', action: 'hit', args: { power: 5, seconds: 0 } } },
    },
    bindings: {
      keys: { power: { fact: 'drift', perSecond: { expr: 'rage' } } },
      actions: {
        hit: {
          behaviour: 'strike',
          damage: { expr: 'args.power * rage' },
          effects: { power: { expr: 'power + args.power' } },
          sets: { last: { expr: 'args.power + rage' } },
        },
      },
    },
    variants: { brute: {} },
    scenes: { s: { npcs: [{ id: 'ogre', position: [0, 0] }], player: { position: [1, 0] } } },
  });

const formulasIn = (project) =>
  [...JSON.stringify(project.bindings).matchAll(/"expr":"([^"]*)"/g)].map(([, text]) => text);

function dealt(project, variant?) {
  const world = new World(project, 's', { variant });
  world.step();
  return world.player.damageTaken;
}

test('a file with them opens clean, and plays', () => {
  const { project } = readProject(JSON.stringify(ogre()));
  expect([errorsOf(project), dealt(project)]).toEqual([[], 10]);
});

test('a renamed key and a renamed parameter of one name are told apart', () => {
  const renamed = edited(ogre(), (draft) => {
    rename(draft, ['actions', 'hit', 'params'], 'power', 'might');
    rename(draft, ['blackboard'], 'power', 'charge');
    rename(draft, ['blackboard'], 'rage', 'fury');
    rename(draft, ['actions'], 'hit', 'smash');
  });
  expect(formulasIn(renamed)).toEqual([
    'fury',
    'args.might * fury',
    'charge + args.might',
    'args.might + fury',
  ]);
  expect([errorsOf(renamed), dealt(renamed)]).toEqual([[], 10]);
});

test('a renamed parameter goes on filling the setting that had its name', () => {
  const scope = ['actions', 'hit', 'params'];
  const renamed = renamedProject(ogre(), { scope, from: 'seconds', to: 'windUp' });
  expect([renamed.bindings.actions.hit.seconds, dealt(renamed)]).toEqual([
    { expr: 'args.windUp' },
    10,
  ]);
  expect(edited(renamed, (draft) => rename(draft, scope, 'windUp', 'seconds'))).toEqual(ogre());

  const unbound = { ...ogre(), bindings: undefined };
  expect(renamedProject(unbound, { scope, from: 'seconds', to: 'windUp' }).bindings).toEqual({
    actions: { hit: { behaviour: 'standIn', seconds: { expr: 'args.windUp' } } },
  });
});

test('a copied node brings the keys that its binding reads', () => {
  const clip = copyNodes(ogre(), [indexNodes(ogre()).get('hits')]);
  expect(Object.keys(clip.blackboard).sort()).toEqual(['last', 'power', 'rage']);
  expect(clip.bindings).toEqual(ogre().bindings);
});

test("a merge takes one side's rename into the other's new formula", () => {
  const project = mergeOf(
    ogre(),
    (draft) => rename(draft, ['actions', 'hit', 'params'], 'power', 'might'),
    (draft) => setNumber(draft, undefined, [...HIT, 'reach'], { expr: 'args.power' }),
  );
  expect([project.bindings.actions.hit.reach, errorsOf(project)]).toEqual([
    { expr: 'args.might' },
    [],
  ]);
});

test('an action that moves to a library takes along the keys that its binding reads', async () => {
  const files = { [GRUNT]: { ...ogre(), include: [COMBAT] }, [COMBAT]: projectOf({}) };
  const joined = await joinedOnDisk(writeFiles(scratchFolder(), files)(GRUNT));
  const [{ path }] = joined.libraries;
  const after = moved(joined, planMove(joined, ['actions', 'hit'], path));
  const library = after.files.get(path).project;
  expect([library.bindings, errorsOf(library)]).toEqual([ogre().bindings, []]);
  expect(dealt(after.project)).toBe(10);
});

test('they are uses, which stay as problems when what they read is deleted', () => {
  const uses = findUses(ogre()).filter(({ name }) => name === 'rage' || name === 'args');
  expect(uses.map(({ name, isSetting }) => [name, isSetting])).toEqual(
    Array(3).fill(['rage', false]),
  );
  const without = edited(ogre(), (draft) => deleteNamed(draft, ['blackboard'], 'rage'));
  expect(formulasIn(without)).toEqual(formulasIn(ogre()));
  expect(errorsOf(without)).toHaveLength(3);
});

test('they go with what they bind', () => {
  const without = edited(ogre(), (draft) => deleteNamed(draft, ['blackboard'], 'power'));
  expect(formulasIn(without)).toEqual(['args.power * rage', 'args.power + rage']);
});

test('a variant changes the keys and arguments that they read, and cannot replace one', () => {
  const varied = edited(ogre(), (draft) => {
    setNumber(draft, 'brute', ['blackboard', 'rage', 'default'], 3);
    setNumber(draft, 'brute', ['trees', 'main', 'root', 'args', 'power'], 10);
  });
  expect([dealt(varied), dealt(varied, 'brute')]).toEqual([10, 30]);
  const replaced = edited(ogre(), (draft) => {
    draft.variants.brute.bindings = { actions: { hit: { damage: 1 } } };
  });
  expect(errorsOf(replaced)).toHaveLength(1);
});

test("a variant's number takes an argument's place, even where it equals the default", () => {
  const slow = edited(ogre(), (draft) => setNumber(draft, 'brute', [...HIT, 'seconds'], 0.8));
  expect([dealt(slow), dealt(slow, 'brute')]).toEqual([10, 0]);
});

test('the sheet lists no formula, and no default for what an argument fills', () => {
  const rows = listNumbers(ogre()).filter(({ name }) => name.startsWith('binding.'));
  expect(rows.map(({ name, fallback, empty }) => [name, fallback, empty?.means])).toEqual([
    ['binding.action.hit.reach', 1.5, undefined],
    ['binding.action.hit.seconds', undefined, 'its argument'],
  ]);
});

test('nor for what an argument fills where the action declares no parameters', () => {
  const rows = listNumbers({ ...ogre(), actions: { hit: {} } });
  const row = rows.find(({ name }) => name === 'binding.action.hit.seconds');
  expect([row.fallback, row.empty?.means]).toEqual([undefined, 'its argument']);
});
