/** What a user chose for themselves. It is remembered on their machine, and never in a project. */
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Breakpoint } from '../../runtime/design-time/recording/breakpoints.js';
import { storageName } from './storage.js';

export type Theme = 'dark' | 'light';

interface Preferences {
  theme: Theme;
  /** Until the user says, only a large tree has a minimap. */
  showsMinimap?: boolean;
  /** The ids of the folded nodes, by the project's path. */
  folds: Record<string, string[]>;
  /** The folded sections and folders of the Project panel, by the project's path. */
  listFolds: Record<string, string[]>;
  /** By the project's path: with the names that its file has, and with those of its unsaved edits. */
  breakpoints: Record<
    string,
    Record<'saved' | 'edited', { breakpoints: Breakpoint[]; isForWatchedOnly: boolean }>
  >;
  hiddenOverlays: string[];
  snapsToGrid: boolean;
  hidesLanes?: boolean;
  layout?: string;
  /** What `hidesLanes` was when each layout was left. */
  hidesLanesIn: Record<string, boolean>;
  /** The panels that were opened or closed by hand, by the project's path. */
  tabs: Record<string, Record<string, boolean>>;
  wasTourOffered?: boolean;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'dark',
      folds: {},
      listFolds: {},
      breakpoints: {},
      hiddenOverlays: [],
      snapsToGrid: true,
      hidesLanesIn: {},
      tabs: {},
    }),
    { name: storageName('switchpoint.preferences') },
  ),
);

export function followTheme(): void {
  const apply = ({ theme }: Preferences): void =>
    void (document.documentElement.dataset.theme = theme);
  apply(usePreferences.getState());
  usePreferences.subscribe(apply);
}
