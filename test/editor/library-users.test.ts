import { describe, expect, test, vi } from 'vitest';
import { deleteDeclaration, placesUsing } from '../../renderer/core/declarations/uses.js';
import { deleteOption } from '../../renderer/core/edits/options.js';
import { editAsking } from '../../renderer/core/losses/ask.js';
import { remove } from '../../renderer/features/trees/actions/restructure.js';
import { answer, run } from '../support/editor.js';
import { exampleText } from '../support/examples.js';
import { ARCHER, COMBAT, combatLibrary, GRUNT, npcUsing } from '../support/libraries.js';
import {
  at,
  open,
  stored,
  problemsOf,
  save,
  changed,
  node,
  settled,
  steps,
  answering,
  fix,
  rename,
  health,
  SLOW,
} from '../support/sharing.js';
import { until } from '../support/studio-editor.js';

describe('deleting', () => {
  test('says what breaks in other projects, and Save does not ask again', async () => {
    const editor = await open(COMBAT);
    deleteDeclaration(editor, { scope: ['trees'], name: 'combat' }, 'tree');
    expect((await answer('edit')).details).toContain(
      `../${GRUNT} · Main › Combat would be left without the tree combat`,
    );
    await until(() => !editor.project.trees);
    await save(editor);
    expect(stored(COMBAT)).not.toHaveProperty('trees');
  });

  test("tells of the numbers that the library's and its users' variants lose, and drops them", async () => {
    const editor = await open(GRUNT, {
      [COMBAT]: { ...combatLibrary(), variants: SLOW },
      [ARCHER]: npcUsing('Archer', { variants: SLOW }),
    });
    remove(editor, [node(editor, 'windUp')]);
    expect((await answer('edit')).details).toEqual([
      expect.stringMatching(/^lib\/combat.* · In the variant Slow: Combat › Wait.*goes with it/),
      expect.stringMatching(/^archer.* · In the variant Slow: Combat › Wait.*goes with it/),
      `${ARCHER} is changed too, and saved with this project`,
    ]);
    await until(() => steps(editor) === 1);
    await save(editor);
    expect([stored(ARCHER).variants, await problemsOf(ARCHER)]).toEqual([{ slow: {} }, []]);
  });

  test("a node that another project's check names is told", async () => {
    const checks = {
      strikes: { type: 'reaches', scene: 'yard', does: { node: 'windUp' }, ticks: 5 },
    };
    const editor = await open(GRUNT, {
      [ARCHER]: npcUsing('Archer', { scenes: { yard: {} }, checks }),
    });
    remove(editor, [node(editor, 'windUp')]);
    expect((await answer('keep')).details).toEqual([
      `${ARCHER} · Check strikes would be left without the node Combat › Wait`,
    ]);
  });

  test('a node that nobody names goes without a question', async () => {
    const editor = await open(GRUNT);
    const { joined } = editor.document;
    remove(editor, [node(editor, 'windUp')]);
    await settled(editor, joined);
    expect(changed(editor)).toEqual([COMBAT]);
  });

  test("an option that another project's node serves is told", async () => {
    const { trees } = combatLibrary();
    const editor = await open(GRUNT, {
      [ARCHER]: npcUsing('Archer', { trees: { main: trees.combat } }),
    });
    editAsking(editor, { verb: 'Delete', what: 'it' }, (draft) =>
      deleteOption(draft, 'fight', 'flee'),
    );
    expect((await answer('keep')).details).toContain(
      `${ARCHER} · Main › Flee would be left without the option flee`,
    );
  });

  test('Save tells of a change that came by another way', async () => {
    const editor = await open(GRUNT, { [ARCHER]: npcUsing('Archer', { blackboard: { health } }) });
    editor.document.write(['blackboard', 'health', 'max'], 100);
    expect((await answering('save', save(editor))).details).toEqual([
      expect.stringContaining('The key "health" is declared differently'),
    ]);
    expect(stored(COMBAT).blackboard.health.max).toBe(100);
  });
});

test("giving way to a library's key tells of formulas that were written for another range", async () => {
  const editor = await open('guard.switchpoint.json', {
    'guard.switchpoint.json': { ...JSON.parse(exampleText('guard')), include: [COMBAT] },
  });
  const { details, buttons } = await answering('cancel', fix(editor, "Use the library's"));
  expect(details).toContain(
    'Priorities › Badly hurt: "health <= 25" is always true, as health runs from 0 to 1.',
  );
  expect(Object.keys(buttons)[0]).toBe('cancel');
});

describe('other projects', () => {
  test('a check that loses a decision is told once, not for its option too', async () => {
    const checks = { flees: { type: 'chooses', decision: 'fight', option: 'flee' } };
    const editor = await open(COMBAT, { [ARCHER]: npcUsing('Archer', { checks }) });
    deleteDeclaration(editor, { scope: ['decisions'], name: 'fight' }, 'decision');
    const { message, details } = await answer('keep');
    expect(message).toContain('One place here would break');
    expect(details.filter((line) => line.includes(ARCHER))).toEqual([
      `../${ARCHER} · Check flees would be left without the decision fight`,
    ]);
  });

  test('Save tells when a library has come to need what they lack', async () => {
    const editor = await open(GRUNT, {
      [GRUNT]: npcUsing('Grunt', { actions: { idle: {}, roar: {} } }),
    });
    editor.document.write([...node(editor, 'run').path, 'action'], 'roar');
    expect((await answering('back', save(editor))).details).toEqual([
      expect.stringMatching(/^archer.* · Combat › Roar: .*"roar"/),
    ]);
  });

  test("a library's own slip is not blamed on them, and a project with none starts no search", async () => {
    const editor = await open(GRUNT);
    editor.document.write([...node(editor, 'run').path, 'action'], 'roar');
    await save(editor);
    const search = vi.spyOn(editor.host, 'findProjects');
    remove(editor, [node(editor, 'idles')]);
    await save(editor);
    expect([changed(editor), steps(editor), search.mock.calls]).toEqual([[], 2, []]);
  });

  test('a search that was cut short is told', async () => {
    const editor = await open(GRUNT);
    const found = await editor.host.findProjects(at(GRUNT));
    editor.host.findProjects = async () => ({ ...found, isCutShort: true });
    const { details } = await answering('cancel', rename(editor, ['trees'], 'combat', 'melee'));
    expect(details.at(-1)).toContain('could not be searched whole');
  });

  test('the search and the uses name the file', async () => {
    const editor = await open(GRUNT);
    run(editor, 'find.project');
    const { items } = await answer(undefined);
    expect(items('hurt')[0].detail).toBe(`curve · ${COMBAT}`);
    expect(items('idle').filter(({ detail }) => detail.includes(COMBAT))).toEqual([]);
    const uses = placesUsing({ scope: ['actions'], name: 'flee' }, editor.document.derived);
    expect(uses.map(({ detail }) => detail)).toEqual([`runs it, in ${COMBAT}`]);
  });
});
