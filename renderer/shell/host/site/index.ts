/** What the static site has in place of a server. */
import { FILES_META } from '../../../../schemas/host/site.js';
import type { PageHost } from '../../../core/editor/workbench.js';
import { browserDrafts } from './drafts.js';
import { keepForOffline } from './offline.js';
import { realFiles } from './real-files.js';

/** Nothing, if this page is not the site's. */
export function siteCalls(draftId: string): Partial<PageHost> | undefined {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${FILES_META}"]`);
  if (!meta) return undefined;
  keepForOffline().catch(() => undefined);
  return {
    isSite: true,
    ...browserDrafts(draftId),
    ...('showDirectoryPicker' in window && realFiles(meta.content)),
  };
}
