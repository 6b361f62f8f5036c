/** `npm start`: opens the desktop app, or where that cannot run, serves the browser editor. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const DOWNLOAD_PATIENCE_MS = 5 * 60_000;

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** Asking for Electron's path downloads it the first time. A child process keeps a failure quiet. */
function findElectron(): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_PATIENCE_MS,
  });
  const path = stdout.trim().split('\n').at(-1);
  return status === 0 && path && existsSync(path) ? path : undefined;
}

/** Runs the desktop app until it is closed, or says why it cannot run. */
function runDesktopApp(files: string[]): string | undefined {
  if (!hasDisplay()) return 'There is no display';
  const electron = findElectron();
  if (!electron) return 'Electron could not be downloaded';
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const { status, signal } = spawnSync(electron, [...flags, ROOT, ...files], { stdio: 'inherit' });
  return status === 0 || signal === 'SIGINT' || signal === 'SIGTERM'
    ? undefined
    : 'Electron could not run';
}

// npm runs scripts in the package's folder, but a file is named from where the user stands.
const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file));
const obstacle = runDesktopApp(files);
if (obstacle) {
  console.log(`${obstacle}, so Switchpoint is serving its browser editor instead.`);
  process.argv.splice(2, Infinity, 'edit', ...files);
  await import('../cli/bin.js');
}
