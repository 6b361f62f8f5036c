import { Plus, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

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

export function AddButton({ children, ...rest }: ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className="link-button" {...rest}>
      <Plus size={13} />
      {children}
    </button>
  );
}
