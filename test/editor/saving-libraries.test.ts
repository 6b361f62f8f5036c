import { chmodSync, existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { deleteNode } from '../../renderer/core/edits/tree.js';
import { readLibraries, adoptLibraries } from '../../renderer/core/files/libraries.js';
import { hasUnsavedWork, openFile } from '../../renderer/features/files/index.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { CAN_LINK } from '../support/abilities.js';
import { answer, newWorkbench, notice } from '../support/editor.js';
import {
  ARCHER,
  COMBAT,
  combatLibrary,
  GRUNT,
  npcUsing,
  projectOf,
  studio,
  writeFiles,
} from '../support/libraries.js';
import { errorsOf, finish, HURT, openedStudio, tuningOf, until } from '../support/studio-editor.js';
import { renameIn } from '../support/renames.js';

const FLEE_TO_RUN = { scope: ['actions'], from: 'flee', to: 'run' };
const FLEEING = { flees: { root: { id: 'off', type: 'action', action: 'flee' } } };
const fleeing = (name) => npcUsing(name, { trees: FLEEING });
/** Any rewrite would change it. */
const byHand = (project) => `// By hand\n${JSON.stringify(project)}`;

test('an editor has its libraries from its first moment', async () => {
  const workbench = newWorkbench();
  const seen = [];
  workbench.store.subscribe(({ editor }) =>
    seen.push([errorsOf(editor), tuningOf(editor.project)]),
  );
  await openFile(workbench, writeFiles(workbench.host.folder, studio())(GRUNT));
  expect([seen, hasUnsavedWork(workbench.editor)]).toEqual([[[[], [0, 0.5]]], false]);
});

test("a browser's picked file says in one problem why it has no library", async () => {
  const workbench = newWorkbench();
  const picked = { path: GRUNT, name: GRUNT, text: JSON.stringify(npcUsing('Grunt')) };
  Object.assign(workbench.host, { isDesktop: false, openFile: async () => picked });
  await openFile(workbench);
  expect(errorsOf(workbench.editor)).toEqual([
    expect.stringContaining('A browser cannot look for it'),
  ]);
});

test('Save writes the library that was edited, and leaves every byte of the project', async () => {
  const grunt = byHand(npcUsing('Grunt'));
  const { editor, document, text, stored } = await openedStudio({ [GRUNT]: grunt });
  document.write(HURT, 0.2);
  await finish(editor, 'file.save');
  expect([tuningOf(stored(COMBAT)), text(GRUNT)]).toEqual([[0.2, 0.5], grunt]);
  expect([notice(), hasUnsavedWork(editor)]).toEqual([`Saved ${COMBAT}`, false]);
});

test('a library is not rewritten for an edit of the project, nor for edits that cancel out', async () => {
  const combat = byHand(combatLibrary());
  const { editor, document, text, stored } = await openedStudio({ [COMBAT]: combat });
  document.write(['name'], 'Brute');
  document.write(HURT, 0.2);
  document.write(HURT, 0);
  await finish(editor, 'file.save');
  expect([stored(GRUNT), text(COMBAT)]).toEqual([npcUsing('Brute'), combat]);
  expect([notice(), hasUnsavedWork(editor)]).toEqual([`Saved ${GRUNT}`, false]);
});

test('a rename across three files is saved whole or not at all', async () => {
  const { editor, document, at, text } = await openedStudio({
    [GRUNT]: fleeing('Grunt'),
    [ARCHER]: fleeing('Archer'),
  });
  const { own } = document.joined;
  const naming = document.joined.withProjects([[own.path, { ...own.project, include: [ARCHER] }]]);
  adoptLibraries(editor, await readLibraries(editor, naming));
  const archer = [...document.joined.files.values()].find(({ name }) => name === ARCHER);
  document.replaceFiles(document.joined.renamed(FLEE_TO_RUN, [archer.path]));
  const texts = () => [GRUNT, COMBAT, ARCHER].map(text);
  const before = texts();

  chmodSync(at(ARCHER), 0o444);
  const saving = finish(editor, 'file.save');
  expect((await answer('ok')).message).toMatch(/archer.switchpoint.json. It is read-only/);
  await saving;
  expect([texts(), document.changedFiles.length]).toEqual([before, 3]);

  chmodSync(at(ARCHER), 0o644);
  await finish(editor, 'file.save');
  expect(texts()).toEqual(Array(3).fill(expect.stringContaining('"action": "run"')));
  expect(notice()).toBe(`Saved ${GRUNT}, ${COMBAT} and ${ARCHER}`);
});

test('an edit made while a save is under way stays unsaved', async () => {
  const { editor, document, stored } = await openedStudio();
  const saveProjects = editor.host.saveProjects.bind(editor.host);
  editor.host.saveProjects = (files) => (document.write(HURT, 0.3), saveProjects(files));
  document.write(HURT, 0.2);
  await finish(editor, 'file.save');
  expect([stored(COMBAT).curves.hurt.to, editor.project.curves.hurt.to]).toEqual([0.2, 0.3]);
  expect(hasUnsavedWork(editor)).toBe(true);
  document.undo();
  expect(hasUnsavedWork(editor)).toBe(false);
});

test('the question about unsaved changes names each file', async () => {
  const { editor, document } = await openedStudio();
  const asked = [];
  editor.host.askAboutUnsaved = async ({ name }) => (asked.push(name), 'cancel');
  document.write(HURT, 0.2);
  await finish(editor, 'file.close');
  document.write(['name'], 'Brute');
  await finish(editor, 'file.close');
  expect(asked).toEqual([COMBAT, `${GRUNT} and ${COMBAT}`]);
});

test('export on save writes one flat brain, also when only a library changed', async () => {
  const exporting = npcUsing('Grunt', { export: { file: 'grunt.brain.json', onSave: true } });
  const { editor, document, stored } = await openedStudio({ [GRUNT]: exporting });
  document.write(HURT, 0.2);
  await finish(editor, 'file.save');
  const { include, trees, decisions } = stored('grunt.brain.json');
  expect([include, Object.keys(trees)]).toEqual([undefined, ['main', 'combat']]);
  expect(decisions.fight.options[1].considerations[0].curve.to).toBe(0.2);
  expect(notice()).toBe(`Saved ${COMBAT}, and exported grunt.brain.json`);
});

test('a copy in another folder finds its libraries, through undo too, and leaves them unwritten', async () => {
  const { editor, document, at, stored } = await openedStudio();
  document.write(['name'], 'Brute');
  document.write(HURT, 0.2);
  mkdirSync(at('npcs'));
  editor.host.chosen = 'npcs/brute.json';
  await finish(editor, 'file.saveAs');
  const include = [`../${COMBAT}`];
  expect(stored('npcs/brute.json')).toEqual(npcUsing('Brute', { include }));
  expect(notice()).toBe(`Saved brute.json. The edits of ../${COMBAT} are not saved yet.`);
  expect([tuningOf(stored(COMBAT)), document.changedFiles.length]).toEqual([[0, 0.5], 1]);

  document.undo();
  document.undo();
  expect(errorsOf(editor)).toEqual([]);
  await finish(editor, 'file.save');
  expect(stored('npcs/brute.json')).toEqual(npcUsing('Grunt', { include }));
});

test.each([
  [{ engine: 'godot', game: '../game', file: 'ai/a.json' }, { game: '../../game' }],
  [{ engine: 'godot', game: '.', file: 'ai/a.json' }, { game: '..' }],
  [{ engine: 'godot', game: 'npcs', file: 'ai/a.json' }, { game: '.' }],
  [{ engine: 'godot', game: 'C:/game', file: 'ai/a.json' }, {}],
  [{ file: 'a.json', typescript: 'src/a.ts' }, { typescript: '../src/a.ts' }],
])('a copy in another folder exports to the same place: %j', async (settings, moved) => {
  const grunt = npcUsing('Grunt', { export: settings });
  const { editor, document, at, stored } = await openedStudio({ [GRUNT]: grunt });
  mkdirSync(at('npcs'));
  editor.host.chosen = 'npcs/brute.json';
  await finish(editor, 'file.saveAs');
  const wanted = { ...settings, ...moved };
  expect([stored('npcs/brute.json').export, editor.project.export]).toEqual([wanted, wanted]);
  expect([document.isUnsaved, stored(GRUNT).export]).toEqual([false, settings]);
});

test('undo after Save as brings back an earlier game, by the way from the new folder', async () => {
  const grunt = npcUsing('Grunt', { export: { engine: 'godot', game: 'old' } });
  const { editor, document, at } = await openedStudio({ [GRUNT]: grunt });
  document.write(['export', 'game'], 'new');
  mkdirSync(at('npcs'));
  editor.host.chosen = 'npcs/brute.json';
  await finish(editor, 'file.saveAs');
  expect(editor.project.export.game).toBe('../new');
  document.undo();
  expect(editor.project.export.game).toBe('../old');
});

test('a project whose folder is gone can be saved elsewhere', async () => {
  const workbench = newWorkbench();
  const at = writeFiles(workbench.host.folder, {
    [COMBAT]: combatLibrary(),
    'npcs/a.json': npcUsing('A', { include: [`../${COMBAT}`] }),
  });
  await openFile(workbench, at('npcs/a.json'));
  rmSync(at('npcs'), { recursive: true });
  await finish(workbench.editor, 'file.saveAs');
  expect(workbench.editor.document.joined.own.project.include).toEqual([COMBAT]);
});

test('saving a project over its library is refused', async () => {
  const { editor, stored } = await openedStudio();
  editor.host.chosen = COMBAT;
  const saving = finish(editor, 'file.saveAs');
  expect((await answer('ok')).message).toContain(`${COMBAT} is a library`);
  await saving;
  expect([stored(COMBAT).name, editor.document.state.file.name]).toEqual(['Combat', GRUNT]);
});

test("a browser's download has each edited library too, and all stay unsaved", async () => {
  const { editor, document } = await openedStudio();
  const downloads = {};
  editor.host.saveFile = async ({ text, suggestedName: name }) => {
    downloads[name] = JSON.parse(text);
    return { path: name, name };
  };
  document.write(HURT, 0.2);
  await finish(editor, 'file.saveAs');
  expect(downloads[GRUNT]).toEqual(npcUsing('Grunt'));
  expect(tuningOf(downloads['combat.switchpoint.json'])).toEqual([0.2, 0.5]);
  expect(notice()).toContain(`Downloaded copies of ${GRUNT} and ${COMBAT}`);
  expect(hasUnsavedWork(editor)).toBe(true);
});

test("a library's backup is told by what it would change in the project, and is one undo step", async () => {
  const { editor, document } = await openedStudio();
  document.write(HURT, 0.5);
  await finish(editor, 'file.save');
  async function choose(title, index) {
    const open = await until(() => {
      const shown = useDialog.getState().open;
      return shown?.request.title === title && shown;
    });
    const items = open.request.items('');
    open.answer(undefined);
    items[index].run();
    return items;
  }
  await finish(editor, 'file.backups');
  expect((await choose('Backups', 1)).map(({ title }) => title)).toEqual([GRUNT, COMBAT]);
  expect(await choose(`Backups of ${COMBAT}`, 0)).toMatchObject([
    { detail: expect.stringContaining('66.7% → 50%') },
  ]);
  await until(() => editor.project.curves.hurt.to === 0);
  expect(document.changedFiles.map(({ name }) => name)).toEqual([COMBAT]);
  document.undo();
  expect(hasUnsavedWork(editor)).toBe(false);
});

test("without its library, a project keeps all that it says of the library's things", async () => {
  const says = {
    variants: {
      quick: {
        nodes: { windUp: { seconds: 0.1 } },
        curves: { hurt: { to: 0.1 } },
        decisions: { fight: { options: { flee: { weight: 2 } } } },
      },
    },
    bindings: { actions: { attack: { behaviour: 'strike' } } },
    scenes: {
      yard: { npcs: [{ id: 'a', position: [0, 0], tree: 'combat', values: { health: 0.2 } }] },
    },
    checks: {
      flees: {
        type: 'crossover',
        decision: 'fight',
        input: 'health',
        below: 'flee',
        above: 'attack',
        from: 0,
        to: 1,
      },
    },
  };
  const { editor, document, stored, write } = await openedStudio({
    [GRUNT]: npcUsing('Grunt', says),
    [COMBAT]: undefined,
  });
  renameIn(document, { scope: ['trees'], from: 'main', to: 'top' });
  document.edit((draft) => deleteNode(draft, 'idles'));
  document.edit((draft) => deleteNamed(draft, ['actions'], 'idle'));
  await finish(editor, 'file.save');
  expect(stored(GRUNT)).toMatchObject({ ...says, include: [COMBAT], trees: { top: {} } });
  expect(document.derived.problems).toMatchObject([{ unread: COMBAT }]);

  write({ [COMBAT]: combatLibrary() });
  await until(() => errorsOf(editor).length === 0);
  expect(hasUnsavedWork(editor)).toBe(false);
});

test('a library gives the page no right to export beside it, or to have it as its project', async () => {
  const { editor, document, at } = await openedStudio();
  const [{ path }] = document.joined.libraries;
  const files = [{ kind: 'brain', path: 'x.brain.json', text: '{}' }];
  for (const call of [
    editor.host.writeExports({ project: path, files }),
    editor.host.readLibrary({ project: path, from: '', entry: `../${ARCHER}` }),
    editor.host.saveProjects([{ path: at(ARCHER), text: '', revision: '' }]),
  ].map((each) => each.catch(({ message }) => message)))
    expect(await call).toContain('was not opened here');
  expect(existsSync(at('lib/x.brain.json'))).toBe(false);
});

test.runIf(CAN_LINK)('a library that has become a link is neither read nor written', async () => {
  const { editor, document, at, write, text } = await openedStudio();
  const [{ path }] = document.joined.libraries;
  write({ 'diary.txt': 'Private' });
  rmSync(path);
  symlinkSync(at('diary.txt'), path);
  const [revision] = await editor.host.revisionsOnDisk([path]);
  await expect(editor.host.rereadProject(path)).rejects.toThrow('has become a link');
  await expect(
    editor.host.saveProjects([{ path, text: JSON.stringify(projectOf()), revision }]),
  ).rejects.toThrow('has become a link');
  expect(text('diary.txt')).toBe('Private');
});
