// @vitest-environment happy-dom
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { deleteDeclaration, placesUsing } from '../../renderer/core/declarations/uses.js';
import { fixesFor } from '../../renderer/core/declarations/fixes.js';
import { numbersToKeys } from '../../renderer/core/edits/number-to-key.js';
import { deleteOption } from '../../renderer/core/edits/options.js';
import { editAsking } from '../../renderer/core/losses/ask.js';
import { renameAsking } from '../../renderer/core/losses/rename.js';
import { searchRepository } from '../../renderer/core/losses/users.js';
import {
  describeBindingHomes,
  describeHomes,
  editedInInspector,
} from '../../renderer/core/wording/homes.js';
import { openFile } from '../../renderer/features/files/index.js';
import { libraryFixes } from '../../renderer/features/libraries/fixes.js';
import { includeFile, removeEntries } from '../../renderer/features/libraries/include.js';
import { moveTo } from '../../renderer/features/libraries/move.js';
import { copy, cut, paste } from '../../renderer/features/trees/actions/clipboard.js';
import { remove } from '../../renderer/features/trees/actions/restructure.js';
import { extract, inline } from '../../renderer/features/trees/actions/subtrees.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { checkJoined, checkJoinedBrain } from '../../schemas/check/joined.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { answer, editorWith, newWorkbench, notice, run } from '../support/editor.js';
import { exampleText } from '../support/examples.js';
import {
  ARCHER,
  COMBAT,
  combatLibrary,
  GRUNT,
  joinedOnDisk,
  npcUsing,
  projectOf,
  studio,
  writeFiles,
} from '../support/libraries.js';

let at;

async function open(name, files = {}) {
  const workbench = newWorkbench();
  at = writeFiles(realpathSync(workbench.host.folder), { '.git/HEAD': '', ...studio(), ...files });
  await openFile(workbench, at(name));
  await searchRepository(workbench.editor);
  return workbench.editor;
}

const stored = (name) => JSON.parse(readFileSync(at(name), 'utf8'));
const problemsOf = async (name) =>
  checkJoined(await joinedOnDisk(at(name))).map(({ message }) => message);
const errorsOf = async (name) => checkJoinedBrain(await joinedOnDisk(at(name)));
const exported = async (name, choice) =>
  exportBrain((await joinedOnDisk(at(name))).project, choice);
const save = (editor) => editor.workbench.command('file.save').run(editor);
const changed = ({ document }) => document.changedFiles.map(({ name }) => name).sort();
const library = ({ document }) => document.joined.files.get(at(COMBAT)).project;
const messages = ({ document }) => document.derived.problems.map(({ message }) => message);
const node = ({ document }, id) => document.derived.nodes.get(id);
const settled = (editor, before) => vi.waitUntil(() => editor.document.joined !== before);
const steps = ({ document }) => document.state.history.past.length;

/** Does something that asks one question, and gives that. */
async function answering(reply, work) {
  const [question] = await Promise.all([answer(reply), work]);
  return question;
}

async function choose(title) {
  const { items } = await answer(undefined);
  items('')
    .find((item) => item.title === title)
    .run();
}

function fix(editor, title) {
  const { derived } = editor.document;
  const offered = derived.problems.flatMap((problem) => libraryFixes(problem, derived));
  return offered.find((each) => each.title === title).run(editor);
}

const rename = (editor, scope, from, to) => renameAsking(editor, [{ scope, from, to }]);
const { health } = combatLibrary().blackboard;
const SLOW = { slow: { nodes: { windUp: { seconds: 2 } } } };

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

describe('deleting', () => {
  test('says what breaks in other projects, and Save does not ask again', async () => {
    const editor = await open(COMBAT);
    deleteDeclaration(editor, { scope: ['trees'], name: 'combat' }, 'tree');
    expect((await answer('edit')).details).toContain(
      `../${GRUNT} · Main › Combat would be left without the tree combat`,
    );
    await vi.waitUntil(() => !editor.project.trees);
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
    await vi.waitUntil(() => steps(editor) === 1);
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
      await vi.waitUntil(() => useDialog.getState().open);
      expect(existsSync(at('ai'))).toBe(false);
      await answer('go');
      await vi.waitUntil(() => steps(editor) === 1);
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

describe('including', () => {
  test('a project with no file is saved first, and a new library is an empty file', async () => {
    const editor = editorWith('guard');
    run(editor, 'library.add');
    expect((await answer('save')).title).toBe('Save the project first');
    await choose('New library…');
    await answer({ name: 'lib\\shared.json' });
    await vi.waitUntil(() => editor.document.joined.libraries.length === 1);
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
    const bindings = { keys: { health: { fact: 'healthFraction' } } };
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
    await vi.waitUntil(() => notice() === `Found ${COMBAT}`);
    await save(editor);
    expect([stored('ai/all.json').include, messages(editor)]).toEqual([[`../${COMBAT}`], []]);
    expect(editor.project.variants).toEqual(SLOW);
  });
});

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
