import type { LucideIcon } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { keepMovedFocus } from './focus.js';

const LIST = { className: 'menu', collisionPadding: 8, onCloseAutoFocus: keepMovedFocus };

/** A button that opens a menu of its children. */
export function MenuButton({
  button,
  align,
  children,
}: {
  button: ReactElement;
  align: 'start' | 'end';
  children: ReactNode;
}): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{button}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content {...LIST} align={align} sideOffset={4}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function IconMenu({
  icon: Icon,
  label,
  children,
}: {
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}): ReactElement {
  const button = (
    <button className="icon-button" aria-label={label} title={label}>
      <Icon size={14} />
    </button>
  );
  return (
    <MenuButton button={button} align="end">
      {children}
    </MenuButton>
  );
}

/** Gives its child a menu of `items` on a right click. */
export function WithContextMenu({
  items,
  ...trigger
}: ContextMenu.ContextMenuTriggerProps & { items: ReactNode }): ReactElement {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild {...trigger} />
      <ContextMenu.Portal>
        <ContextMenu.Content {...LIST}>{items}</ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
