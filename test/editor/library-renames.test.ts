import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { notice } from '../support/editor.js';
import { exampleText } from '../support/examples.js';
import {
  ARCHER,
  COMBAT,
  combatLibrary,
  GRUNT,
  npcUsing,
  projectOf,
  writeFiles,
} from '../support/libraries.js';
import {
  at,
  open,
  stored,
  problemsOf,
  errorsOf,
  exported,
  save,
  changed,
  steps,
  answering,
  rename,
  health,
} from '../support/sharing.js';

describe('renaming', () => {
  test('updates other projects in one step, which undoes after a save', async () => {
    const editor = await open(GRUNT);
    const text = readFileSync(at(ARCHER), 'utf8');
    const { details } = await answering('all', rename(editor, ['trees'], 'combat', 'melee'));
    expect(details).toEqual([`${ARCHER} is changed too, and saved with this project`]);
    expect([changed(editor), steps(editor)]).toEqual([[ARCHER, GRUNT, COMBAT], 1]);
    expect(readFileSync(at(ARCHER), 'utf8')).toBe(text);
    await save(editor);
    expect(stored(ARCHER).trees.main.root.children[0].tree).toBe('melee');
    expect(await problemsOf(ARCHER)).toEqual([]);
    editor.document.undo();
    await save(editor);
    expect(readFileSync(at(ARCHER), 'utf8')).toBe(text);
    expect(await problemsOf(ARCHER)).toEqual([]);
  });

  test('works from the library itself, for an option that a variant names', async () => {
    const variants = { bold: { decisions: { fight: { options: { flee: { weight: 0.5 } } } } } };
    const editor = await open(COMBAT, { [ARCHER]: npcUsing('Archer', { variants }) });
    await answering('all', rename(editor, ['decisions', 'fight', 'options'], 'flee', 'escape'));
    expect(changed(editor)).toEqual([`../${ARCHER}`, 'combat.switchpoint.json']);
    await save(editor);
    expect(stored(ARCHER).variants.bold.decisions.fight.options).toEqual({
      escape: { weight: 0.5 },
    });
  });

  test("a library's state keeps its transitions, and what other projects say of them", async () => {
    const guard = JSON.parse(exampleText('guard'));
    const tuning = (id) => ({
      patient: { nodes: { [id]: { transitions: { 'give-up': { after: 9 } } } } },
    });
    // The grunt has a machine of its own with the same id and states.
    const editor = await open(GRUNT, {
      [COMBAT]: guard,
      [GRUNT]: projectOf({
        include: [COMBAT],
        trees: { own: guard.trees.states },
        variants: tuning('combat/machine'),
      }),
      [ARCHER]: projectOf({ include: [COMBAT], variants: tuning('machine') }),
    });
    await rename(editor, ['nodes', 'combat/machine', 'states'], 'search', 'hunt');
    expect(changed(editor)).toEqual([COMBAT]);
    await save(editor);
    for (const name of [GRUNT, ARCHER]) {
      const { trees } = await exported(name, { variant: 'patient', trees: ['states'] });
      expect(trees.states.root.transitions.at(-1)).toMatchObject({ from: 'hunt', after: 9 });
      expect(await errorsOf(name)).toEqual([]);
    }
  });

  test('says so if its project is closed before it can ask', async () => {
    const editor = await open(GRUNT);
    const renaming = rename(editor, ['trees'], 'combat', 'melee');
    editor.dispose();
    await renaming;
    expect(notice()).toBe('combat was not renamed, since its project was closed.');
  });

  test('asks nothing about what no other project uses', async () => {
    const editor = await open(GRUNT);
    await rename(editor, ['curves'], 'hurt', 'wounded');
    const own = rename(editor, ['actions'], 'idle', 'rest');
    expect(editor.project.actions).toHaveProperty('rest');
    await own;
    expect([changed(editor), editor.document.joined.files.size]).toEqual([[GRUNT, COMBAT], 2]);
  });

  test('cancelled changes nothing, and only here is told again by Save', async () => {
    const editor = await open(GRUNT);
    await answering('cancel', rename(editor, ['trees'], 'combat', 'melee'));
    expect(steps(editor)).toBe(0);
    await answering('only', rename(editor, ['trees'], 'combat', 'melee'));
    expect(changed(editor)).toEqual([GRUNT, COMBAT]);
    const { details } = await answering('back', save(editor));
    expect(details).toEqual([`${ARCHER} · Main › Combat would be left without the tree combat`]);
    expect(stored(COMBAT).trees).toHaveProperty('combat');
  });

  test('leaves alone a project that has the new name for something else', async () => {
    const editor = await open(GRUNT, {
      [ARCHER]: npcUsing('Archer', { blackboard: { health, hp: health } }),
    });
    const { details, buttons } = await answering(
      'all',
      rename(editor, ['blackboard'], 'health', 'hp'),
    );
    expect(details).toEqual([
      `${ARCHER} cannot follow, since it has that name for something else`,
      `${ARCHER} · It declares the key health too, which its library would no longer use`,
    ]);
    expect([Object.keys(buttons)[0], changed(editor)]).toEqual(['cancel', [COMBAT]]);
  });

  test('reaches a library that declares the key too, and its own users', async () => {
    const test = { id: 'weak', type: 'condition', when: 'health < 0.5' };
    const editor = await open(GRUNT, {
      'lib/bow.json': projectOf({ blackboard: { health }, trees: { bow: { root: test } } }),
      [ARCHER]: npcUsing('Archer', { include: [COMBAT, 'lib/bow.json'] }),
      'scout.json': projectOf({ include: ['lib/bow.json'], trees: { main: { root: test } } }),
      'cook.json': projectOf({ blackboard: { health }, trees: { main: { root: test } } }),
    });
    await answering('all', rename(editor, ['blackboard'], 'health', 'hp'));
    expect(changed(editor)).toEqual(['lib/bow.json', COMBAT, 'scout.json']);
    await save(editor);
    expect(stored('scout.json').trees.main.root.when).toBe('hp < 0.5');
  });

  test('a text value follows into the keys of a user that share it', async () => {
    const mood = { type: 'string', values: ['calm', 'angry'] };
    const root = { id: 'same', type: 'condition', when: "mood == wanted and wanted != 'angry'" };
    const editor = await open(COMBAT, {
      [COMBAT]: { ...combatLibrary(), blackboard: { health, mood } },
      [ARCHER]: npcUsing('Archer', { blackboard: { wanted: mood }, trees: { main: { root } } }),
    });
    await answering('all', rename(editor, ['blackboard', 'mood', 'values'], 'angry', 'cross'));
    await save(editor);
    const { blackboard, trees } = stored(ARCHER);
    expect([blackboard.wanted.values, trees.main.root.when]).toEqual([
      ['calm', 'cross'],
      "mood == wanted and wanted != 'cross'",
    ]);
  });

  test("a parameter and a list's field follow into a user's bind and formulas", async () => {
    const foes = { type: 'list', fields: { range: { type: 'number' } } };
    const root = {
      id: 'call',
      type: 'subtree',
      tree: 'combat',
      bind: { pace: { expr: 'count(foes, it.range < 2)' } },
    };
    const { combat } = combatLibrary().trees;
    const editor = await open(COMBAT, {
      [COMBAT]: {
        ...combatLibrary(),
        blackboard: { health, foes },
        trees: { combat: { ...combat, params: { pace: health } } },
      },
      [ARCHER]: npcUsing('Archer', { trees: { main: { root } } }),
    });
    await answering('all', rename(editor, ['trees', 'combat', 'params'], 'pace', 'speed'));
    await answering('all', rename(editor, ['blackboard', 'foes', 'fields'], 'range', 'gap'));
    await save(editor);
    expect(stored(ARCHER).trees.main.root.bind).toEqual({
      speed: { expr: 'count(foes, it.gap < 2)' },
    });
  });

  test('a user that changes on disk before the save keeps that change too', async () => {
    const editor = await open(GRUNT);
    await answering('all', rename(editor, ['trees'], 'combat', 'melee'));
    writeFiles(at(''), { [ARCHER]: npcUsing('Archer', { note: 'Newer' }) });
    await save(editor);
    expect([stored(ARCHER).note, await problemsOf(ARCHER)]).toEqual(['Newer', []]);
  });

  test('finds a user that came since the last search, and keeps what changed in one', async () => {
    const editor = await open(GRUNT, { [ARCHER]: projectOf({}) });
    writeFiles(at(''), { [ARCHER]: npcUsing('Archer', { note: 'Newer' }) });
    await answering('all', rename(editor, ['trees'], 'combat', 'melee'));
    expect(steps(editor)).toBe(1);
    await save(editor);
    expect([stored(ARCHER).note, await problemsOf(ARCHER)]).toEqual(['Newer', []]);
  });

  test('tells of a user that cannot be read', async () => {
    const broken = `{ "format": "switchpoint-project", "version": 2, "include": ["${COMBAT}"], `;
    const editor = await open(GRUNT, { [ARCHER]: broken });
    const { details } = await answering('all', rename(editor, ['trees'], 'combat', 'melee'));
    expect(details).toEqual([
      expect.stringContaining(`${ARCHER} may use it too, but cannot be read.`),
    ]);
  });
});
