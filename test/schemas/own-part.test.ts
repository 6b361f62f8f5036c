import { expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/load.js';
import { ownPart } from '../../schemas/libraries/own-part.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { COMBAT, combatLibrary, npcUsing, projectOf } from '../support/libraries.js';

function withLibrary(project) {
  const library = combatLibrary();
  library.actions.shout = {};
  library.trees.alarm = { root: { id: 'calls', type: 'action', action: 'shout' } };
  return new Joined([
    { path: OWN, name: 'npc', project, targets: { [COMBAT]: { path: COMBAT } } },
    { path: COMBAT, name: COMBAT, project: library, targets: {} },
  ]);
}

test("without a library's unused tree, a game that lacks its action loads the brain", () => {
  const joined = withLibrary(npcUsing('Grunt'));
  const { choice, spare } = ownPart(joined);
  const done = () => 'success';
  const load = (chosen) =>
    loadBrain(exportBrain(joined.project, chosen), {
      actions: { idle: done, attack: done, flee: done },
    });
  expect(spare).toEqual(['alarm']);
  expect(() => load({})).toThrow('"shout"');
  expect(() => load(choice)).not.toThrow();
});

test('the main tree and one that a scene runs are used', () => {
  const include = [COMBAT];
  expect(ownPart(withLibrary(projectOf({ include }))).spare).toEqual(['alarm']);
  expect(ownPart(withLibrary(projectOf({ include, main: 'alarm' }))).spare).toEqual(['combat']);
  const scenes = { yard: { npcs: [{ id: 'a', position: [0, 0], tree: 'alarm' }] } };
  expect(ownPart(withLibrary(npcUsing('Grunt', { scenes })))).toBeUndefined();
});
