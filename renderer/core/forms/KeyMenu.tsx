import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { IconMenu } from '../../ui/Menus.js';

/** Fills a formula field without typing. */
export function KeyMenu({
  field,
  names,
  onPick,
}: {
  field: string;
  names: string[];
  onPick: (name: string) => void;
}): ReactElement {
  return (
    <IconMenu icon={ChevronDown} label={`Pick a key for ${field}`}>
      {names.map((name) => (
        <DropdownMenu.Item key={name} className="menu-item" onSelect={() => onPick(name)}>
          {name}
        </DropdownMenu.Item>
      ))}
    </IconMenu>
  );
}
