import { useSyncExternalStore } from 'react';
import { useTint } from '../../features/debugging/debugger/coverage.js';
import { useViewport } from '../../features/preview/scene/viewport.js';
import { useTreeView } from '../../features/trees/view/tree-view.js';
import { useDialog } from '../../ui/dialogs.js';
import { usePreferences } from '../../ui/preferences.js';
import { useDocument } from '../document/document.js';
import { useView } from '../document/view.js';
import type { Command } from '../editor/command.js';
import { useBreakpoints } from '../run/breakpoints.js';
import { useRunFlags } from '../run/live.js';

/** Calls back whenever any command may have become available or unavailable. */
export function onAvailabilityChange(listener: () => void): () => void {
  const stops = [
    useView,
    useTreeView,
    usePreferences,
    useRunFlags,
    useBreakpoints,
    useTint,
    useDialog,
  ].map((store) => store.subscribe(listener));
  stops.push(
    // Not at each step of a drag, which changes only numbers.
    useDocument.subscribe(
      ({ lagging }, before) => (!lagging || lagging !== before.lagging) && listener(),
    ),
    useViewport.subscribe(({ follows }, before) => follows !== before.follows && listener()),
  );
  return () => stops.forEach((stop) => stop());
}

export function useIsAvailable(command: Command): boolean {
  return useSyncExternalStore(onAvailabilityChange, command.isAvailable);
}

export function useIsChecked(command: Command): boolean | undefined {
  return useSyncExternalStore(onAvailabilityChange, () => command.isChecked?.());
}
