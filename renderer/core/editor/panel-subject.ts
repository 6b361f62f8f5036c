import { useEffect } from 'react';
import { useEditor } from './hooks.js';
import type { PanelId } from './panels.js';
import { editorStore } from './state.js';

/** What each panel is showing, which its tab adds to its title. */
export const panelSubjectStore = editorStore<Partial<Record<PanelId, string>>>(() => ({}));

export function usePanelTitle(id: PanelId, subject: string | undefined): void {
  const editor = useEditor();
  useEffect(() => panelSubjectStore(editor).setState({ [id]: subject }), [editor, id, subject]);
}
