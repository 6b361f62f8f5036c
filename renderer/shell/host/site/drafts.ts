/** Unsaved work in the browser's database. An open page holds a lock that is named after its draft. */
import { createStore, del, set, values } from 'idb-keyval';
import { draftSchema } from '../../../../schemas/host/draft.js';
import type { Host } from '../../../../schemas/host/host.js';
import type { DraftCall } from '../../../../schemas/host/site.js';
import { storageName } from '../../../ui/storage.js';

const lockOf = (id: string): string => `switchpoint.draft.${id}`;

export function browserDrafts(draftId: string): Pick<Host, DraftCall> {
  const store = createStore(storageName('switchpoint.unsaved'), 'drafts');
  // A page that came by plain HTTP has no locks.
  const locks = isSecureContext ? navigator.locks : undefined;
  void locks?.request(lockOf(draftId), () => new Promise(() => undefined));
  return {
    keepDraft: (draft) => set(draft.id, draft, store),
    discardDraft: (id) => del(id, store),
    async abandonedDrafts() {
      const stored = await values(store);
      const { held = [] } = (await locks?.query()) ?? {};
      return stored
        .flatMap((each) => draftSchema.safeParse(each).data ?? [])
        .filter(({ id }) => !held.some(({ name }) => name === lockOf(id)))
        .sort((a, b) => b.time - a.time);
    },
  };
}
