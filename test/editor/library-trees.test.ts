import { describe, expect, test } from 'vitest';
import { fixesFor } from '../../renderer/core/declarations/fixes.js';
import { numbersToKeys } from '../../renderer/core/edits/number-to-key.js';
import {
  describeBindingHomes,
  describeHomes,
  editedInInspector,
} from '../../renderer/core/wording/homes.js';
import { copy, cut, paste } from '../../renderer/features/trees/actions/clipboard.js';
import { extract, inline } from '../../renderer/features/trees/actions/subtrees.js';
import { notice } from '../support/editor.js';
import { ARCHER, COMBAT, combatLibrary, GRUNT, npcUsing } from '../support/libraries.js';
import {
  at,
  open,
  errorsOf,
  save,
  changed,
  library,
  messages,
  node,
  answering,
  health,
  SLOW,
} from '../support/sharing.js';

describe("editing a library's tree", () => {
  const isWhole = async (editor) => {
    await save(editor);
    expect([messages(editor), await errorsOf(COMBAT)]).toEqual([[], []]);
  };

  test('a paste brings what it needs', async () => {
    const editor = await open(GRUNT);
    await copy(editor, [node(editor, 'idles')]);
    editor.view.selectNodes(['strike']);
    await paste(editor);
    await expect.poll(notice).toBe(`${COMBAT} needed the action idle, and now has it.`);
    await isWhole(editor);
  });

  test.each(['other', 'windUp'])(
    "cut and paste keeps every variant's numbers, beside a node called %s",
    async (id) => {
      const editor = await open(GRUNT, {
        [COMBAT]: { ...combatLibrary(), variants: SLOW },
        [ARCHER]: npcUsing('Archer', { variants: SLOW }),
        [GRUNT]: npcUsing('Grunt', {
          actions: {},
          trees: { main: { root: { id, type: 'wait', seconds: 1 } } },
        }),
      });
      await cut(editor, [node(editor, editor.document.joined.joinedId(at(COMBAT), 'windUp'))]);
      editor.view.selectNodes(['strike']);
      await paste(editor);
      expect(library(editor).trees.combat.root.children[0].children.map((each) => each.id)).toEqual(
        ['hit', 'windUp'],
      );
      expect(library(editor).variants).toEqual(SLOW);
      await isWhole(editor);
    },
  );

  test('an extracted tree, a key made of a number and a declared name land in it', async () => {
    const editor = await open(GRUNT);
    const { document } = editor;
    await answering({ name: 'blow' }, extract(editor, node(editor, 'strike')));
    const path = ['decisions', 'fight', 'options', 1, 'when'];
    document.edit(
      numbersToKeys(editor.project, path, 'health < 0.9', { keys: new Map() }, 'limit')[0].edit,
    );
    document.write([...node(editor, 'hit').path, 'action'], 'lunge');
    document.edit(fixesFor(document.derived.problems[0], document.derived).at(-1).edit);
    expect(changed(editor)).toEqual([COMBAT]);
    await isWhole(editor);
  });

  test('inlining leaves the tree in the library', async () => {
    const editor = await open(GRUNT);
    inline(editor, node(editor, 'fights'));
    expect(changed(editor)).toEqual([GRUNT]);
  });

  test('a note says where edits go', async () => {
    const options = [
      { id: 'rest', considerations: [{ id: 'c', input: 'health', curve: { use: 'hurt' } }] },
    ];
    const editor = await open(GRUNT, {
      [GRUNT]: npcUsing('Grunt', { blackboard: { health }, decisions: { mood: { options } } }),
    });
    const { derived } = editor.document;
    const note = (selection, variant) =>
      describeHomes(editedInInspector(selection, derived), derived, variant).join(' ');
    expect(describeBindingHomes(derived)).toEqual([
      `Edits to health, attack and flee change the library ${COMBAT}.`,
    ]);
    expect(note({ kind: 'node', id: 'idles' }, 'bold')).toBe('');
    expect(note({ kind: 'node', id: 'run' })).toBe(`Edits change the library ${COMBAT}.`);
    expect(note({ kind: 'node', id: 'run' }, 'bold')).toBe(
      `Tuning goes to Bold. Other edits change the library ${COMBAT}.`,
    );
    expect(note({ kind: 'option', decision: 'mood', option: 'rest' })).toBe(
      `Edits to the curve hurt change the library ${COMBAT}.`,
    );
    expect(note({ kind: 'named', section: 'blackboard', name: 'health' })).toBe(
      `It is declared in this project and the library ${COMBAT}. Edits change both. Edits to its binding change the library ${COMBAT}.`,
    );
  });
});
