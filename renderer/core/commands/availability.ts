import { createStore } from 'zustand';
import { useDialog } from '../../ui/dialogs.js';
import { usePreferences } from '../../ui/preferences.js';
import type { Command } from '../editor/command.js';
import type { Editor } from '../editor/editor.js';
import { useEditor, useEditorStore } from '../editor/hooks.js';
import { perEditor } from '../editor/state.js';

/** Goes up whenever any command may have become available, unavailable, checked or unchecked. */
export const availabilityStore = perEditor((editor) => {
  const store = createStore(() => 0);
  const refresh = (): void => store.setState((count) => count + 1);
  const { document, view, playback } = editor;
  for (const each of [
    view.store,
    playback.flags,
    playback.breakpoints.store,
    usePreferences,
    useDialog,
  ])
    editor.onDispose(each.subscribe(refresh));
  // Not at each step of a drag, which changes only numbers.
  document.store.subscribe(
    ({ throttled }, before) => (!throttled || throttled !== before.throttled) && refresh(),
  );
  return store;
});

/** For a feature whose commands depend on a store of its own. */
export function refreshCommands(editor: Editor): void {
  availabilityStore(editor).setState((count) => count + 1);
}

export function useIsAvailable(command: Command): boolean {
  const editor = useEditor();
  return useEditorStore(availabilityStore, () => command.isAvailable(editor));
}

export function useIsChecked(command: Command): boolean | undefined {
  const editor = useEditor();
  return useEditorStore(availabilityStore, () => command.isChecked?.(editor));
}
