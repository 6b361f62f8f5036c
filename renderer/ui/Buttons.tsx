import { Plus, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactElement {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon size={14} />
    </button>
  );
}

/** Stays in view when what it adds pushes it down, and so shows what was added. */
export function AddButton({ children, onClick, ...rest }: ComponentProps<'button'>): ReactElement {
  function add(event: MouseEvent<HTMLButtonElement>): void {
    const button = event.currentTarget;
    onClick?.(event);
    requestAnimationFrame(() => button.scrollIntoView({ block: 'nearest' }));
  }
  return (
    <button type="button" className="link-button" onClick={add} {...rest}>
      <Plus size={13} />
      {children}
    </button>
  );
}
