import type { HTMLAttributes } from 'react';
import type { Editor } from '../editor/editor.js';
import { editorStore } from '../editor/state.js';

/** One line about the field under the pointer or in focus, shown at the inspector's foot. */
export const helpStore = editorStore<{ label?: string; text?: string }>(() => ({}));

export function offeringHelp(
  editor: Editor,
  label: string,
  text: string | undefined,
): HTMLAttributes<HTMLElement> {
  const offer = (): void => helpStore(editor).setState({ label, text });
  return { onPointerEnter: offer, onFocus: offer };
}

export function clearHelp(editor: Editor): void {
  helpStore(editor).setState({}, true);
}
