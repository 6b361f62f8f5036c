import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** From this file's built place, dist/lib/app/launch. */
export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** Chromium refuses to start its sandbox as root. */
export const IS_ROOT = process.getuid?.() === 0;

export const ELECTRON_FLAGS = IS_ROOT ? ['--no-sandbox'] : [];

const DOWNLOAD_PATIENCE_MS = 5 * 60_000;
const PROBE_PATIENCE_MS = 20_000;

export interface Obstacle {
  obstacle: string;
  remedy?: string;
}

/** Where user namespaces are barred, Chromium needs a helper that npm cannot give to root. */
function sandboxObstacle(electron: string): Obstacle | undefined {
  if (process.platform !== 'linux') return undefined;
  const { stderr } = spawnSync(electron, [...ELECTRON_FLAGS, '--version'], {
    encoding: 'utf8',
    timeout: PROBE_PATIENCE_MS,
  });
  if (!/SUID sandbox helper|No usable sandbox/.test(stderr)) return undefined;
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return {
    obstacle: "Electron's sandbox cannot start",
    remedy: [
      'Like Ubuntu since 24.04, this system keeps user namespaces from ordinary programs, so the',
      "sandbox's helper must belong to root. For the desktop app, run these, and start again:",
      `  sudo chown root:root ${helper}`,
      `  sudo chmod 4755 ${helper}`,
    ].join('\n'),
  };
}

/** Electron's program, or why the desktop app cannot run here. */
export function findElectron(): { path: string } | Obstacle {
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
    ? (sandboxObstacle(path) ?? { path })
    : { obstacle: 'Electron could not be downloaded' };
}

export function announceBrowser({ obstacle, remedy }: Obstacle): void {
  console.log(`${obstacle}, so Switchpoint is serving its browser editor instead.`);
  if (remedy) console.log(remedy);
}
