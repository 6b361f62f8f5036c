/** The static site on a plain server, in a Chromium that keeps its profile between visits. */
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { Editor } from './editor.js';
import { findChromium, ROOT, test as base } from './fixtures.js';

export const HOME = 'team/tools/switchpoint';

/**
 * Playwright cannot reach the browser's dialogs, so they give handles from a folder of the origin's
 * private file system. As in Chrome, the Save dialog empties its file.
 */
function standInForDialogs() {
  async function handleAt(path, kind, create = false) {
    const names = ['disk', ...path.split('/')];
    const last = names.pop();
    let folder = await navigator.storage.getDirectory();
    for (const name of names) folder = await folder.getDirectoryHandle(name, { create });
    return folder[`get${kind}Handle`](last, { create });
  }
  const answers = [];
  function chosen(kind, create) {
    if (answers.length === 0) throw new DOMException('Cancelled', 'AbortError');
    return handleAt(answers.shift(), kind, create);
  }
  Object.assign(window, {
    handleAt,
    answers,
    showOpenFilePicker: async () => [await chosen('File')],
    showDirectoryPicker: async () => chosen('Directory'),
    async showSaveFilePicker() {
      const file = await chosen('File', true);
      await (await file.createWritable()).close();
      return file;
    },
  });
}

function removeDialogs() {
  for (const name of ['showOpenFilePicker', 'showSaveFilePicker', 'showDirectoryPicker'])
    delete window[name];
}

class Tab extends Editor {
  /** The answers of the browser's next dialogs. */
  willChoose = (...paths) => this.page.evaluate((all) => answers.push(...all), paths);

  write = (files) =>
    this.page.evaluate(async (entries) => {
      for (const [path, text] of entries) {
        const stream = await (await handleAt(path, 'File', true)).createWritable();
        await stream.write(text);
        await stream.close();
      }
    }, Object.entries(files));

  read = (path) =>
    this.page.evaluate(async (at) => (await (await handleAt(at, 'File')).getFile()).text(), path);
  json = async (path) => JSON.parse(await this.read(path));
  list = (path) =>
    this.page.evaluate(
      async (at) => (await Array.fromAsync((await handleAt(at, 'Directory')).keys())).sort(),
      path,
    );

  answer = (name) => this.dialog().getByRole('button', { name, exact: true }).click();
  mark = () => this.page.getByRole('img', { name: 'Unsaved changes' });

  async open(path, button = 'Open…') {
    await this.willChoose(path);
    await this.button(button).click();
  }

  /** The whole site has been stored. */
  isKept = () =>
    this.page.waitForFunction(
      () =>
        navigator.serviceWorker.controller?.scriptURL ===
        new URL('service-worker.js', location.href).href,
    );
}

export const test = base.extend({
  site: async ({ folder, watch }, provide) => {
    const served = join(folder, 'served');
    const publish = (home) =>
      cpSync(join(ROOT, 'dist/site'), join(served, home), { recursive: true });
    publish(HOME);
    const server = createServer(sirv(served, { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
      viewport: { width: 1280, height: 720 },
    });
    const goOffline = () => server.close().closeAllConnections();
    await provide({
      served,
      publish,
      goOffline,
      async visit({ home = HOME, hasDialogs = true, isWatched = true } = {}) {
        const page = await context.newPage();
        if (isWatched) await watch(page);
        await page.addInitScript(hasDialogs ? standInForDialogs : removeDialogs);
        await page.goto(`${origin}/${home}/`);
        await page.locator('main').waitFor();
        return new Tab(page);
      },
    });
    await context.close();
    goOffline();
  },
});
