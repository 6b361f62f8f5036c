import { existsSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hasUnsavedWork } from '../../renderer/features/files/index.js';
import { linkSession } from '../../renderer/features/link/session.js';
import { answer, notice } from '../support/editor.js';
import { COMBAT, combatLibrary, GRUNT, npcUsing, projectOf } from '../support/libraries.js';
import {
  combatWith,
  errorsOf,
  finish,
  HURT,
  openedStudio,
  tuningOf,
  until,
  WIND_UP,
} from '../support/studio-editor.js';
import { renameIn } from '../support/renames.js';

const pulled = (editor, seconds = 2) => until(() => tuningOf(editor.project)[1] === seconds);
const withMarkers = (text, line, ours, theirs) =>
  text.replace(
    new RegExp(`.*${line}.*`),
    `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> other`,
  );

test("no undo and save takes back a teammate's change to a library", async () => {
  const { editor, document, write, stored } = await openedStudio();
  document.write(['name'], 'Brute');
  write({ [COMBAT]: combatWith({ seconds: 2 }) });
  await pulled(editor);
  expect(notice()).toBe(`${COMBAT} changed on disk, and was loaded again.`);
  document.undo();
  expect([editor.project.name, hasUnsavedWork(editor)]).toEqual(['Grunt', false]);
  await finish(editor, 'file.save');
  expect(tuningOf(stored(COMBAT))).toEqual([0, 2]);
});

test('nor does undoing an edit of that library which was saved before', async () => {
  const { editor, document, write, stored } = await openedStudio();
  document.write(HURT, 0.2);
  await finish(editor, 'file.save');
  write({ [COMBAT]: combatWith({ to: 0.2, seconds: 2 }) });
  await pulled(editor);
  document.undo();
  await finish(editor, 'file.save');
  expect(tuningOf(stored(COMBAT))).toEqual([0, 2]);
  document.redo();
  expect(tuningOf(editor.project)).toEqual([0.2, 2]);
});

test('changes under unsaved edits are merged in each file, and Undo takes back only the edits', async () => {
  const { editor, document, write } = await openedStudio();
  document.write(HURT, 0.2);
  document.write(['name'], 'Brute');
  write({ [COMBAT]: combatWith({ seconds: 2 }), [GRUNT]: npcUsing('Grunt', { note: 'Theirs' }) });
  await pulled(editor);
  expect(notice()).toBe(`${GRUNT} and ${COMBAT} changed on disk, and were merged with your edits.`);
  const shown = () => [editor.project.name, editor.project.note, ...tuningOf(editor.project)];
  expect(shown()).toEqual(['Brute', 'Theirs', 0.2, 2]);
  document.undo();
  document.undo();
  expect([shown(), hasUnsavedWork(editor)]).toEqual([['Grunt', 'Theirs', 0, 2], false]);
});

test('a change that Save finds is merged and saved with the edits', async () => {
  const { editor, document, write, stored } = await openedStudio();
  const saveProjects = editor.host.saveProjects.bind(editor.host);
  editor.host.saveProjects = (files) => {
    editor.host.saveProjects = saveProjects;
    write({ [COMBAT]: combatWith({ seconds: 2 }) });
    return saveProjects(files);
  };
  document.write(HURT, 0.2);
  await finish(editor, 'file.save');
  expect([tuningOf(stored(COMBAT)), hasUnsavedWork(editor)]).toEqual([[0.2, 2], false]);
  expect(notice()).toMatch(/^Saved lib.*changed on disk, and was merged with your edits.$/);
});

test('a conflict in a library that Save finds keeps both values, and no file is written', async () => {
  const { editor, document, write, stored } = await openedStudio();
  document.write(['name'], 'Brute');
  document.write(HURT, 0.2);
  write({ [COMBAT]: combatWith({ to: 0.4 }) });
  const saving = finish(editor, 'file.save');
  expect((await answer('ok')).message).toMatch(/^lib.combat.*Settle the conflict/);
  await saving;
  expect([stored(GRUNT).name, stored(COMBAT).curves.hurt.to]).toEqual(['Grunt', 0.4]);
  expect(document.joined.libraries[0].project.conflicts).toMatchObject([
    { differences: [{ ours: 0.2, theirs: 0.4 }] },
  ]);
});

