import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { loadBrain } from '../../runtime/brain/index.js';
import { linkBrain } from '../../runtime/link/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { mergeProjects } from '../../schemas/merge/index.js';
import { example } from '../support/examples.js';
import { freePort } from '../support/ports.js';
import { expectAccessible, violationsIn } from './axe.js';
import { marker } from './chart.js';
import { expect, test } from './fixtures.js';

const DIALOG = '[role=dialog]';
const MENU = '[role=menu]';
const POPUP = `${DIALOG}, ${MENU}`;

/** From the View menu, so that a new panel is checked without being named here. */
async function panelTitles({ app }) {
  const labels = await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.find(({ label }) => label === 'View')
      .submenu.items.flatMap(({ label, enabled }) => (enabled ? label : [])),
  );
  return labels.flatMap((label) => /^(?!Enlarge)(.+) panel$/.exec(label)?.[1] ?? []);
}

const panelScope = (title) => `[role=region][aria-label="${title}"]`;

async function checkPanel(editor, title) {
  await editor.chooseFromMenu('View', `${title} panel`);
  const panel = editor.panel(title);
  await expect(panel.locator('.panel')).toHaveText(/\w/);
  await expect(panel.locator('.empty-state'), `${title} has content`).toHaveCount(0);
  await expectAccessible(editor, `The ${title} panel`, panelScope(title));
}

