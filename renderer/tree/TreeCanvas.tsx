import { Background, ReactFlow, useReactFlow, type OnConnectEnd } from '@xyflow/react';
import { ContextMenu } from 'radix-ui';
import { useMemo, type DragEvent, type KeyboardEvent, type ReactElement } from 'react';
import { NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { NODE_COMMANDS } from '../commands/list.js';
import { CommandItem } from '../commands/CommandControls.js';
import { useDerived } from '../document/derived.js';
import { select, useView } from '../document/view.js';
import { useSize } from '../ui/use-size.js';
import { addByDrop, connect, selectNeighbour } from './actions.js';
import { flowEdges, flowNodes } from './flow-elements.js';
import { layOut, NODE_HEIGHT, NODE_WIDTH, nodeUnder } from './layout.js';
import { NodeCard } from './NodeCard.js';
import { NODE_DRAG_TYPE } from './PalettePanel.js';
import { useBranchDrag } from './use-branch-drag.js';
import { MIN_ZOOM, useFit } from './use-fit.js';
import { Wire } from './Wire.js';

const NODE_COMPONENTS = { card: NodeCard };
const EDGE_COMPONENTS = { wire: Wire };

function onKeyDown(event: KeyboardEvent): void {
  if (!event.key.startsWith('Arrow') || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  selectNeighbour(event.key);
}

export function TreeCanvas({ tree }: { tree: string }): ReactElement {
  const derived = useDerived();
  const selection = useView((state) => state.selection);
  const flow = useReactFlow();
  const [sizeRef, size] = useSize();
  const positions = useMemo(() => layOut(derived.project, tree), [derived, tree]);
  const [drag, dragHandlers] = useBranchDrag(derived, positions);
  const nodes = useMemo(
    () => flowNodes(derived, positions, selection, drag),
    [derived, positions, selection, drag],
  );
  const edges = useMemo(() => flowEdges(derived, positions), [derived, positions]);
  const onMove = useFit(positions, size, selection.kind === 'node' ? selection.id : undefined);

  function onDrop(event: DragEvent): void {
    const type = NODE_TYPES.find((each) => each === event.dataTransfer.getData(NODE_DRAG_TYPE));
    const point = flow.screenToFlowPosition({ x: event.clientX, y: event.clientY });
    if (type)
      addByDrop(type, nodeUnder(positions, point), {
        x: point.x - NODE_WIDTH / 2,
        y: point.y - NODE_HEIGHT / 2,
      });
  }

  // A wire may end anywhere on a node, not only on its small handle.
  const onConnectEnd: OnConnectEnd = (event, { fromNode, fromHandle, toNode }) => {
    const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0]! : event;
    const other = nodeUnder(positions, flow.screenToFlowPosition({ x, y })) ?? toNode?.id;
    if (!fromNode || other === undefined || other === fromNode.id) return;
    if (fromHandle?.type === 'source') connect(fromNode.id, other);
    else connect(other, fromNode.id);
  };

  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>
        <div
          ref={sizeRef}
          className="tree-canvas"
          role="tree"
          aria-label="Nodes of the tree"
          tabIndex={0}
          onKeyDown={onKeyDown}
          onPointerDownCapture={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
          onDragOver={(event) =>
            event.dataTransfer.types.includes(NODE_DRAG_TYPE) && event.preventDefault()
          }
          onDrop={onDrop}
        >
          {size.width > 0 && (
            <ReactFlow
              nodes={nodes}
              edges={edges}
              nodeTypes={NODE_COMPONENTS}
              edgeTypes={EDGE_COMPONENTS}
              {...dragHandlers}
              onNodeClick={(_, { id }) => select({ kind: 'node', id })}
              onNodeContextMenu={(_, { id }) => select({ kind: 'node', id })}
              onPaneClick={() => select({ kind: 'project' })}
              onConnectEnd={onConnectEnd}
              onMove={onMove}
              minZoom={MIN_ZOOM}
              nodeDragThreshold={3}
              elementsSelectable={false}
              nodesFocusable={false}
              edgesFocusable={false}
              connectOnClick={false}
              zoomOnDoubleClick={false}
              deleteKeyCode={null}
              selectionKeyCode={null}
              panActivationKeyCode={null}
              disableKeyboardA11y
              proOptions={{ hideAttribution: true }}
            >
              <Background gap={20} size={1.2} />
            </ReactFlow>
          )}
        </div>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={8}>
          {NODE_COMMANDS.map((command) => (
            <CommandItem key={command.id} command={command} as={ContextMenu.Item} />
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
