import type { ReactElement } from 'react';
import icon from '../ui/icon.svg';

export function Logo({ size }: { size: number }): ReactElement {
  return <img src={icon} alt="" width={size} height={size} draggable={false} />;
}
