import { Check, type LucideIcon } from 'lucide-react';
import type { ContextMenu, DropdownMenu } from 'radix-ui';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Command } from '../editor/command.js';
import { useEditor } from '../editor/hooks.js';
import { useIsAvailable, useIsChecked } from './availability.js';
import { runCommand } from './execute.js';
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
  const editor = useEditor();
  const command = editor.workbench.command(id);
  const isAvailable = useIsAvailable(command);
  const isChecked = useIsChecked(command);
  const [shortcut] = command.shortcuts ?? [];
  return (
    <button
      className={className}
      data-command={id}
      aria-label={text ?? command.title}
      title={shortcut ? `${command.title} (${describeShortcut(shortcut)})` : command.title}
      disabled={!isAvailable}
      aria-pressed={isChecked}
      onClick={() => runCommand(editor, command)}
    >
      <Icon size={14} />
      {text && <span>{text}</span>}
    </button>
  );
}

interface CommandItemsProps {
  groups: Command[][];
  menu: typeof ContextMenu | typeof DropdownMenu;
  hidesUnavailable?: boolean;
}

/** The items of an open menu, as they stand when it opens. */
export function CommandItems({
  groups,
  menu: Menu,
  hidesUnavailable,
}: CommandItemsProps): ReactNode {
  const editor = useEditor();
  const shown = groups
    .map((group) => group.filter((command) => !hidesUnavailable || command.isAvailable(editor)))
    .filter((group) => group.length > 0);
  return shown.map((group, index) => (
    <Fragment key={index}>
      {index > 0 && <Menu.Separator className="menu-line" />}
      {group.map((command) => {
        const [shortcut] = command.shortcuts ?? [];
        return (
          <Menu.Item
            key={command.id}
            className="menu-item"
            disabled={!command.isAvailable(editor)}
            onSelect={() => runCommand(editor, command)}
          >
            {command.title}
            {shortcut && <kbd aria-hidden>{describeShortcut(shortcut)}</kbd>}
            {command.isChecked?.(editor) && <Check size={13} className="menu-check" />}
          </Menu.Item>
        );
      })}
    </Fragment>
  ));
}
