import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { examplePath } from '../support/examples.js';
import { freePort } from '../support/ports.js';
import { chartOf, marker } from './chart.js';
import { expect, findChromium, ROOT, test as base } from './fixtures.js';

const test = base.extend({
  /** The built Arena game, in Chromium. */
  game: async ({ watch }, provide) => {
    const server = await preview({
      root: join(ROOT, 'examples/arena'),
      configFile: false,
      logLevel: 'error',
      preview: { host: '127.0.0.1', port: await freePort() },
    });
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    });
    const page = await browser.newPage();
    await watch(page);
    await page.goto(server.resolvedUrls.local[0]);
    await provide(page);
    await browser.close();
    await server.close();
  },
});

async function pair(editor, game) {
  const port = String(await freePort());
  await editor.showTab('Game');
  await editor.panel('Game').getByLabel('Port').fill(port);
  await editor.button('Switch the link on').click();
  await game
    .getByLabel('Pairing code')
    .fill(await editor.page.getByRole('status', { name: 'Pairing code' }).textContent());
  await game.getByLabel('Port').fill(port);
  await game.getByRole('button', { name: 'Link to Switchpoint' }).click();
  await expect(game.getByLabel('Link', { exact: true })).toHaveText('connected');
  await editor.page
    .getByRole('group', { name: 'NPCs in the game' })
    .getByRole('button', { name: 'Fighter' })
    .click();
  await editor.expectRunningPath(['Priorities', 'Combat', 'Attack']);
}

test("dragging a crossover changes the choice of the game's NPC", async ({ editor, game }) => {
  await editor.openExample('Fighter');
  await pair(editor, game);
  const fighter = game.getByRole('status', { name: 'Fighter' });
  for (const health of [89, 78, 67, 56, 45]) {
    await game.keyboard.press('Space', { delay: 50 });
    await expect(fighter).toContainText(`attacking, in the open, with ${health}%`);
  }
  await expect(editor.entry('health')).toContainText('0.45');
  await expect(editor.panel('Scores')).toContainText('now 45%');
  await expect(editor.panel('Why')).toContainText(
    'Attack won with 0.67, ahead of Take cover by 0.04.',
  );
  await editor.showTab('Debugger');
  await expect(editor.panel('Debugger').getByLabel('health', { exact: true })).toHaveValue('0.45');
  await editor.showTab('Inspector');

  const at = await chartOf(editor);
  const from = await editor.centreOf(marker(editor, 'Take cover / Attack'));
  await editor.drag(from, { x: at(0.5, 0).x, y: from.y });
  await expect(fighter).toContainText('in a trench, with 45%');
  await editor.page.getByTitle(/^Take cover, ticks/).click();
  await expect(editor.panel('Why')).toContainText('Take cover won');
  await editor.button('Back to live').click();
  await editor.expectRunningPath(['Priorities', 'Combat', 'Attack']);

  await game.keyboard.press('r', { delay: 50 });
  await expect(editor.entry('health')).toHaveText('health1');
  await game.keyboard.press('Space', { delay: 50 });
  await expect(editor.entry('health')).toHaveText('health0.89');
  await game.reload();
  await expect(editor.entry('health')).toHaveText('health1');
  await game.close();
  await expect(editor.page.getByRole('timer')).toContainText('no longer in the game');
  await editor.button('Switch off').click();
  await editor.showTab('Sandbox');
  await editor.button('Back to the sandbox').click();
  await expect(editor.page.getByRole('timer')).toContainText('tick 0 ');
});

test('a pairing code that is too short is refused with the reason', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.showTab('Game');
  const field = editor.panel('Game').getByLabel('Pairing code');
  const code = await field.inputValue();
  await field.fill('abc');
  await expect(editor.panel('Game')).toContainText('A pairing code needs');
  await field.press('Enter');
  await expect(editor.notice()).toContainText('Not changed. A pairing code needs');
  await expect(field).toHaveValue(code);
});

test('switchpoint edit links to the game too, and exports beside its file', async ({
  browse,
  game,
  folder,
}) => {
  const file = join(folder, 'fighter.switchpoint.json');
  copyFileSync(examplePath('fighter'), file);
  const editor = await browse('cli/bin.js', ['edit', file]);
  await pair(editor, game);
  await editor.node('Attack').click();
  await editor.type('Weight', '0.1');
  await expect(game.getByRole('status', { name: 'Fighter' })).toContainText('in a trench');
  await editor.type('Only when', 'nonsense');
  await expect(editor.panel('Game')).toContainText(
    'keeps its last brain until the errors are mended',
  );
  await editor.press('Mod+z');
  await editor.exportBrain();
  await expect.poll(() => existsSync(join(folder, 'fighter.brain.json'))).toBe(true);
});
