import type { LucideIcon } from 'lucide-react';
import type { ContextMenu, DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useIsAvailable } from './availability.js';
import type { Command } from './command.js';
import { findCommand, runCommand } from './run.js';
import { describeShortcut } from './shortcuts.js';

interface CommandButtonProps {
  id: string;
  icon: LucideIcon;
  /** Without it, the icon stands alone. */
  text?: string;
  className?: string;
}

export function CommandButton({
  id,
  icon: Icon,
  text,
  className = 'icon-button',
}: CommandButtonProps): ReactElement {
  const command = findCommand(id);
  const isAvailable = useIsAvailable(command);
  const [shortcut] = command.shortcuts ?? [];
  return (
    <button
      className={className}
      aria-label={text ?? command.title}
      title={shortcut ? `${command.title} (${describeShortcut(shortcut)})` : command.title}
      disabled={!isAvailable}
      onClick={() => runCommand(command)}
    >
      <Icon size={14} />
      {text}
    </button>
  );
}

export function CommandItem({
  command,
  as: Item,
}: {
  command: Command;
  as: typeof ContextMenu.Item | typeof DropdownMenu.Item;
}): ReactElement {
  const isAvailable = useIsAvailable(command);
  const [shortcut] = command.shortcuts ?? [];
  return (
    <Item className="menu-item" disabled={!isAvailable} onSelect={() => runCommand(command)}>
      {command.title}
      {shortcut && <kbd>{describeShortcut(shortcut)}</kbd>}
    </Item>
  );
}
