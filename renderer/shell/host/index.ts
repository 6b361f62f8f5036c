import { BRIDGE_NAME, type Bridge } from '../../../schemas/host/bridge.js';
import type { ImportFile } from '../../../schemas/host/host.js';
import type { PageHost } from '../../core/editor/workbench.js';
import { newId } from '../../core/edits/names.js';
import { browserHost } from './browser.js';
import { takeDropped } from './browser-files.js';
import { desktopHost } from './desktop.js';
import { valueOf } from './forward.js';
import { siteCalls } from './site/index.js';

/** Only the desktop app has one. */
export function findBridge(): Bridge | undefined {
  return Reflect.get(window, BRIDGE_NAME) as Bridge | undefined;
}

export function createHost(bridge: Bridge | undefined): PageHost {
  const draftId = newId() + newId();
  if (!bridge)
    return {
      ...browserHost(draftId),
      ...siteCalls(draftId),
      draftId,
      isDesktop: false,
      takeDropped,
    };
  return {
    ...desktopHost(bridge),
    draftId,
    isDesktop: true,
    takeDropped({ dataTransfer }) {
      const files = [...(dataTransfer?.files ?? [])];
      const read = async (file: File): Promise<ImportFile[]> =>
        valueOf(await bridge.readDropped(file)) as ImportFile[];
      return async () => (await Promise.all(files.map(read))).flat();
    },
  };
}
