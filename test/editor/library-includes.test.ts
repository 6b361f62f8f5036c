import { describe, expect, test } from 'vitest';
import { includeFile, removeEntries } from '../../renderer/features/libraries/include.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { answer, editorWith, notice, run } from '../support/editor.js';
import { COMBAT, combatLibrary, GRUNT, npcUsing, projectOf } from '../support/libraries.js';
import {
  open,
  stored,
  save,
  changed,
  messages,
  steps,
  answering,
  choose,
  fix,
  health,
  SLOW,
} from '../support/sharing.js';
import { until } from '../support/studio-editor.js';

describe('including', () => {
  test('a project with no file is saved first, and a new library is an empty file', async () => {
    const editor = editorWith('guard');
    run(editor, 'library.add');
    expect((await answer('save')).title).toBe('Save the project first');
    await choose('New library…');
    await answer({ name: 'lib\\shared.json' });
    await until(() => editor.document.joined.libraries.length === 1);
    expect(editor.document.joined.own.project.include).toEqual(['lib/shared.switchpoint.json']);
    expect(changed(editor)).toEqual(['guard.switchpoint.json']);
  });

  test('a loop is refused', async () => {
    const editor = await open(COMBAT);
    const { message } = await answering('ok', includeFile(editor, `../${GRUNT}`));
    expect([message, steps(editor)]).toEqual([
      expect.stringContaining('cannot include each other'),
      0,
    ]);
  });

  test("a pasted copy gives way to the library's, and a variant keeps its numbers", async () => {
    const { trees, decisions, ...rest } = JSON.parse(
      JSON.stringify(combatLibrary())
        .replace('"windUp"', '"x"')
        .replace('"hit"', '"windUp"')
        .replace('"strong"', '"y"'),
    );
    const tuned = (id, curve) => ({
      slow: {
        nodes: { [id]: { seconds: 2 } },
        decisions: {
          fight: { options: { attack: { considerations: { [curve]: { curve: { to: 0.8 } } } } } },
        },
      },
    });
    const editor = await open(GRUNT, {
      [GRUNT]: {
        ...rest,
        decisions,
        trees,
        curves: { hurt: { type: 'linear' } },
        variants: tuned('x', 'y'),
      },
    });
    const { details } = await answering('go', includeFile(editor, COMBAT));
    expect(details).toEqual([
      "The decision fight is a copy of the library's, and goes",
      "The tree combat is a copy of the library's, and goes",
      expect.stringContaining('The curve "hurt" is in both'),
    ]);
    expect(editor.project.variants).toEqual(tuned('windUp', 'strong'));
    await answering('go', fix(editor, "Use the library's"));
    expect([messages(editor), editor.project.curves, changed(editor)]).toEqual([
      [],
      combatLibrary().curves,
      [GRUNT],
    ]);
  });

  test('two libraries that bind a key differently are settled in the project', async () => {
    const bindings = { keys: { health: { fact: 'health' } } };
    const editor = await open(GRUNT, {
      'bow.json': projectOf({ blackboard: { health }, bindings }),
    });
    await answering('go', includeFile(editor, 'bow.json'));
    fix(editor, `Bind it here as ${COMBAT} does`);
    expect([messages(editor), editor.project.bindings]).toEqual([[], combatLibrary().bindings]);
  });

  test('removing one says what would break and what goes', async () => {
    const editor = await open(GRUNT, { [GRUNT]: npcUsing('Grunt', { variants: SLOW }) });
    const { details } = await answering('go', removeEntries(editor, OWN, [COMBAT]));
    expect(details).toEqual([
      expect.stringMatching(/^In the variant Slow: .*goes with it/),
      'Main › Combat would be left without the tree combat',
    ]);
    expect([editor.project.variants, changed(editor)]).toEqual([{ slow: {} }, [GRUNT]]);
  });

  test('a missing one is found, also for the library that includes it', async () => {
    const editor = await open(GRUNT, {
      'ai/all.json': projectOf({ include: ['combat.switchpoint.json'] }),
      [GRUNT]: npcUsing('Grunt', { include: ['ai/all.json'], variants: SLOW }),
    });
    void fix(editor, 'Find the file…');
    await choose(COMBAT);
    await until(() => notice() === `Found ${COMBAT}`);
    await save(editor);
    expect([stored('ai/all.json').include, messages(editor)]).toEqual([[`../${COMBAT}`], []]);
    expect(editor.project.variants).toEqual(SLOW);
  });
});
