import { app, BrowserWindow, ipcMain, Menu, nativeTheme, type IpcMainInvokeEvent } from 'electron';
import { join, resolve } from 'node:path';
import { CALL_CHANNEL, DROP_CHANNEL } from '../../schemas/host/bridge.js';
import { answerCall } from '../gateway.js';
import { DesktopFiles } from './desktop-files.js';
import { createDesktopHost } from './desktop-host.js';
import { confinePages, PAGE_URL, servePage } from './page.js';

const RELOAD_GAP_MS = 5000;

function fileOnCommandLine(): string | undefined {
  const names = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  // Run from source, Electron takes the app's folder first.
  const file = names[process.defaultApp ? 1 : 0];
  return file && resolve(file);
}

async function openEditor(): Promise<void> {
  nativeTheme.themeSource = 'dark';
  servePage();
  const window = new BrowserWindow({
    title: 'Switchpoint',
    width: 1600,
    height: 900,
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
  const files = new DesktopFiles(window);
  const host = createDesktopHost(window, files, fileOnCommandLine());
  const isFromEditor = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === window.webContents.mainFrame && senderFrame.url === PAGE_URL;
  ipcMain.handle(CALL_CHANNEL, (event, method: unknown, argument: unknown) =>
    answerCall(host, { isFromEditor: isFromEditor(event), method, argument }),
  );
  ipcMain.handle(DROP_CHANNEL, (event, path: unknown) =>
    answerCall(
      { openFile: ({ path: dropped = '' }) => files.read(dropped) },
      { isFromEditor: isFromEditor(event), method: 'openFile', argument: { path } },
    ),
  );
  // The new page offers the unsaved work back. One that crashes again at once is left alone.
  let crashedAt = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && performance.now() - crashedAt > RELOAD_GAP_MS)
      window.webContents.reload();
    crashedAt = performance.now();
  });
  await window.loadURL(PAGE_URL);
}

confinePages();
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(openEditor);
