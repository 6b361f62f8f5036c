import clsx from 'clsx';
import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../../../ui/Buttons.js';
import { useSize } from '../../../ui/use-size.js';

/** As many rows of chips as the panel can spare, and a button for the rest if there are more. */
export function ChipRows({ children }: { children: ReactNode }): ReactElement {
  const [roomRef, room] = useSize();
  const [rowsRef, rows] = useSize();
  const [isOpen, setOpen] = useState(false);
  // A chip that grows as it is changed may fall to a row that is out of sight.
  useEffect(() => {
    document.activeElement?.closest('.situation-chip')?.scrollIntoView({ block: 'nearest' });
  }, [rows.height]);
  return (
    <>
      <div ref={roomRef} className={clsx('situation-chips', { open: isOpen })}>
        <div ref={rowsRef}>{children}</div>
      </div>
      {(isOpen || rows.height > room.height + 1) && (
        <IconButton
          icon={isOpen ? ChevronsUp : ChevronsDown}
          label={isOpen ? 'Show fewer chips' : 'Show more chips'}
          onClick={() => setOpen(!isOpen)}
        />
      )}
    </>
  );
}
