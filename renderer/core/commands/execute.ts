import { useDialog } from '../../ui/dialogs.js';
import { settleFocusedField } from '../../ui/focus.js';
import type { Command } from '../editor/command.js';
import type { Editor } from '../editor/editor.js';
import { takeTypedText } from './typed-text.js';

export function runCommand(editor: Editor, command: Command): void {
  if (useDialog.getState().open) return command.inDialog?.();
  if (command.id.startsWith('file.')) takeTypedText(editor);
  else settleFocusedField();
  // Taking the text may have raised a question, which comes first.
  if (useDialog.getState().open || !command.isAvailable(editor)) return;
  command.area?.focus(editor);
  void command.run(editor);
}
