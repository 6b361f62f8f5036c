import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** From this file's built place, dist/lib/app/launch. */
export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** Chromium refuses to start its sandbox as root. */
export const IS_ROOT = process.getuid?.() === 0;

const DOWNLOAD_PATIENCE_MS = 5 * 60_000;

/** Electron's program, or why the desktop app cannot run here. */
export function findElectron(): { path: string } | { obstacle: string } {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return { obstacle: 'There is no display' };
  }
  // Asking for the path downloads Electron the first time. A child process keeps a failure quiet.
  const { status, stdout } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: DOWNLOAD_PATIENCE_MS,
  });
  const path = stdout.trim().split('\n').at(-1);
  return status === 0 && path && existsSync(path)
    ? { path }
    : { obstacle: 'Electron could not be downloaded' };
}

export function announceBrowser(obstacle: string): void {
  console.log(`${obstacle}, so Switchpoint is serving its browser editor instead.`);
}
