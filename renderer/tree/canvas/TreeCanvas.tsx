import { MiniMap, useReactFlow, type Node, type OnConnectEnd } from '@xyflow/react';
import { useMemo, type DragEvent, type ReactElement } from 'react';
import type { NodeDefinition } from '../../../runtime/brain/definition.js';
import type { Point } from '../../../schemas/format/editor.js';
import { useDerived } from '../../document/derived.js';
import { connectionRefusal } from '../../document/edits/tree.js';
import { newNode } from '../../document/templates.js';
import { selectedIds, useView } from '../../document/view.js';
import { notify } from '../../ui/notices.js';
import { usePreferences } from '../../ui/preferences.js';
import { useStable } from '../../ui/use-stable.js';
import { insertNode, looseDestination } from '../actions/add.js';
import { quickAdd } from '../actions/quick-add.js';
import { connect } from '../actions/restructure.js';
import { cardBox } from '../layout/geometry.js';
import { cardAt, layOut } from '../layout/index.js';
import { NODE_LOOKS } from '../node-look.js';
import { draggedType } from '../PalettePanel.js';
import { isMinimapShown, useTreeView } from '../tree-view.js';
import { branchDragHandlers } from './branch-drag.js';
import { CARD_CLICKS } from './card-clicks.js';
import { FrameBox, NoteCard } from './Comments.js';
import { setDrag, useDrag } from './drag-state.js';
import { childBeyond, cornerAround, dropNew, type Drop } from './drop.js';
import { flowEdges, flowNodes, withDragged } from './flow-elements.js';
import { NodeCard, type CardData } from './NodeCard.js';
import { isOnEmptyCanvas, screenPoint, Surface, type PointingEvent } from './Surface.js';
import { Wire } from './Wire.js';

const NODE_COMPONENTS = { card: NodeCard, frame: FrameBox, note: NoteCard };
const EDGE_COMPONENTS = { wire: Wire };

function minimapColor({ type, data }: Node): string {
  return type === 'card' ? NODE_LOOKS[(data as CardData).type].color : 'var(--grid)';
}

export function TreeCanvas({ tree }: { tree: string }): ReactElement {
  const derived = useDerived();
  const flow = useReactFlow();
  const folded = useTreeView((state) => state.folded);
  const moving = useDrag((state) => state.moving);
  const focusId = useView(({ selection }) =>
    selection.kind === 'comment' ? selection.id : selectedIds(selection).at(-1),
  );
  const showsMinimap = usePreferences(isMinimapShown);
  const layout = useMemo(() => layOut(derived.project, tree, folded), [derived, tree, folded]);
  // Most edits, such as a dragged curve, change nothing that the canvas shows.
  const standing = useStable(
    useMemo(() => flowNodes(derived, layout, folded), [derived, layout, folded]),
  );
  const nodes = useMemo(() => withDragged(standing, derived, moving), [standing, derived, moving]);
  const edges = useStable(useMemo(() => flowEdges(derived, layout), [derived, layout]));
  const scene = { layout, nodes: derived.nodes };
  const { cards, notes, frames, bounds } = layout;
  const corner = cards.get(focusId ?? '') ?? [...notes, ...frames].find(({ id }) => id === focusId);
  const canvasPoint = (event: PointingEvent): Point =>
    flow.screenToFlowPosition(screenPoint(event));

  function paletteDrop(event: DragEvent): (Drop & { node: NodeDefinition }) | undefined {
    const type = draggedType(event.dataTransfer);
    if (!type) return undefined;
    event.preventDefault();
    const [node, point] = [newNode(type), canvasPoint(event)];
    return {
      node,
      ...(dropNew(node, point, scene) ?? { to: looseDestination(cornerAround(point)) }),
    };
  }

  function onDrop(event: DragEvent): void {
    const { node, to, refusal } = paletteDrop(event) ?? {};
    setDrag({});
    if (refusal) notify(refusal);
    else if (node && to) insertNode(node, to);
  }

  // A wire may end anywhere on a node, not only on its small handle.
  const onConnectEnd: OnConnectEnd = (event, { fromNode, fromHandle, toNode }) => {
    const at = screenPoint(event);
    const point = flow.screenToFlowPosition(at);
    const from = derived.nodes.get(fromNode?.id ?? '');
    const other = derived.nodes.get(cardAt(layout, point) ?? toNode?.id ?? '');
    if (!from || other === from) return;
    if (fromHandle?.type !== 'source')
      return other ? connect(other, from) : quickAdd({ at, to: { kind: 'above', child: from.id } });
    if (other) return connect(from, other);
    const refusal = connectionRefusal(from);
    const before = childBeyond(layout, from, cornerAround(point));
    return refusal
      ? notify(refusal)
      : quickAdd({ at, to: { kind: 'child', parent: from.id, before } });
  };

  return (
    <Surface
      subject={{
        name: `tree ${tree}`,
        bounds,
        focus: corner && cardBox(corner),
        anchor: cardBox({ x: 0, y: 0 }),
      }}
      cards={cards}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_COMPONENTS}
      edgeTypes={EDGE_COMPONENTS}
      {...CARD_CLICKS}
      {...branchDragHandlers(scene, canvasPoint)}
      onConnectEnd={onConnectEnd}
      onDragOver={(event) => setDrag(paletteDrop(event) ?? {})}
      onDragLeave={() => setDrag({})}
      onDrop={onDrop}
      onDoubleClick={(event) =>
        isOnEmptyCanvas(event) &&
        quickAdd({ to: looseDestination(cornerAround(canvasPoint(event))) })
      }
    >
      {showsMinimap && (
        <div aria-hidden>
          <MiniMap
            pannable
            zoomable
            ariaLabel="Minimap"
            nodeColor={minimapColor}
            nodeStrokeColor={minimapColor}
            width={132}
            height={84}
          />
        </div>
      )}
    </Surface>
  );
}
