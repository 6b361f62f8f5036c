import { useDialog } from '../ui/dialogs.js';
import { isTyping, settleFocusedField } from '../ui/focus.js';
import type { Command } from './command.js';
import { COMMANDS } from './list.js';
import { matchesShortcut } from './shortcuts.js';

export function findCommand(id: string): Command {
  const command = COMMANDS.find((each) => each.id === id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

export function runCommand(command: Command): void {
  if (useDialog.getState().open) return;
  settleFocusedField();
  if (command.isAvailable()) void command.run();
}

export function runShortcut(event: KeyboardEvent): void {
  const command = COMMANDS.find(({ shortcuts }) =>
    shortcuts?.some((shortcut) => matchesShortcut(event, shortcut)),
  );
  if (
    !command ||
    event.defaultPrevented ||
    useDialog.getState().open ||
    (command.yieldsToFields && isTyping())
  )
    return;
  event.preventDefault();
  runCommand(command);
}