test(
  "git's markers in the project count as unsaved, and go with the merge that is given up",
  { tags: 'broad' },
  async () => {
    const { editor, document, write, text } = await openedStudio();
    const clean = text(GRUNT);
    document.write(HURT, 0.2);
    write({ [GRUNT]: withMarkers(clean, '"name"', '"name": "Ours",', '"name": "Theirs",') });
    await until(() => editor.project.name === 'Ours');
    expect([editor.project.conflicts.length, document.changedFiles.length]).toEqual([1, 2]);
    write({ [GRUNT]: clean });
    await until(() => editor.project.name === 'Grunt');
    expect([editor.project.conflicts, document.changedFiles.length]).toEqual([undefined, 1]);
  },
);

test("a project that opens from git's markers is unsaved, and Save writes the merge", async () => {
  const lines = JSON.stringify(npcUsing('Grunt'), undefined, 2);
  const marked = withMarkers(
    lines,
    '"name"',
    '"name": "Grunt", "note": "Ours",',
    '"name": "Grunt", "main": "main",',
  );
  const { editor, stored } = await openedStudio({ [GRUNT]: marked });
  expect([hasUnsavedWork(editor), notice()]).toEqual([
    true,
    expect.stringContaining('conflict markers'),
  ]);
  await finish(editor, 'file.save');
  expect([stored(GRUNT).include, hasUnsavedWork(editor)]).toEqual([[COMBAT], false]);
});

test("a library with git's markers is not written until it is edited", async () => {
  const { editor, document, write, text } = await openedStudio();
  const marked = withMarkers(text(COMBAT), '"name"', '"name": "Ours",', '"name": "Theirs",');
  write({ [COMBAT]: marked });
  await until(() => document.joined.libraries[0].project.conflicts);
  document.write(['name'], 'Brute');
  await finish(editor, 'file.save');
  expect([text(COMBAT), hasUnsavedWork(editor)]).toEqual([marked, false]);
});

test("a rename across files is merged with a teammate's new use of the old name", async () => {
  const { editor, document, write, stored } = await openedStudio();
  renameIn(document, { scope: ['actions'], from: 'flee', to: 'run' });
  const library = combatLibrary();
  library.trees.bolt = { root: { id: 'bolts', type: 'action', action: 'flee' } };
  write({ [COMBAT]: library });
  await finish(editor, 'file.save');
  expect([stored(COMBAT).trees.bolt.root.action, errorsOf(editor)]).toEqual(['run', []]);
  document.undo();
  expect([editor.project.trees.bolt.root.action, errorsOf(editor)]).toEqual(['flee', []]);
});

test(
  'a library that breaks stays as it was, is replaced only on request, and loads once mended',
  { tags: 'broad' },
  async () => {
    const { editor, document, write, text } = await openedStudio();
    document.write(HURT, 0.2);
    const broken = text(COMBAT).slice(0, -20);
    write({ [COMBAT]: broken });
    expect((await answer('ok')).title).toBe(`${COMBAT} has changed on disk, and cannot be read`);
    const saving = finish(editor, 'file.save');
    expect(Object.keys((await answer('cancel')).buttons)).toEqual(['cancel', 'replace']);
    await saving;
    expect(text(COMBAT)).toBe(broken);
    write({ [COMBAT]: combatWith({ seconds: 2 }) });
    await pulled(editor);
    expect(tuningOf(editor.project)).toEqual([0.2, 2]);
  },
);

test('a library that was broken from the start loads by itself once mended', async () => {
  const { editor, write } = await openedStudio({ [COMBAT]: '{ "format": "switchpoint-project",' });
  expect(errorsOf(editor)).toEqual([expect.stringContaining('In line 1')]);
  write({ [COMBAT]: combatLibrary() });
  await until(() => errorsOf(editor).length === 0);
});

test(
  'an edited library that vanishes with its folder is put back by Save',
  { tags: 'broad' },
  async () => {
    const { editor, document, at, stored } = await openedStudio();
    document.write(HURT, 0.2);
    rmSync(at('lib'), { recursive: true });
    await until(() => notice() === `${COMBAT} is no longer on disk. Save to keep it.`);
    await finish(editor, 'file.save');
    expect(tuningOf(stored(COMBAT))).toEqual([0.2, 0.5]);
  },
);

