import { BRIDGE_NAME, type Bridge } from '../../../schemas/host/bridge.js';
import type { Host, OpenedFile } from '../../../schemas/host/host.js';
import { readBrowserFile } from './browser-files.js';
import { browserHost } from './browser.js';
import { desktopHost } from './desktop.js';
import { valueOf } from './forward.js';

/** Only the desktop app has one. */
export const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;

export const host: Host = bridge ? desktopHost(bridge) : browserHost();

export async function readDropped(file: File): Promise<OpenedFile> {
  return bridge ? (valueOf(await bridge.readDropped(file)) as OpenedFile) : readBrowserFile(file);
}
