import { BRIDGE_NAME, type Bridge } from '../../../schemas/host/bridge.js';
import type { Host, OpenedFile } from '../../../schemas/host/host.js';
import { browserHost, readBrowserFile } from './browser.js';
import { desktopHost } from './desktop.js';

/** Only the desktop app has one. */
export const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;

export const host: Host = bridge ? desktopHost(bridge) : browserHost();

export async function readDropped(file: File): Promise<OpenedFile> {
  if (!bridge) return readBrowserFile(file);
  const reply = await bridge.readDropped(file);
  if ('error' in reply) throw new Error(reply.error);
  return reply.value as OpenedFile;
}
