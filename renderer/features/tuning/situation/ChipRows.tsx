import clsx from 'clsx';
import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../../../ui/Buttons.js';
import { useSize } from '../../../ui/use-size.js';

/** As in tuning.css. */
const TWO_ROWS = 56;

/** Two rows of chips, and a button for the rest if there are more. */
export function ChipRows({ children }: { children: ReactNode }): ReactElement {
  const [rows, { height }] = useSize();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className={clsx('situation-chips', { open: isOpen })}>
        <div ref={rows}>{children}</div>
      </div>
      {height > TWO_ROWS && (
        <IconButton
          icon={isOpen ? ChevronsUp : ChevronsDown}
          label={isOpen ? 'Show fewer chips' : 'Show more chips'}
          onClick={() => setOpen(!isOpen)}
        />
      )}
    </>
  );
}
