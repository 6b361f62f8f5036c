import type { ReactElement } from 'react';
import { NODES } from '../../schemas/format/nodes.js';
import { addAtSelection } from './actions.js';
import { NODE_GROUPS, NODE_LOOKS, tinted } from './node-look.js';

export const NODE_DRAG_TYPE = 'application/x-switchpoint-node-type';

export function PalettePanel(): ReactElement {
  return (
    <div className="side-list">
      <p className="side-hint">Click to add at the selected node, or drag onto the tree.</p>
      {NODE_GROUPS.map(([group, types]) => (
        <section key={group}>
          <header>
            <h3 className="caption">{group}</h3>
          </header>
          {types.map((type) => {
            const { icon: Icon, color } = NODE_LOOKS[type];
            return (
              <button
                key={type}
                className="entry"
                style={tinted(color)}
                title={NODES[type].help}
                draggable
                onDragStart={({ dataTransfer }) => dataTransfer.setData(NODE_DRAG_TYPE, type)}
                onClick={() => addAtSelection(type)}
              >
                <Icon size={13} />
                {NODES[type].title}
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}
