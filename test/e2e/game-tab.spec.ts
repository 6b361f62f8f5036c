import { on, once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { examplePath } from '../support/examples.js';
import { Editor } from './editor.js';
import { expect } from './fixtures.js';
import { clock, lastTick, npcs, test } from './linked-game.js';

test("a watched NPC's timeline outlasts a second click, and its death beside a namesake", async ({
  editor,
  link,
}) => {
  await editor.openExample('Fighter');
  const game = await link(editor);
  const [first] = [game.spawn('cave_orc'), game.spawn('cave_orc')];
  await npcs(editor).first().click();
  await expect.poll(() => lastTick(editor)).toBeGreaterThan(60);
  await npcs(editor).first().click();
  first.set('health', 0.3);
  await expect(editor.entry('health')).toContainText('0.30');
  expect(await lastTick(editor)).toBeGreaterThan(60);
  await expect(editor.button('Watch cave_orc')).toBeVisible();

  game.kill(first);
  await expect(npcs(editor)).toHaveCount(1);
  await expect(clock(editor)).toContainText('no longer in the game');
  await expect(editor.entry('health')).toContainText('0.30');

  await npcs(editor).click();
  await expect(editor.entry('health')).toHaveText('health1');
  await editor.button('Run before').click();
  await expect(clock(editor)).toContainText('earlier in the game');
  await expect(editor.entry('health')).toContainText('0.30');
});

test('a respawn is followed, and the last life can be had back, with keys that are no fields', async ({
  editor,
  link,
}) => {
  await editor.openExample('Fighter');
  const game = await link(editor);
  const first = game.spawn('orc');
  first.set('health', 0.3);
  await npcs(editor).click();
  await expect(editor.entry('health')).toContainText('0.30');
  await editor.showTab('Debugger');
  await editor.node('Attack').click();
  const keys = editor.page.getByRole('group', { name: /^Keys · orc$/i });
  await expect(keys.getByLabel('health', { exact: true })).toBeEditable();
  await expect(editor.panel('Debugger').getByLabel('Force result')).toBeHidden();

  game.kill(first);
  game.spawn('orc');
  await expect(editor.entry('health')).toHaveText('health1');
  await editor.button('Run before').click();
  await expect(editor.entry('health')).toContainText('0.30');
  await expect(keys).toContainText('only while the NPC is in a linked game');
  await expect(keys.locator('input, select')).toHaveCount(0);
  await expect(editor.button('Hold it still')).toBeHidden();
});

test("the Game tab says when edits do not reach the game, in a designer's words", async ({
  editor,
  link,
}) => {
  await editor.openExample('Fighter');
  const game = await link(editor);
  game.spawn('orc');
  const tab = editor.panel('Game');
  await npcs(editor).click();
  await expect(tab).toContainText('It runs your edits.');
  await editor.page.getByLabel('Variant in use').selectOption({ label: 'Coward' });
  await expect(tab).toContainText('the numbers that you edit go to Coward, and do not reach it');
  await editor.button('Edit the base').click();
  await expect(tab).toContainText('It runs your edits.');

  await editor.entry('attack').click();
  await editor.type('Name', 'lunge');
  await expect(tab.getByRole('alert')).toHaveText(
    /^The game keeps its last brain\. The game does not supply the action "lunge"\./,
  );
  await editor.press('Mod+z');
  await expect(tab).toContainText('It runs your edits.');

  await editor.entry('potions').click();
  await editor.type('Name', 'flasks');
  await expect(tab).toContainText('still needs the key "potions"');
  await expect(editor.entry('flasks')).toHaveText('flasks');
});

test('a game from before version 2 of the format is sent a brain that it can read', async ({
  editor,
  link,
}) => {
  await editor.openExample('Fighter');
  const { code, port } = await link(editor);
  const versionFor = async (more) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}`);
    await once(socket, 'open');
    const hello = { type: 'hello', protocol: 1, code, brain: 'Fighter', trees: [], decisions: [] };
    socket.send(JSON.stringify({ ...hello, ...more }));
    for await (const [data] of on(socket, 'message')) {
      const { brain } = JSON.parse(data);
      if (brain) return (socket.close(), brain.version);
    }
    return undefined;
  };
  expect([await versionFor({}), await versionFor({ formatVersion: 2 })]).toEqual([1, 2]);
});

test('a link that shows as off after a reload is off, and a second tab leaves it alone', async ({
  browse,
  folder,
  link,
}) => {
  const file = join(folder, 'fighter.switchpoint.json');
  copyFileSync(examplePath('fighter'), file);
  const editor = await browse('cli/bin.js', ['edit', file]);
  const game = await link(editor);
  await expect.poll(() => game.status).toBe('connected');

  const address = /http\S+/.exec(editor.printed)[0];
  const [second] = await Promise.all([
    editor.page.waitForEvent('popup'),
    editor.page.evaluate((url) => void window.open(url), address),
  ]);
  await new Editor(second).showTab('Game');
  game.spawn('orc');
  await expect(npcs(editor)).toHaveCount(1);
  await second.close();

  await editor.page.reload();
  await editor.showTab('Game');
  await expect(editor.button('Switch the link on')).toBeVisible();
  await expect.poll(() => game.status).toBe('connecting');
});

test('reloading the desktop app switches its link off', async ({ editor, link }) => {
  await editor.openExample('Fighter');
  const game = await link(editor);
  await expect.poll(() => game.status).toBe('connected');
  await editor.page.reload();
  await expect.poll(() => game.status).toBe('connecting');
});
