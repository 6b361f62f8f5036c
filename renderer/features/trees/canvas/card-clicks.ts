import type { ReactFlowProps } from '@xyflow/react';
import { selectedIds, selectNodes, useView } from '../../../core/document/view.js';
import { findNode } from '../../../core/navigation/selected-node.js';
import { startRenaming } from '../actions/arrange.js';
import { canOpen, openNode } from '../actions/navigation.js';
import { toggleSelected } from '../actions/selection.js';

export const CARD_CLICKS: ReactFlowProps = {
  onNodeClick({ shiftKey, ctrlKey, metaKey }, { id, type }) {
    if (type !== 'card') return;
    if (shiftKey || ctrlKey || metaKey) toggleSelected(id);
    else selectNodes([id]);
  },
  onNodeContextMenu(_, { id, type }) {
    if (type === 'card' && !selectedIds(useView.getState().selection).includes(id))
      selectNodes([id]);
  },
  onNodeDoubleClick(_, { id, type }) {
    const place = type === 'card' ? findNode(id) : undefined;
    if (place && canOpen(place)) openNode(place);
    else if (place) startRenaming(id);
  },
};
