import { BrowserWindow, nativeImage, nativeTheme, screen } from 'electron';
import { join } from 'node:path';
import iconUrl from '../resources/icons/256x256.png?inline';
import { answerPage } from './calls.js';
import { DesktopFiles } from './desktop-files.js';
import { createDesktopHost } from './desktop-host.js';
import { PAGE_URL } from './page.js';
import type { SystemRequests } from './system-requests.js';

const RELOAD_GAP_MS = 5000;

/** The new page offers the unsaved work back. One that crashes again at once is left alone. */
function reloadAfterCrash({ webContents }: BrowserWindow): void {
  let crashedAt = -Infinity;
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && performance.now() - crashedAt > RELOAD_GAP_MS)
      webContents.reload();
    crashedAt = performance.now();
  });
}

export async function openEditorWindow(requests: SystemRequests): Promise<void> {
  nativeTheme.themeSource = 'dark';
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Switchpoint',
    // Windows and macOS take the icon from the packaged program.
    ...(process.platform === 'linux' && { icon: nativeImage.createFromDataURL(iconUrl) }),
    width: Math.min(1600, room.width),
    height: Math.min(900, room.height),
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: '#0c0e13',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  requests.attach(window);
  const files = new DesktopFiles(window);
  answerPage(window, createDesktopHost(window, files, requests), files);
  reloadAfterCrash(window);
  await window.loadURL(PAGE_URL);
}
