import { Position, type Edge } from '@xyflow/react';
import type { Derived } from '../document/derived.js';
import type { Point } from '../document/edits/tree.js';
import { lineage, servedOption, type NodePlace } from '../../schemas/node-places.js';
import { selectedOption, type Selection } from '../document/view.js';
import { optionLook } from '../scores/option-look.js';
import { NODE_HEIGHT, NODE_WIDTH, type Positions } from './layout.js';
import { nodeSummary, nodeTitle } from './node-wording.js';
import type { CardData, CardNode } from './NodeCard.js';

/** A branch that follows the pointer. The document changes only when it is let go. */
export interface BranchDrag {
  id: string;
  by: Point;
  dropTarget: string | undefined;
}

/** Stating sizes and handles spares React Flow from measuring each node. */
const GEOMETRY = {
  width: NODE_WIDTH,
  height: NODE_HEIGHT,
  measured: { width: NODE_WIDTH, height: NODE_HEIGHT },
  handles: [
    { type: 'target', position: Position.Top, x: NODE_WIDTH / 2, y: 0 },
    { type: 'source', position: Position.Bottom, x: NODE_WIDTH / 2, y: NODE_HEIGHT },
  ],
} satisfies Partial<CardNode>;

function cardData(
  place: NodePlace,
  { project, problemsByNode }: Derived,
  selection: Selection,
): Omit<CardData, 'isDropTarget'> {
  const { id, node, parent } = place;
  const served = servedOption(place);
  const chosen = selectedOption(selection, project);
  const isState = parent?.node.type === 'stateMachine' && node.case !== undefined;
  return {
    type: node.type,
    title: nodeTitle(node),
    summary: isState ? `state: ${node.case}` : nodeSummary(node),
    order: (parent?.node.children?.length ?? 0) > 1 ? place.index + 1 : undefined,
    option: served && {
      ...served,
      color: optionLook(project, served.decision, served.option).color,
    },
    problem: problemsByNode
      .get(id)
      ?.map(({ message }) => message)
      .join('\n'),
    isSelected:
      selection.kind === 'node'
        ? selection.id === id
        : served !== undefined &&
          served.decision === chosen?.decision &&
          served.option === chosen.option,
    isDimmed: lineage(place).some((each) => each.node.disabled),
    isLoose: place.isParked,
  };
}

export function flowNodes(
  derived: Derived,
  positions: Positions,
  selection: Selection,
  drag: BranchDrag | undefined,
): CardNode[] {
  return [...positions].map(([id, { x, y }]) => {
    const place = derived.nodes.get(id)!;
    const by = drag && lineage(place).some((each) => each.id === drag.id) ? drag.by : undefined;
    const data = { ...cardData(place, derived, selection), isDropTarget: drag?.dropTarget === id };
    return {
      ...GEOMETRY,
      id,
      type: 'card',
      position: { x: x + (by?.x ?? 0), y: y + (by?.y ?? 0) },
      zIndex: by ? 1 : 0,
      ariaLabel: data.title,
      ariaRole: 'treeitem',
      data,
    };
  });
}

export function flowEdges({ nodes }: Derived, positions: Positions): Edge[] {
  return [...positions.keys()].flatMap((id) => {
    const source = nodes.get(id)?.parent?.id;
    return source === undefined ? [] : { id, source, target: id, type: 'wire' };
  });
}
