import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  BRIDGE_NAME,
  CALL_CHANNEL,
  COMMAND_CHANNEL,
  DROP_CHANNEL,
  OPEN_CHANNEL,
  type Bridge,
} from '../../schemas/host/bridge.js';

const bridge: Bridge = {
  call: (method, argument) => ipcRenderer.invoke(CALL_CHANNEL, method, argument),
  readDropped: (file) => ipcRenderer.invoke(DROP_CHANNEL, webUtils.getPathForFile(file as File)),
  onCommand(listener) {
    ipcRenderer.on(COMMAND_CHANNEL, (_event, id: string) => listener(id));
  },
  onOpenRequest(listener) {
    ipcRenderer.on(OPEN_CHANNEL, (_event, path: string) => listener(path));
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
