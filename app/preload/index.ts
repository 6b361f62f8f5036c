import { contextBridge, ipcRenderer } from 'electron';
import {
  BRIDGE_NAME,
  CALL_CHANNEL,
  COMMAND_CHANNEL,
  type Bridge,
} from '../../schemas/host/bridge.js';

const bridge: Bridge = {
  call: (method, argument) => ipcRenderer.invoke(CALL_CHANNEL, method, argument),
  onCommand(listener) {
    ipcRenderer.on(COMMAND_CHANNEL, (_event, id: string) => listener(id));
  },
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
