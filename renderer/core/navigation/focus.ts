import { flushSync } from 'react-dom';
import type { Editor } from '../editor/editor.js';

const FIELD = ':is(input, textarea, select)';

/** Puts the caret in the selection's chief field, or else in its first. */
export function focusInspector(editor: Editor): void {
  // The form must be there before the next key is pressed.
  flushSync(() => editor.panels.show('inspector'));
  const field =
    document.querySelector<HTMLElement>(`.inspector .chief ${FIELD}`) ??
    document.querySelector<HTMLElement>(`.inspector ${FIELD}`);
  field?.focus();
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
}
