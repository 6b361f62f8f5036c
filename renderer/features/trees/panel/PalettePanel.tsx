import { useState, type ReactElement } from 'react';
import type { NodeType } from '../../../../runtime/brain/format/definition.js';
import { NODES } from '../../../../schemas/format/nodes.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { tinted } from '../../../ui/colors.js';
import { bestMatches } from '../../../ui/matching.js';
import { addAtSelection } from '../actions/add.js';
import { typeSuggestions } from '../actions/quick-add.js';
import { NODE_GROUPS } from '../view/node-groups.js';
import { dragFormat } from '../view/palette-drag.js';

function Entry({ type }: { type: NodeType }): ReactElement {
  const editor = useEditor();
  const { icon: Icon, color } = NODE_LOOKS[type];
  return (
    <button
      className="entry"
      style={tinted(color)}
      title={NODES[type].help}
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(dragFormat(type), type)}
      onClick={() => addAtSelection(editor, type)}
    >
      <Icon size={13} />
      {NODES[type].title}
    </button>
  );
}

export function PalettePanel(): ReactElement {
  const editor = useEditor();
  const [query, setQuery] = useState('');
  const found = bestMatches(typeSuggestions(), query).map(({ fields }) => fields.type);
  const groups: [string, NodeType[]][] = query.trim()
    ? [[found.length > 0 ? 'Found' : 'Nothing found', found]]
    : NODE_GROUPS;
  return (
    <div className="side-list">
      <div className="side-search">
        <input
          className="input"
          type="search"
          aria-label="Search the node types"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing || !found[0]) return;
            event.preventDefault();
            addAtSelection(editor, found[0]);
          }}
        />
      </div>
      <p className="side-hint">Click to add at the selected node, or drag onto a node or a wire.</p>
      {groups.map(([group, types]) => (
        <section key={group}>
          <header>
            <h3 className="caption">{group}</h3>
          </header>
          {types.map((type) => (
            <Entry key={type} type={type} />
          ))}
        </section>
      ))}
    </div>
  );
}
