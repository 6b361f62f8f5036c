import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { moveTo } from '../../renderer/features/libraries/move.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { answer, run } from '../support/editor.js';
import { exampleText } from '../support/examples.js';
import { ARCHER, COMBAT, combatLibrary, GRUNT, npcUsing, projectOf } from '../support/libraries.js';
import {
  at,
  open,
  stored,
  problemsOf,
  errorsOf,
  exported,
  save,
  library,
  messages,
  node,
  steps,
  answering,
  fix,
} from '../support/sharing.js';
import { until } from '../support/studio-editor.js';

describe('moving', () => {
  const brainOf = async (name) => {
    const { trees, main = Object.keys(trees)[0], ...rest } = await exported(name);
    return { ...rest, trees, main };
  };

  test.each(['fighter', 'guard', 'patroller', 'squad'])(
    "the %s's main tree goes to a new library and back, and the brain is the same",
    async (example) => {
      const editor = await open('npc.json', { 'npc.json': exampleText(example) });
      const [start, brain] = [editor.project, await brainOf('npc.json')];
      editor.view.select({ kind: 'named', section: 'trees', name: brain.main });
      run(editor, 'library.move');
      await answer({ name: 'ai/core' });
      await until(() => useDialog.getState().open);
      expect(existsSync(at('ai'))).toBe(false);
      await answer('go');
      await until(() => steps(editor) === 1);
      expect(editor.project).toEqual({ ...start, main: brain.main });
      await save(editor);
      const keys = Object.keys(stored('ai/core.switchpoint.json').blackboard);
      expect(keys).toEqual(Object.keys(start.blackboard).filter((key) => keys.includes(key)));
      expect(stored('npc.json').trees?.[brain.main]).toBeUndefined();
      expect(await brainOf('npc.json')).toEqual(brain);
      expect(await errorsOf('ai/core.switchpoint.json')).toEqual([]);
      await answering('go', moveTo(editor, ['trees', brain.main], OWN));
      const { include, ...own } = editor.document.joined.own.project;
      expect([include, own]).toEqual([
        ['ai/core.switchpoint.json'],
        { ...start, main: brain.main },
      ]);
    },
  );

  const wait = (id, seconds = 1) => ({ id, type: 'wait', seconds });
  const withTrees = (trees, fields) =>
    npcUsing('Grunt', { trees: { ...npcUsing('').trees, ...trees }, ...fields });

  test('a node whose id the library has gets another, and variants follow', async () => {
    const variants = {
      slow: { nodes: { windUp: { seconds: 3 }, 'combat/windUp': { seconds: 4 } } },
    };
    const editor = await open(GRUNT, {
      [GRUNT]: withTrees({ rest: { root: wait('windUp') } }, { variants }),
    });
    await moveTo(editor, ['trees', 'rest'], at(COMBAT));
    await save(editor);
    const { trees } = await exported(GRUNT, { variant: 'slow' });
    expect([trees.rest.root.seconds, trees.combat.root.children[0].children[0].seconds]).toEqual([
      3, 4,
    ]);
    expect(await problemsOf(GRUNT)).toEqual([]);
  });

  test('tells what goes along, and who would clash', async () => {
    const editor = await open(GRUNT);
    const { details } = await answering('cancel', moveTo(editor, ['trees', 'main'], at(COMBAT)));
    expect(details).toEqual([
      'The action idle',
      expect.stringMatching(/^archer.* The tree "main" is in both/),
    ]);
    expect(steps(editor)).toBe(0);
  });

  test('the target includes another library that it needs, or takes from one that includes it', async () => {
    const root = { id: 'uses', type: 'subtree', tree: 'combat' };
    const files = {
      'ai/base.json': projectOf({}),
      [GRUNT]: withTrees({ rest: { root } }, { include: [COMBAT, 'ai/base.json'] }),
    };
    let editor = await open(GRUNT, files);
    await answering('go', moveTo(editor, ['trees', 'rest'], at('ai/base.json')));
    await save(editor);
    expect(stored('ai/base.json')).toEqual(
      projectOf({ include: [`../${COMBAT}`], trees: { rest: { root } } }),
    );

    editor = await open(GRUNT, {
      ...files,
      [COMBAT]: { ...combatLibrary(), include: ['../ai/base.json'] },
    });
    await answering('go', moveTo(editor, ['trees', 'rest'], at('ai/base.json')));
    await save(editor);
    expect(Object.keys(stored('ai/base.json').trees)).toEqual(['rest', 'combat']);
    for (const name of [GRUNT, ARCHER, 'ai/base.json']) expect(await problemsOf(name)).toEqual([]);
  });

  test('what the library still uses cannot leave it', async () => {
    const editor = await open(GRUNT);
    const { message } = await answering('ok', moveTo(editor, ['decisions', 'fight'], OWN));
    expect([message, steps(editor)]).toEqual([
      expect.stringContaining(`The tree combat in ${COMBAT} uses it`),
      0,
    ]);
  });

  test('nothing leaves a file that has merge conflicts', async () => {
    const differences = [{ at: ['name'], ours: 'Grunt', theirs: 'Brute' }];
    const conflicts = [{ sides: ['Ours', 'Theirs'], why: 'both', differences }];
    const editor = await open(GRUNT, { [GRUNT]: npcUsing('Grunt', { conflicts }) });
    const { message } = await answering('ok', moveTo(editor, ['actions', 'idle'], at(COMBAT)));
    expect([message, steps(editor)]).toEqual([expect.stringContaining('has merge conflicts'), 0]);
  });

  test('one click gives a library what it lacks', async () => {
    const editor = await open(GRUNT);
    editor.document.write([...node(editor, 'run').path, 'action'], 'idle');
    expect(messages(editor)).toEqual([expect.stringContaining('Other projects will lack it')]);
    await fix(editor, 'Move it to the library');
    expect([messages(editor), Object.keys(library(editor).actions)]).toEqual([
      [],
      ['attack', 'flee', 'idle'],
    ]);
  });
});
