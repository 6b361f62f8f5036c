import { settleFocusedField } from '../../ui/focus.js';
import type { Editor } from '../editor/editor.js';

/** Text that the field would refuse stays in it, with its complaint, and counts as unsaved. */
export function takeTypedText(editor: Editor): void {
  if (!editor.document.state.typed?.isRefused) settleFocusedField();
}
