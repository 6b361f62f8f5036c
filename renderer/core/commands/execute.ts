import { useDialog } from '../../ui/dialogs.js';
import { settleFocusedField } from '../../ui/focus.js';
import type { Command } from '../editor/command.js';
import type { Editor } from '../editor/editor.js';
import { takeTypedText } from './typed-text.js';

export function runCommand(editor: Editor, command: Command): void {
  if (useDialog.getState().open) return command.inDialog?.();
  if (command.id.startsWith('file.')) takeTypedText(editor);
  else if (!command.keepsTyping) settleFocusedField();
  // Applying the typed text may have opened a dialog.
  if (useDialog.getState().open || !command.isAvailable(editor)) return;
  command.area?.focus(editor);
  void command.run(editor);
}
