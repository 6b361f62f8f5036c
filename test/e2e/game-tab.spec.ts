import { on, once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { examplePath } from '../support/examples.js';
import { freePort } from '../support/ports.js';
import { expect, test as base } from './fixtures.js';

const FIGHTER = JSON.parse(readFileSync(examplePath('fighter'), 'utf8'));
const clock = (editor) => editor.page.getByRole('timer');
const npcs = (editor) =>
  editor.page.getByRole('group', { name: 'NPCs in the game' }).getByRole('button');
const lastTick = async (editor) =>
  Number(
    await editor.page
      .getByRole('slider', { name: 'Tick', exact: true })
      .getAttribute('aria-valuemax'),
  );

const test = base.extend({
  /** Switches the link on, and starts a game whose living agents tick by themselves. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  link: async ({}, provide) => {
    const stops = [];
    await provide(async (editor) => {
      const port = await freePort();
      await editor.showTab('Game');
      await editor.panel('Game').getByLabel('Port').fill(String(port));
      await editor.button('Switch the link on').click();
      const code = await editor.page.getByRole('status', { name: 'Pairing code' }).textContent();
      const actions = Object.fromEntries(
        Object.keys(FIGHTER.actions).map((name) => [name, () => 'running']),
      );
      const living = new Set();
      const game = {
        code,
        port,
        status: '',
        spawn(name) {
          const agent = brain.createAgent({ self: name });
          living.add(agent);
          return agent;
        },
        kill: (agent) => (living.delete(agent), agent.halt()),
      };
      const onStatus = (status) => (game.status = status);
      const brain = linkBrain(loadBrain(FIGHTER, { actions }), {
        code,
        port,
        WebSocket,
        onStatus,
        nameOf: String,
      });
      const timer = setInterval(() => living.forEach((agent) => agent.tick(0.05)), 50);
      stops.push(() => (clearInterval(timer), brain.closeLink()));
      return game;
    });
    for (const stop of stops) stop();
  },
});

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

test("a respawn is followed, and the last life can be had back; the game's keys are no fields", async ({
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
  await expect(keys).toContainText('cannot be changed here');
  await expect(keys.locator('input, select')).toHaveCount(0);
  await expect(editor.panel('Debugger').getByLabel('Force result')).toBeHidden();

  game.kill(first);
  game.spawn('orc');
  await expect(editor.entry('health')).toHaveText('health1');
  await editor.button('Run before').click();
  await expect(editor.entry('health')).toContainText('0.30');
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
  await second.getByRole('tab', { name: 'Game' }).click();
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
