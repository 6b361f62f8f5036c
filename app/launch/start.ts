/** `npm start`: opens the desktop app, or where that cannot run, serves the browser editor. */
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { announceBrowser, ELECTRON_FLAGS, findElectron, ROOT, type Obstacle } from './electron.js';

/** Runs the desktop app until it is closed, or says why it cannot run. */
function runDesktopApp(files: string[]): Obstacle | undefined {
  const electron = findElectron();
  if (!('path' in electron)) return electron;
  const { status, signal } = spawnSync(electron.path, [...ELECTRON_FLAGS, ROOT, ...files], {
    stdio: 'inherit',
  });
  return status === 0 || signal === 'SIGINT' || signal === 'SIGTERM'
    ? undefined
    : { obstacle: 'Electron could not run' };
}

// npm runs scripts in the package's folder, but a file is named from where the user stands.
const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file));
const obstacle = runDesktopApp(files);
if (obstacle) {
  announceBrowser(obstacle);
  process.argv.splice(2, Infinity, 'edit', ...files);
  await import('../cli/bin.js');
}
