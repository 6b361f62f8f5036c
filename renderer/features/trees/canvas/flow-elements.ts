/** The document as React Flow's nodes and edges. */
import type { Edge, Node } from '@xyflow/react';
import type { Point } from '../../../../schemas/format/editor.js';
import type { Derived } from '../../../core/document/derived.js';
import type { Box } from '../../../ui/geometry.js';
import { cardBox, shifted } from '../layout/geometry.js';
import type { TreeLayout } from '../layout/index.js';
import { cardModel } from '../view/card-model.js';
import type { DraggedNodes } from '../view/drag-state.js';
import { HANDLES } from './handles.js';
import type { CardData } from './NodeCard.js';

/** Stating sizes and handles spares React Flow from measuring each node. */
export function placedAt({
  x,
  y,
  width,
  height,
}: Box): Pick<Node, 'position' | 'width' | 'height' | 'measured'> {
  return { position: { x, y }, width, height, measured: { width, height } };
}

export const cardElementId = (id: string): string => `card-${id}`;

export function cardNode(id: string, corner: Point, data: CardData): Node {
  const { title: ariaLabel, direction } = data;
  return {
    ...placedAt(cardBox(corner)),
    handles: HANDLES[direction],
    id,
    type: 'card',
    className: 'nopan',
    ariaLabel,
    ariaRole: 'treeitem',
    // React Flow's type leaves out the id, though it sets none itself.
    domAttributes: { id: cardElementId(id) } as Node['domAttributes'],
    data,
  };
}

export function flowNodes(
  derived: Derived,
  layout: TreeLayout,
  folded: ReadonlySet<string>,
  cards: ReadonlySet<string>,
): Node[] {
  const { tree, direction } = layout;
  return [
    ...layout.frames.map((box, index): Node => ({
      ...placedAt(box),
      id: `frame ${box.id} ${index}`,
      type: 'frame',
      ariaRole: 'treeitem',
      zIndex: -1,
      draggable: false,
      data: { tree, id: box.id, text: box.text },
    })),
    ...[...cards].map((id) =>
      cardNode(id, layout.cards.get(id)!, {
        ...cardModel(derived.nodes.get(id)!, derived, folded.has(id)),
        direction,
      }),
    ),
    ...layout.notes.map(({ id, text, ...box }): Node => ({
      ...placedAt(box),
      id,
      type: 'note',
      ariaRole: 'treeitem',
      data: { tree, id, text },
    })),
  ];
}

/** The nodes that stand still keep their objects, and so are not drawn again. */
export function withCarried(all: Node[], carried: DraggedNodes | undefined): Node[] {
  if (!carried) return all;
  return all.map((node) =>
    carried.ids.has(node.id)
      ? { ...node, position: shifted(node.position, carried.by), zIndex: 1, className: 'carried' }
      : node,
  );
}

export function flowEdges({ nodes }: Derived, { cards }: TreeLayout): Edge[] {
  return [...cards.keys()].flatMap((id) => {
    const source = nodes.get(id)?.parent?.id;
    return source === undefined ? [] : { id, source, target: id, type: 'wire' };
  });
}
