import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, exampleText } from '../support/examples.js';
import { expect, ROOT } from './fixtures.js';
import { HOME, test } from './site.js';

async function editFighter(tab, name) {
  await tab.openExample('Fighter');
  await tab.type('Name', name);
  await expect(tab.mark()).toBeVisible();
}

/** As a designer does, who is asked whether to leave. */
async function close({ page }) {
  page.on('dialog', (dialog) => void dialog.accept());
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
}

async function expectNoWork(tab) {
  await tab.command('Recover unsaved work');
  await expect(tab.notice()).toHaveText('There is no unsaved work to recover.');
}

/** Builds the site again with every script under a new name, in place of the one that is served. */
function publishNewRelease(folder, served) {
  const editor = join(folder, 'next');
  cpSync(join(ROOT, 'dist/renderer'), editor, { recursive: true });
  const scripts = readdirSync(join(editor, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text) => scripts.reduce((all, name) => all.replaceAll(name, `2${name}`), text);
  for (const path of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(join(editor, path), 'utf8'));
    writeFileSync(join(editor, path), text.replace('Start from an example', 'The new release'));
    renameSync(join(editor, path), join(editor, renamed(path)));
  }
  execFileSync(process.execPath, ['dist/lib/app/build/build-site.js', editor, join(served, HOME)], {
    cwd: ROOT,
  });
}

test('after one visit it plays, shows JSON and exports into a game with no server', async ({
  site,
}) => {
  const first = await site.visit();
  await first.isKept();
  await first.page.close();
  site.goOffline();

  const tab = await site.visit();
  await tab.openExample('Fighter');
  await tab.expectCrossovers(['25%', '41.7%']);
  await tab.button('Play').click();
  await tab.expectDoing('Attack');
  await tab.showTab('JSON');
  await expect(tab.panel('JSON')).toContainText('switchpoint-project');

  await tab.write({ 'game/Assets/a.txt': '', 'game/ProjectSettings/a.txt': '' });
  await tab.button('Export').click();
  await tab.dialog().getByRole('radio', { name: 'Unity' }).click();
  await tab.willChoose('game');
  await tab.answer('Choose…');
  await expect(tab.dialog().getByLabel('Game folder', { exact: true })).toHaveValue('game');
  await tab.answer('Export');
  await expect(tab.dialog()).toContainText('The brain is in the game', { timeout: 90_000 });
  expect(await tab.read('game/Packages/com.switchpoint.runtime/package.json')).toBe(
    readFileSync(join(ROOT, 'runtime/csharp/package.json'), 'utf8'),
  );
});

test('its policy holds on a host that sends none', async ({ site }) => {
  const { page } = await site.visit({ isWatched: false });
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
    return 'ran' in window;
  });
  expect(hasRun).toBe(false);
});

test('work outlives its tab, and no tab is offered the work of one that is open', async ({
  site,
}) => {
  const one = await site.visit();
  await editFighter(one, 'Orc');
  const two = await site.visit();
  await editFighter(two, 'Elf');
  await expectNoWork(two);
  await one.type('Name', 'Troll');
  await close(one);

  const three = await site.visit();
  await three.answer('Restore');
  await expect(three.field('Name')).toHaveValue('Troll');
  await expectNoWork(three);
  await close(two);
  await three.command('Recover unsaved work');
  await expect(three.dialog()).toContainText('Restore your unsaved work on Elf?');
});

test('restored work is merged with its file, and saved there', async ({ site }) => {
  const file = 'ai/orc.switchpoint.json';
  const first = await site.visit();
  await first.write({ [file]: exampleText('fighter') });
  await first.open(file);
  await first.type('Name', 'Orc');
  const theirs = exampleText('fighter').replace('"from": 0.4', '"from": 0.2');
  await close(first);

  const tab = await site.visit();
  await tab.write({ [file]: theirs });
  await tab.answer('Restore');
  await expect(tab.field('Name')).toHaveValue('Orc');
  await tab.press('Mod+s');
  await expect(tab.mark()).toBeHidden();
  expect(await tab.read(file)).toBe(theirs.replace('"Fighter"', '"Orc"'));
});

test('a new release waits for the open page, which keeps its parts and its work', async ({
  site,
  folder,
}) => {
  const old = await site.visit();
  await old.isKept();
  await editFighter(old, 'Orc');
  publishNewRelease(folder, site.served);
  // As the browser does by itself on each visit.
  await old.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(old.notice()).toContainText('A new Switchpoint is ready');
  await old.showTab('JSON');
  await expect(old.panel('JSON')).toContainText('"Orc"');
  await close(old);
  site.goOffline();

  let tab;
  // The browser changes over a moment after the last page has gone.
  await expect(async () => {
    await tab?.page.close();
    tab = await site.visit();
    await expect(tab.page.getByText('The new release')).toBeAttached({ timeout: 5000 });
  }).toPass();
  await tab.answer('Restore');
  await expect(tab.field('Name')).toHaveValue('Orc');
});

test('a copy in another folder, even within this one, has its own work, files and cache', async ({
  site,
}) => {
  const other = { home: `${HOME}/beta` };
  site.publish(other.home);
  const inner = await site.visit(other);
  await inner.isKept();
  await inner.write({ 'orc.switchpoint.json': exampleText('fighter') });
  await inner.open('orc.switchpoint.json');
  await inner.type('Name', 'Orc');
  await inner.command('Light theme');
  await close(inner);

  const outer = await site.visit();
  await outer.isKept();
  await expect(outer.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(outer.page.getByRole('heading', { name: 'Recent' })).toBeHidden();
  await expectNoWork(outer);
  site.goOffline();
  const again = await site.visit(other);
  await again.answer('Restore');
  await expect(again.field('Name')).toHaveValue('Orc');
});

test('without real files it downloads, and says so and what to use', async ({ site }) => {
  const tab = await site.visit({ hasDialogs: false });
  await expect(tab.page.getByRole('main')).toContainText('Save and Export download their files');
  await expect(tab.button('Open a folder…')).toBeHidden();
  const [chooser] = await Promise.all([
    tab.page.waitForEvent('filechooser'),
    tab.button('Open…').click(),
  ]);
  await chooser.setFiles(examplePath('guard'));
  await tab.type('Name', 'Sentry');
  await close(tab);

  const next = await site.visit({ hasDialogs: false });
  await next.answer('Restore');
  await expect(next.field('Name')).toHaveValue('Sentry');
  const [download] = await Promise.all([next.page.waitForEvent('download'), next.press('Mod+s')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    exampleText('guard').replace('"Guard"', '"Sentry"'),
  );
  await expect(next.notice()).toHaveText(
    'Downloaded guard.switchpoint.json. This browser cannot save in place.',
  );
  await next.command('Import a level');
  await expect(next.dialog()).toContainText('in Chrome, Edge or the desktop app');
  await next.answer('OK');
  await next.button('Export').click();
  await next.dialog().getByRole('radio', { name: 'Godot' }).click();
  await expect(next.dialog()).toContainText('This browser can only download these');
  await next.answer('Cancel');
  await next.showTab('Game');
  await expect(next.panel('Game')).toContainText('open the project in the desktop app');
  await expect(next.button('Switch the link on')).toBeHidden();
});
