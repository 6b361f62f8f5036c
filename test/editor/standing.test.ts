import { expect, test } from 'vitest';
import { newConsideration } from '../../renderer/core/edits/options.js';
import { addStandingOption } from '../../renderer/core/edits/standing.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { distance } from '../../runtime/senses/vector.js';
import { editorWith } from '../support/editor.js';
import { COMBAT } from '../support/libraries.js';
import { watch } from '../support/scenes.js';
import { standing } from '../support/standing.js';
import { errorsOf, finish, openedStudio } from '../support/studio-editor.js';

test('the option takes free names, and walks the NPC to about 6 from its threat', () => {
  const project = standing({}, [], { player: { position: [2, 0] } });
  project.decisions.ground.options[0].weight = 0;
  const editor = editorWith(project);
  editor.document.edit((draft) => addStandingOption(draft, 'ground'));
  const option = editor.project.decisions.ground.options[1];
  expect([option.each, option.into, errorsOf(editor)]).toEqual(['points2', 'spot2', []]);
  expect(newConsideration(editor.project, option).input).toBe('it.distance');
  const gaps = watch(new World(editor.project, 's'), 60, (npc) => distance(npc.position, [2, 0]));
  for (const gap of gaps.slice(30)) expect(gap).toBeCloseTo(6);
});

test("in a library's decision, all that it needs goes into the library", async () => {
  const { editor, stored } = await openedStudio();
  editor.document.edit((draft) => addStandingOption(draft, 'fight'));
  await finish(editor, 'file.save');
  expect(stored(COMBAT)).toMatchObject({
    blackboard: { points: { type: 'list' }, spot: { of: 'points' } },
    actions: { reposition: {} },
    bindings: {
      keys: { points: { fact: 'pointsAround' } },
      actions: { reposition: { target: 'spot' } },
    },
  });
  expect(errorsOf(editor)).toEqual([]);
});
