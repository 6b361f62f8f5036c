import { focusScene } from '../../features/preview/scene/tool-state.js';
import { useDialog } from '../../ui/dialogs.js';
import { settleFocusedField } from '../../ui/focus.js';
import type { Command } from '../editor/command.js';
import { focusTree } from '../navigation/tree-canvas.js';
import { takeTypedText } from './typed-text.js';

export function runCommand(command: Command): void {
  if (useDialog.getState().open) return command.inDialog?.();
  if (command.id.startsWith('file.')) takeTypedText();
  else settleFocusedField();
  // Taking the text may have raised a question, which comes first.
  if (useDialog.getState().open || !command.isAvailable()) return;
  if (command.isForTree) focusTree();
  if (command.isForScene) focusScene();
  void command.run();
}
