import { BRIDGE_NAME, type Bridge } from '../../../schemas/host/bridge.js';
import type { Host } from '../../../schemas/host/host.js';
import { browserHost } from './browser.js';
import { desktopHost } from './desktop.js';

/** Only the desktop app has one. */
export const bridge = Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;

export const host: Host = bridge ? desktopHost(bridge) : browserHost();
