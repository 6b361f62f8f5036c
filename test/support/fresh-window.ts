/** The editor's tests share a window, so each begins by clearing what the last one left in it. */
import { beforeEach, vi } from 'vitest';
import { useLinkSettings } from '../../renderer/features/link/settings.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { useNotice, warn } from '../../renderer/ui/notices.js';
import { usePreferences } from '../../renderer/ui/preferences.js';

beforeEach(() => {
  // A recent warning would be joined to the next notice, so one from long ago takes its place.
  vi.setSystemTime(0);
  warn('');
  vi.useRealTimers();
  for (const store of [useDialog, useNotice, usePreferences, useLinkSettings])
    store.setState(store.getInitialState(), true);
  localStorage.clear();
});