/** With its folded parts open. */
async function checkForm(editor, what) {
  const folded = editor.panel('Inspector').locator('details:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().press('Enter');
  await expectAccessible(editor, `The form of ${what}`, panelScope('Inspector'));
}

async function checkAndClose(editor, what) {
  await expectAccessible(editor, what, POPUP);
  await editor.press('Escape');
  await expect(editor.page.locator(POPUP)).toHaveCount(0);
}

async function whileLinked(editor, check) {
  const port = await freePort();
  await editor.showTab('Game');
  await editor.panel('Game').getByLabel('Port').fill(String(port));
  await editor.button('Switch the link on').click();
  const code = await editor.page.getByRole('status', { name: 'Pairing code' }).textContent();
  const fighter = example('fighter');
  const actions = Object.fromEntries(
    Object.keys(fighter.actions).map((name) => [name, () => 'running']),
  );
  const brain = linkBrain(loadBrain(exportBrain(fighter), { actions }), { code, port, WebSocket });
  try {
    const agent = brain.createAgent();
    const npcs = editor.page.getByRole('group', { name: 'NPCs in the game' }).getByRole('button');
    await expect.poll(() => (agent.tick(0.1), npcs.count())).toBe(1);
    await check();
  } finally {
    brain.closeLink();
  }
}

for (const theme of ['Dark', 'Light']) {
  test.describe(`${theme} theme`, () => {
    test.beforeEach(async ({ editor }) => {
      await expect(editor.button('Take the tour')).toBeVisible();
      await editor.chooseFromMenu('View', `${theme} theme`);
      await expect(editor.page.locator('html')).toHaveCSS('color-scheme', theme.toLowerCase());
    });

    test('the welcome page, the tour, menus and dialogs', async ({ editor, folder }) => {
      const { page } = editor;
      await expectAccessible(editor, 'The welcome page');
      await editor.button('Take the tour').click();
      for (let step = 1; step <= 7; step++) {
        await expect(editor.dialog()).toContainText(`Step ${step} of 7`);
        await expectAccessible(editor, `Step ${step} of the tour`, DIALOG);
        await editor.press('Enter');
      }

      await editor.button('Step one tick').click();
      const openers = await page.locator('button[aria-haspopup]:enabled:visible').all();
      expect(openers.length).toBeGreaterThan(5);
      for (const opener of openers) {
        const name = (await opener.getAttribute('aria-label')) ?? (await opener.textContent());
        await opener.click();
        await checkAndClose(editor, name);
      }
      const scene = page.getByLabel('The scene', { exact: true });
      for (const target of [editor.node('Combat'), editor.entry('health'), scene]) {
        await target.click({ button: 'right' });
        await checkAndClose(editor, `The context menu of ${target}`);
      }

      for (const button of ['Add node', 'Add key', 'Export']) {
        await editor.button(button).click();
        await checkAndClose(editor, button);
      }
      await editor.press('F1');
      await checkAndClose(editor, 'The shortcuts');
      for (const query of ['', 'heal', 'zzzz']) {
        await editor.press('Mod+k');
        await page.keyboard.type(query);
        await checkAndClose(editor, `The command palette with "${query}"`);
      }
      const damaged = join(folder, 'damaged.switchpoint.json');
      writeFileSync(damaged, '{ "format": ');
      await editor.answerFileDialog(damaged);
      await editor.press('Mod+o');
      await checkAndClose(editor, 'A refusal');
    });

    test('every panel, with something in it', async ({ editor }) => {
      const { page } = editor;
      await editor.openExample('Fighter');
      await editor.button('Play').click();
      await editor.expectDoing('Attack');
      await expectAccessible(editor, 'The window while playing');
      await editor.button('Pause').click();

      await editor.showTab('Many runs');
      await editor.panel('Many runs').getByLabel('Seeds', { exact: true }).fill('1');
      await editor.press('Enter');
      await editor.button('Play Duel 3 times').click();
      await editor.button('List every run').click();
      await editor.showTab('Tree');
      await editor.fromContextMenu(editor.node('Heal'), 'Break when it starts');
      await editor.fromContextMenu(editor.node('Patrol'), 'Frame with a comment');
      await editor.enter('When all is quiet');
      await page.getByRole('tree').click({ button: 'right', position: { x: 30, y: 70 } });
      await page.getByRole('menuitem', { name: 'Add note here' }).click();
      await editor.enter('Needs a bark');
      await editor.fromContextMenu(editor.node('Patrol'), 'Disable or enable');
      await editor.command('Minimap');
      await editor.node('Take cover').click();
      await editor.type('Weight', '0.3');
      await editor.node('Heal').click();
      await editor.field('Only when').pressSequentially('p');
      await expect(page.getByRole('listbox', { name: 'Completions' })).toBeVisible();
      await expectAccessible(editor, 'A formula being completed', panelScope('Inspector'));
      await editor.type('Only when', 'mana > 1');
      await editor.button('Step one tick').click();

      const titles = await panelTitles(editor);
      for (const title of titles) if (title !== 'Conflicts') await checkPanel(editor, title);
      await editor.showTab('Conflicts');
      await expectAccessible(editor, 'No conflicts', panelScope('Conflicts'));
      await expect(page.getByRole('tab')).toHaveCount(titles.length);

      await expectAccessible(editor, 'The window while paused');
      await whileLinked(editor, () => checkPanel(editor, 'Game'));
    });

    test('keys that flash as they change', async ({ editor }) => {
      await editor.openExample('Fighter');
      await editor.showTab('Debugger');
      await editor.button('Step one tick').click();
      // Each flash is held at its brightest.
      const devTools = await editor.page.context().newCDPSession(editor.page);
      await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
      const row = editor.panel('Debugger').locator('.key-row', { hasText: 'health' });
      await row.getByLabel('health', { exact: true }).fill('0.5');
      await editor.press('Enter');
      await expect(row).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
      await expectAccessible(editor, 'Flashing keys', panelScope('Debugger'));
    });

    test('the Conflicts panel, which is there only after a merge', async ({ editor, folder }) => {
      const [base, ours, theirs] = [1, 2, 0.5].map((weight) => {
        const project = structuredClone(example('fighter'));
        project.decisions.combat.options[0].weight = weight;
        return project;
      });
      const file = join(folder, 'merged.switchpoint.json');
      writeFileSync(file, JSON.stringify(mergeProjects(base, ours, theirs)));
      await editor.answerFileDialog(file);
      await editor.press('Mod+o');
      await expect(editor.panel('Conflicts')).toContainText('41.7% → 77.8%');
      await checkPanel(editor, 'Conflicts');
    });

    test("the inspector's forms, a state machine and an empty project", async ({ editor }) => {
      const { page } = editor;
      await editor.openExample('Fighter');
      for (const node of ['Priorities', 'Combat', 'Attack']) {
        await editor.node(node).click();
        await checkForm(editor, node);
      }
      await marker(editor, 'Take cover / Attack').click();
      await checkForm(editor, 'a crossover');
      const entries = ['Main', 'health', 'attack', 'Brute', 'passes Heals in', 'passes Attacks'];
      for (const entry of [...entries, 'Duel']) {
        await editor.entry(entry).click();
        await checkForm(editor, entry);
      }
      for (const piece of ['Fighter', 'Player']) {
        await editor.entry('Duel').click();
        await editor.panel('Inspector').getByRole('button', { name: piece, exact: true }).click();
        await checkForm(editor, piece);
      }

      await page.getByLabel('Variant in use').selectOption({ label: 'Brute' });
      await editor.node('Attack').click();
      await editor.field('Weight').fill('heavy');
      await checkForm(editor, "a variant's option, with a mistyped number");

      await editor.command('Close project');
      await editor.openExample('Guard');
      await editor.entry('Behind the wall').click();
      await editor.fromContextMenu(editor.node('Search'), 'Break when it starts');
      await editor.button('Play').click();
      await expect(page.getByRole('status', { name: 'Remark' })).toContainText('Breakpoint');
      await page.getByRole('button', { name: '1. any → flee' }).click();
      await expectAccessible(editor, 'A state machine at a breakpoint, with a transition selected');
      await editor.type('When', 'health <= 100');
      await editor.button('Replay with my edits').click();
      await editor.showTab('Debugger');
      await page.getByLabel('Tint tree by').selectOption({ label: 'Visits' });
      await editor.node('Attack').click();
      await expect(editor.panel('Why not Attack?')).toBeVisible();
      await expectAccessible(editor, 'A replay, with the visits tinted');

      await editor.command('New project');
      await expect(editor.button('Empty')).toBeFocused();
      await expectAccessible(editor, 'The starting points');
      await editor.answerMessageBox("Don't save", () => editor.button('Empty').click());
      await expect(editor.button('Start with a selector')).toBeVisible();
      await expectAccessible(editor, 'An empty project');
    });
  });
}

test('the check finds faint text in a panel, and a button without a name', async ({ editor }) => {
  await editor.openExample('Fighter');
  await editor.button('Undo').evaluate((button) => {
    button.removeAttribute('aria-label');
    button.removeAttribute('title');
  });
  for (const text of [editor.node('Heal').getByText('Heal'), editor.field('Main tree')])
    await text.evaluate(({ style }) => (style.color = 'var(--line)'));
  expect(await violationsIn(editor.page, 'html')).toEqual([
    expect.stringMatching(/^button-name/),
    expect.stringMatching(/^color-contrast.*Heal/),
    expect.stringMatching(/^color-contrast.*Main tree/),
  ]);
});
