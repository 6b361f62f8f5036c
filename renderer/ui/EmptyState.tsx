import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  /** What the panel is for. */
  text: string;
  /** The next step. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, text, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <Icon size={22} />
      <p>{text}</p>
      {children}
    </div>
  );
}
