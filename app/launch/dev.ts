/** `npm run dev`: as `npm start`, with hot reloading. */
import { spawnSync } from 'node:child_process';
import { announceBrowser, findElectron, IS_ROOT, ROOT } from './electron.js';

function run(command: string, env: NodeJS.ProcessEnv = {}): void {
  const { status } = spawnSync(command, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: 'inherit',
    shell: true,
  });
  process.exitCode = status ?? 0;
}

const electron = findElectron();
if ('path' in electron) {
  // electron-vite would not download Electron by itself, nor heed ELECTRON_OVERRIDE_DIST_PATH.
  run(`electron-vite dev --watch${IS_ROOT ? ' --noSandbox' : ''}`, {
    ELECTRON_EXEC_PATH: electron.path,
  });
} else {
  announceBrowser(electron);
  run('vite renderer --host 127.0.0.1');
}
