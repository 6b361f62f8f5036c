import type { ReactFlowProps } from '@xyflow/react';
import { selectedIds } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { findNode } from '../../../core/navigation/selected-node.js';
import { startRenaming } from '../actions/arrange.js';
import { canOpen, openNode } from '../actions/navigation.js';
import { toggleSelected } from '../actions/selection.js';

export function cardClicks(editor: Editor): ReactFlowProps {
  return {
    onNodeClick({ shiftKey, ctrlKey, metaKey }, { id, type }) {
      if (type !== 'card') return;
      if (shiftKey || ctrlKey || metaKey) toggleSelected(editor, id);
      else editor.view.selectNodes([id]);
    },
    onNodeContextMenu(_, { id, type }) {
      if (type === 'card' && !selectedIds(editor.view.selection).includes(id))
        editor.view.selectNodes([id]);
    },
    onNodeDoubleClick(_, { id, type }) {
      const place = type === 'card' ? findNode(editor, id) : undefined;
      if (place && canOpen(place)) openNode(editor, place);
      else if (place) startRenaming(editor, id);
    },
  };
}
