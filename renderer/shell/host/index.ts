import { BRIDGE_NAME, type Bridge } from '../../../schemas/host/bridge.js';
import type { OpenedFile } from '../../../schemas/host/host.js';
import type { PageHost } from '../../core/editor/workbench.js';
import { newId } from '../../core/edits/names.js';
import { browserHost } from './browser.js';
import { readBrowserFile } from './browser-files.js';
import { desktopHost } from './desktop.js';
import { valueOf } from './forward.js';

/** Only the desktop app has one. */
export function findBridge(): Bridge | undefined {
  return Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;
}

export function createHost(bridge: Bridge | undefined): PageHost {
  const draftId = newId() + newId();
  if (!bridge)
    return { ...browserHost(draftId), draftId, isDesktop: false, readDropped: readBrowserFile };
  return {
    ...desktopHost(bridge),
    draftId,
    isDesktop: true,
    readDropped: async (file) => valueOf(await bridge.readDropped(file)) as OpenedFile,
  };
}
