import { isSceneFocused } from '../../features/preview/scene/tool-state.js';
import { COMMANDS } from '../../shell/menus.js';
import { useDialog } from '../../ui/dialogs.js';
import { isField } from '../../ui/focus.js';
import type { Command } from '../editor/command.js';
import { isTreeFocused } from '../navigation/tree-canvas.js';
import { runCommand } from './execute.js';
import { matchesShortcut, noteLayout } from './shortcuts.js';

export function findCommand(id: string): Command {
  const command = COMMANDS.find((each) => each.id === id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.key === 'Control') void noteLayout();
  const isInField = event.target instanceof Element && isField(event.target);
  const applies = ({ isForTree, isForScene }: Command): boolean =>
    isForTree ? !isInField && isTreeFocused() : !isForScene || isSceneFocused();
  const command = COMMANDS.find(
    (each) => each.shortcuts?.some((shortcut) => matchesShortcut(event, shortcut)) && applies(each),
  );
  if (!command || command.hasSystemShortcut || event.defaultPrevented) return;
  if (useDialog.getState().open && !command.inDialog) return;
  event.preventDefault();
  runCommand(command);
}