test(
  'an unedited library that vanishes is put back only if the designer keeps it',
  { tags: 'broad' },
  async () => {
    const { editor, at, stored } = await openedStudio();
    rmSync(at(COMBAT));
    await answer('keep');
    await until(() => hasUnsavedWork(editor));
    await finish(editor, 'file.save');
    expect(stored(COMBAT).name).toBe('Combat');
  },
);

test('left out, it is one problem until it comes back', { tags: 'broad' }, async () => {
  const { editor, at, write } = await openedStudio();
  rmSync(at(COMBAT));
  await answer('without');
  await until(() => errorsOf(editor).length === 1);
  await finish(editor, 'file.save');
  expect(existsSync(at(COMBAT))).toBe(false);
  write({ [COMBAT]: combatWith({ seconds: 2 }) });
  await until(() => errorsOf(editor).length === 0);
  await pulled(editor);
  expect(hasUnsavedWork(editor)).toBe(false);
});

test(
  'a pull that moves a library is followed without a problem or a question',
  { tags: 'broad' },
  async () => {
    const { editor, document, at, write } = await openedStudio();
    const errors = [];
    document.store.subscribe(() => errors.push(...errorsOf(editor)));
    write({
      'fight.json': combatWith({ seconds: 2 }),
      [GRUNT]: npcUsing('Grunt', { include: ['fight.json'] }),
    });
    rmSync(at(COMBAT));
    await pulled(editor);
    await until(() => Object.values(document.state.revisions).includes(''));
    await finish(editor, 'file.save');
    expect([errors, existsSync(at(COMBAT)), hasUnsavedWork(editor)]).toEqual([[], false, false]);
  },
);

test('an include that is added loads its library, which stays through undo and redo', async () => {
  const { editor, document } = await openedStudio({
    'taunts.json': projectOf({ actions: { taunt: {} } }),
  });
  const { own } = document.joined;
  const include = [COMBAT, 'taunts.json'];
  document.replaceFiles(document.joined.withProjects([[own.path, { ...own.project, include }]]));
  await until(() => editor.project.actions.taunt);
  document.undo();
  expect([editor.project.actions.taunt, hasUnsavedWork(editor)]).toEqual([undefined, false]);
  document.redo();
  expect(editor.project.actions.taunt).toEqual({});
});

test(
  'a library that is no longer included changes, and breaks, without a word',
  { tags: 'broad' },
  async () => {
    const { editor, document, write } = await openedStudio();
    const { own, libraries } = document.joined;
    document.replaceFiles(
      document.joined.withProjects([[own.path, { ...own.project, include: [] }]]),
    );
    await finish(editor, 'file.save');
    const reading = vi.spyOn(editor.host, 'rereadProject');
    write({ [COMBAT]: '{' });
    await until(() => reading.mock.settledResults.length > 0);
    write({ [COMBAT]: combatWith({ seconds: 2 }) });
    await until(() => tuningOf(document.joined.files.get(libraries[0].path).project)[1] === 2);
    expect(notice()).toBe(`Saved ${GRUNT}`);
    document.undo();
    expect(tuningOf(editor.project)).toEqual([0, 2]);
  },
);

test("a linked game gets a library's edit, and its change on disk", async () => {
  const { editor, document, write } = await openedStudio();
  const hello = {
    type: 'hello',
    game: 1,
    formatVersion: 2,
    brain: 'Grunt',
    trees: ['main'],
    decisions: [],
  };
  const [news, sent] = [[[hello]], []];
  Object.assign(editor.host, {
    startLink: async () => undefined,
    stopLink: async () => undefined,
    readLink: () => new Promise((resolve) => news.length > 0 && resolve(news.shift())),
    async sendToGame({ message: { brain } }) {
      if (brain) sent.push(brain.trees.combat.root.children[0].children[0].seconds);
    },
  });
  vi.stubGlobal('navigator', { locks: { request: (_name, _options, hold) => hold() } });
  onTestFinished(() => vi.unstubAllGlobals());
  void linkSession(editor).start();
  await until(() => sent.length === 1);
  document.write(WIND_UP, 1);
  await until(() => sent.length === 2);
  await finish(editor, 'file.save');
  write({ [COMBAT]: combatWith({ seconds: 2 }) });
  await until(() => sent.length === 3);
  expect(sent).toEqual([0.5, 1, 2]);
  await linkSession(editor).stop();
});
