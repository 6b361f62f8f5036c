import type { Bridge } from '../../../schemas/host/bridge.js';
import type { Host, HostMethod } from '../../../schemas/host/host.js';

export function desktopHost(bridge: Bridge): Host {
  function forward<Method extends HostMethod>(method: Method): Host[Method] {
    const call = async (argument: unknown): Promise<unknown> => {
      const reply = await bridge.call(method, argument);
      if ('error' in reply) throw new Error(reply.error);
      return reply.value;
    };
    return call as Host[Method];
  }
  return {
    initialFile: forward('initialFile'),
    recentFiles: forward('recentFiles'),
    openFile: forward('openFile'),
    saveFile: forward('saveFile'),
    askAboutUnsaved: forward('askAboutUnsaved'),
    readClipboard: forward('readClipboard'),
    writeClipboard: forward('writeClipboard'),
    setWindowState: forward('setWindowState'),
    setMenus: forward('setMenus'),
    closeWindow: forward('closeWindow'),
  };
}
