import { useReactFlow, type OnConnectEnd } from '@xyflow/react';
import {
  useMemo,
  useState,
  type DragEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { selectedIds } from '../../../core/document/selection.js';
import { useEditor, useEditorStore, useView } from '../../../core/editor/hooks.js';
import { newNode } from '../../../core/edits/templates.js';
import { connectionRefusal } from '../../../core/edits/tree.js';
import { useTunedDerived } from '../../../core/variants/tuned-nodes.js';
import { notify } from '../../../ui/notices.js';
import { usePreferences } from '../../../ui/preferences.js';
import { useStable, useStableItems } from '../../../ui/use-stable.js';
import { insertNode, looseDestination } from '../actions/add.js';
import { quickAdd } from '../actions/quick-add.js';
import { connect } from '../actions/restructure.js';
import { cardBox } from '../layout/geometry.js';
import { cardAt } from '../layout/index.js';
import { latestLayout } from '../layout/latest.js';
import { blocksOf } from '../overview/blocks.js';
import { Minimap } from '../overview/Minimap.js';
import { Overview } from '../overview/Overview.js';
import { isLarge, useNearCards } from '../overview/use-near-cards.js';
import { setDrag, useCarried } from '../view/drag-state.js';
import { childBeyond, cornerAround, dropNew, type Drop } from '../view/drop.js';
import { draggedType } from '../view/palette-drag.js';
import { isMinimapShown, treeViewStore } from '../view/tree-view.js';
import { branchDragHandlers } from './branch-drag.js';
import { cardClicks } from './card-clicks.js';
import { FrameBox, NoteCard } from './Comments.js';
import { flowEdges, flowNodes, withCarried } from './flow-elements.js';
import { NodeCard } from './NodeCard.js';
import { isOnEmptyCanvas, screenPoint, Surface, type PointingEvent } from './Surface.js';
import { canvasName } from './use-fit.js';
import { Wire } from './Wire.js';

const NODE_COMPONENTS = { card: NodeCard, frame: FrameBox, note: NoteCard };
const EDGE_COMPONENTS = { wire: Wire };

export function TreeCanvas({ tree }: { tree: string }): ReactElement {
  const editor = useEditor();
  const derived = useTunedDerived();
  const { project } = derived;
  const flow = useReactFlow();
  const folded = useEditorStore(treeViewStore, (state) => state.folded);
  const carried = useCarried(derived.nodes);
  const [pointed, setPointed] = useState<string>();
  const focusId = useView(({ selection }) =>
    selection.kind === 'comment' ? selection.id : selectedIds(selection).at(-1),
  );
  const showsMinimap = usePreferences(({ showsMinimap }) => isMinimapShown(editor, showsMinimap));
  const layout = useMemo(() => latestLayout(project, tree, folded), [project, tree, folded]);
  const hasBlocks = showsMinimap || isLarge(layout);
  const blocks = useMemo(
    () => (hasBlocks ? blocksOf(derived, layout, folded) : []),
    [hasBlocks, derived, layout, folded],
  );
  const near = useNearCards(layout, pointed, focusId);
  // Most edits, such as a dragged curve, change nothing that the canvas shows.
  const standing = useStableItems(
    useMemo(() => flowNodes(derived, layout, folded, near), [derived, layout, folded, near]),
  );
  const nodes = useMemo(() => withCarried(standing, carried), [standing, carried]);
  const edges = useStable(
    useMemo(() => (isLarge(layout) ? [] : flowEdges(derived, layout)), [derived, layout]),
  );
  const scene = { layout, nodes: derived.nodes };
  const { cards, notes, frames, bounds } = layout;
  const corner = cards.get(focusId ?? '') ?? [...notes, ...frames].find(({ id }) => id === focusId);
  const canvasPoint = (event: PointingEvent): Point =>
    flow.screenToFlowPosition(screenPoint(event));

  /** While a button is held, the card that was grabbed must stay. */
  function onPointerMove(event: PointerEvent): void {
    if (isLarge(layout) && event.buttons === 0) setPointed(cardAt(layout, canvasPoint(event)));
  }

  /** A tap may land on a block before it has become a card. With Shift, it ends a box selection. */
  function onPaneClick(event: MouseEvent): void {
    const id = cardAt(layout, canvasPoint(event));
    if (!event.shiftKey) editor.view.selectNodes(id === undefined ? [] : [id]);
  }

  function paletteDrop(event: DragEvent): (Drop & { node: NodeDefinition }) | undefined {
    const type = draggedType(event.dataTransfer);
    if (!type) return undefined;
    event.preventDefault();
    const [node, point] = [newNode(type), canvasPoint(event)];
    return {
      node,
      ...(dropNew(node, point, scene) ?? { to: looseDestination(editor, cornerAround(point)) }),
    };
  }

  function onDrop(event: DragEvent): void {
    const { node, to, refusal } = paletteDrop(event) ?? {};
    setDrag(editor, {});
    if (refusal) notify(refusal);
    else if (node && to) insertNode(editor, node, to);
  }

  // A wire may end anywhere on a node, not only on its small handle.
  const onConnectEnd: OnConnectEnd = (event, { fromNode, fromHandle, toNode }) => {
    const at = screenPoint(event);
    const point = flow.screenToFlowPosition(at);
    const from = derived.nodes.get(fromNode?.id ?? '');
    const other = derived.nodes.get(cardAt(layout, point) ?? toNode?.id ?? '');
    if (!from || other === from) return;
    if (fromHandle?.type !== 'source')
      return other
        ? connect(editor, other, from)
        : quickAdd(editor, { at, to: { kind: 'above', child: from.id } });
    if (other) return connect(editor, from, other);
    const refusal = connectionRefusal(from);
    const before = childBeyond(layout, from, cornerAround(point));
    return refusal
      ? notify(refusal)
      : quickAdd(editor, { at, to: { kind: 'child', parent: from.id, before } });
  };

  return (
    <Surface
      subject={{
        name: canvasName(['trees'], tree),
        bounds,
        focus: corner && cardBox(corner),
        anchor: cardBox({ x: 0, y: 0 }),
      }}
      cards={cards}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_COMPONENTS}
      edgeTypes={EDGE_COMPONENTS}
      {...cardClicks(editor)}
      {...branchDragHandlers(editor, scene, canvasPoint)}
      onConnectEnd={onConnectEnd}
      onPointerMove={onPointerMove}
      onPaneClick={onPaneClick}
      onDragOver={(event) => setDrag(editor, paletteDrop(event) ?? {})}
      onDragLeave={() => setDrag(editor, {})}
      onDrop={onDrop}
      onDoubleClick={(event) =>
        isOnEmptyCanvas(event) &&
        quickAdd(editor, { to: looseDestination(editor, cornerAround(canvasPoint(event))) })
      }
    >
      {isLarge(layout) && <Overview {...{ layout, blocks, carried }} cards={near} />}
      {showsMinimap && <Minimap blocks={blocks} bounds={bounds} />}
    </Surface>
  );
}
