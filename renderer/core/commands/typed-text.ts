import { settleFocusedField } from '../../ui/focus.js';
import { useDocument } from '../document/document.js';

/** Text that the field would refuse stays in it, with its complaint, and counts as unsaved. */
export function takeTypedText(): void {
  if (!useDocument.getState().typed?.isRefused) settleFocusedField();
}
