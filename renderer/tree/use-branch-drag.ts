import type { OnNodeDrag } from '@xyflow/react';
import { useEffect, useRef, useState } from 'react';
import type { Derived } from '../document/derived.js';
import { moveNode } from '../document/edits/tree.js';
import { edit } from '../document/store.js';
import { select } from '../document/view.js';
import { notify } from '../ui/notices.js';
import { dropAt, type Drop } from './drop.js';
import type { BranchDrag } from './flow-elements.js';
import type { Positions } from './layout.js';
import type { CardNode } from './NodeCard.js';

type Handlers = Record<'onNodeDragStart' | 'onNodeDrag' | 'onNodeDragStop', OnNodeDrag<CardNode>>;

/** Dragging a node reorders it among its siblings, moves it under another, or moves a parked branch. */
export function useBranchDrag(
  { nodes }: Derived,
  positions: Positions,
): [BranchDrag | undefined, Handlers] {
  const [drag, setDrag] = useState<BranchDrag>();
  // Nothing once the drag has ended or been cancelled.
  const pending = useRef<Drop>(undefined);

  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      pending.current = undefined;
      setDrag(undefined);
    };
    window.addEventListener('keydown', cancel);
    return () => window.removeEventListener('keydown', cancel);
  }, []);

  const handlers: Handlers = {
    onNodeDragStart(_, { id }) {
      pending.current = {};
      select({ kind: 'node', id });
    },
    onNodeDrag(_, { id, position }) {
      const place = nodes.get(id);
      const home = positions.get(id);
      if (!pending.current || !place || !home) return;
      const drop = dropAt(place, position, nodes, positions);
      pending.current = drop;
      const dropTarget =
        drop.to?.kind === 'child' && drop.to.index === undefined ? drop.to.parent : undefined;
      setDrag({ id, by: { x: position.x - home.x, y: position.y - home.y }, dropTarget });
    },
    onNodeDragStop(_, { id }) {
      const { to, refusal } = pending.current ?? {};
      pending.current = undefined;
      setDrag(undefined);
      if (to && nodes.has(id)) edit((draft) => moveNode(draft, id, to));
      if (refusal) notify(refusal);
    },
  };
  return [drag, handlers];
}
