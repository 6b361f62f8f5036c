import type { Bridge } from '../../../schemas/host/bridge.js';
import type { Host } from '../../../schemas/host/host.js';
import { forwarder, servedCalls } from './forward.js';

export function desktopHost(bridge: Bridge): Host {
  const forward = forwarder(bridge.call);
  return {
    recentFiles: forward('recentFiles'),
    openFile: forward('openFile'),
    pickImport: forward('pickImport'),
    pickSheet: forward('pickSheet'),
    readInclude: forward('readInclude'),
    saveFile: forward('saveFile'),
    ...servedCalls(forward),
    chooseExport: forward('chooseExport'),
    chooseGame: forward('chooseGame'),
    chooseLibrary: forward('chooseLibrary'),
    chooseMap: forward('chooseMap'),
    askAboutUnsaved: forward('askAboutUnsaved'),
    readClipboard: forward('readClipboard'),
    writeClipboard: forward('writeClipboard'),
    setWindowState: forward('setWindowState'),
    setMenus: forward('setMenus'),
    closeWindow: forward('closeWindow'),
  };
}
