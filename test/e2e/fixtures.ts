import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, test as base, chromium, expect } from '@playwright/test';
import { Editor } from './editor.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Chromium refuses to start its sandbox as root. */
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** The system's own Chromium if it has one, or else Playwright's. */
export function findChromium() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser'].map((name) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path));
}

/**
 * The inspector may run a function in the middle of the main process's own work, and then loses the
 * result to the garbage collector. So each waits for its own turn of the event loop.
 */
function evaluateBetweenTasks(app) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (run, argument) =>
    evaluate(
      // oxlint-disable-next-line no-new-func, typescript/no-implied-eval -- Playwright sends a function as its text.
      new Function('...all', `return new Promise(setImmediate).then(() => (${run})(...all))`),
      argument,
    );
}

class Desktop extends Editor {
  constructor(
    readonly app,
    page,
  ) {
    super(page);
  }

  /** Playwright cannot reach the system's own dialogs, so their next answer is given beforehand. */
  answerFileDialog(path) {
    return this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    }, path);
  }

  /** Does something that makes the app ask a question, which is answered with this button. */
  async answerMessageBox(button, trigger) {
    await this.app.evaluate(({ dialog }, label) => {
      globalThis.asked = undefined;
      dialog.showMessageBox = async (_, { buttons, message }) => (
        (globalThis.asked = message),
        { response: buttons.indexOf(label) }
      );
    }, button);
    await trigger();
  }

  lastQuestion = () => this.app.evaluate(() => globalThis.asked);
  title = () =>
    this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());
  clickCloseBox = () =>
    this.app.evaluate(
      ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()),
    );

  /** Quitting would wait on the question about unsaved changes. */
  exit = () =>
    Promise.all([
      this.app.waitForEvent('close'),
      // The app may be gone before it answers. Its closing is what counts.
      this.app.evaluate(({ app }) => void setImmediate(() => app.exit())).catch(() => undefined),
    ]);

  chooseFromMenu(menu, label) {
    return this.app.evaluate(
      ({ Menu }, path) => {
        const { submenu } = Menu.getApplicationMenu().items.find(
          (item) => item.label === path.menu,
        );
        submenu.items.find((item) => item.label === path.label && item.enabled).click();
      },
      { menu, label },
    );
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'switchpoint-'));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Fails the test on any console error or uncaught exception in a watched page. */
  // oxlint-disable-next-line no-empty-pattern -- As above.
  watch: async ({}, provide) => {
    const errors = [];
    await provide(async (page) => {
      const note = (message) => message.type() === 'error' && errors.push(message.text());
      page.on('console', note).on('pageerror', (error) => errors.push(error.stack));
      (await page.consoleMessages()).forEach(note);
      errors.push(...(await page.pageErrors()).map(({ stack }) => stack));
    });
    expect(errors).toEqual([]);
  },

  launch: async ({ folder, watch }, provide, testInfo) => {
    const started = [];
    await provide(
      async ({
        file,
        executablePath,
        profile = 'user-data',
        isWatched = true,
        flags = [],
      } = {}) => {
        const args = [
          ...ROOT_FLAGS,
          ...flags,
          `--user-data-dir=${join(folder, profile)}`,
          ...(executablePath ? [] : [ROOT]),
          ...(file ? [file] : []),
        ];
        const app = await _electron.launch({ args, executablePath, cwd: folder });
        evaluateBetweenTasks(app);
        const page = await app.firstWindow();
        if (isWatched) await watch(page);
        started.push({ app, page });
        return new Desktop(app, page);
      },
    );
    for (const { app, page } of started.filter((each) => !each.page.isClosed())) {
      if (testInfo.status !== 'passed')
        await page.screenshot({ path: testInfo.outputPath('failure.png') });
      await new Desktop(app, page).exit();
    }
  },

  editor: async ({ launch }, provide) => provide(await launch()),

  /** Runs a built script that serves the editor, and opens the address that it prints. */
  browse: async ({ watch, folder }, provide) => {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    });
    const servers = [];
    await provide(async (script, args, env = {}) => {
      const server = spawn(process.execPath, [join(ROOT, 'dist/lib/app', script), ...args], {
        env: { ...process.env, SWITCHPOINT_DATA: join(folder, 'served-data'), ...env },
      });
      servers.push(server);
      let printed = '';
      server.stdout.on('data', (chunk) => (printed += chunk));
      while (!/http\S+\n/.test(printed)) await once(server.stdout, 'data');
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await watch(page);
      await page.goto(/http\S+/.exec(printed)[0]);
      return Object.assign(new Editor(page), { printed, server });
    });
    await browser.close();
    for (const server of servers) server.kill();
  },
});

export { expect };
