import { Plus } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { NODES } from '../../schemas/format/nodes.js';
import { addAtSelection } from './actions.js';
import { NODE_GROUPS, NODE_LOOKS } from './node-look.js';

export function AddNodeMenu(): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className="button"
        title="Adds under the selected node, or after it if it has no room"
      >
        <Plus size={13} /> Add node
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu menu-columns"
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          {NODE_GROUPS.map(([group, types]) => (
            <DropdownMenu.Group key={group}>
              <DropdownMenu.Label className="caption">{group}</DropdownMenu.Label>
              {types.map((type) => {
                const { icon: Icon, color } = NODE_LOOKS[type];
                return (
                  <DropdownMenu.Item
                    key={type}
                    className="menu-item"
                    title={NODES[type].help}
                    onSelect={() => addAtSelection(type)}
                  >
                    <Icon size={13} color={color} />
                    {NODES[type].title}
                  </DropdownMenu.Item>
                );
              })}
            </DropdownMenu.Group>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
