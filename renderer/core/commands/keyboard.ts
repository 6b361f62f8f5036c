import { useDialog } from '../../ui/dialogs.js';
import { isField } from '../../ui/focus.js';
import type { Editor } from '../editor/editor.js';
import { runCommand } from './execute.js';
import { matchesShortcut, noteLayout } from './shortcuts.js';

export function runShortcut(editor: Editor, event: KeyboardEvent): void {
  if (event.key === 'Control') void noteLayout();
  const isInField = event.target instanceof Element && isField(event.target);
  const command = editor.workbench.commands.find(
    ({ shortcuts, area }) =>
      shortcuts?.some((shortcut) => matchesShortcut(event, shortcut)) &&
      (!area || (!isInField && area.isFocused())),
  );
  if (!command || command.hasSystemShortcut || event.defaultPrevented) return;
  if (useDialog.getState().open && !command.inDialog) return;
  event.preventDefault();
  runCommand(editor, command);
}
