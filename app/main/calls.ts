import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { CALL_CHANNEL, DROP_CHANNEL } from '../../schemas/host/bridge.js';
import type { Host } from '../../schemas/host/host.js';
import { answerCall } from '../system/gateway.js';
import type { DesktopFiles } from './desktop-files.js';
import { PAGE_URL } from './page.js';

/** Routes every call from the page through the gateway. */
export function answerPage(window: BrowserWindow, host: Host, files: DesktopFiles): void {
  const isFromEditor = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === window.webContents.mainFrame && senderFrame.url === PAGE_URL;
  ipcMain.handle(CALL_CHANNEL, (event, method: unknown, argument: unknown) =>
    answerCall(host, { isFromEditor: isFromEditor(event), method, argument }),
  );
  ipcMain.handle(DROP_CHANNEL, (event, path: unknown) =>
    answerCall(
      { pickImport: () => files.readChosen(String(path)) },
      { isFromEditor: isFromEditor(event), method: 'pickImport', argument: { isFolder: false } },
    ),
  );
}
