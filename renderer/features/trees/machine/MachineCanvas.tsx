import {
  Handle,
  Position,
  useReactFlow,
  ViewportPortal,
  type Node,
  type NodeProps,
  type OnConnectEnd,
} from '@xyflow/react';
import clsx from 'clsx';
import { useMemo, type DragEvent, type MouseEvent, type ReactElement } from 'react';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { startsWith } from '../../../../schemas/format/paths.js';
import type { Derived } from '../../../core/document/derived.js';
import { selectedIds } from '../../../core/document/selection.js';
import { useDerived, useEditor, useEditorStore, useView } from '../../../core/editor/hooks.js';
import { canvasOf } from '../../../core/edits/canvas.js';
import { transitionsOf, type Machine } from '../../../core/edits/states.js';
import { newNode } from '../../../core/edits/templates.js';
import { useTunedDerived } from '../../../core/variants/tuned-nodes.js';
import { describeRoute, describeTrigger } from '../../../core/wording/transitions.js';
import { contains } from '../../../ui/geometry.js';
import { insertNode } from '../actions/add.js';
import { quickAdd } from '../actions/quick-add.js';
import { cardClicks } from '../canvas/card-clicks.js';
import { cardNode, placedAt } from '../canvas/flow-elements.js';
import { NodeCard } from '../canvas/NodeCard.js';
import { isOnEmptyCanvas, screenPoint, Surface } from '../canvas/Surface.js';
import { canvasName } from '../canvas/use-fit.js';
import { cardBox } from '../layout/geometry.js';
import { dragStore } from '../view/drag-state.js';
import { draggedType } from '../view/palette-drag.js';
import { addTransition, askWhereTo } from './actions.js';
import { arrowPaths } from './arrows.js';
import { placedByHand } from './by-hand.js';
import {
  layOutDiagram,
  markId,
  MARKS,
  stateModel,
  type Arrow,
  type Diagram,
  type PseudoState,
} from './diagram.js';
import { positionsAfter, stateDragHandlers } from './move-states.js';
import './machine.css';

function MarkPill({ data: { mark } }: NodeProps<Node<{ mark: PseudoState }>>): ReactElement {
  return (
    <div className={clsx('mark', mark)}>
      {MARKS[mark]}
      {mark === 'any' && <Handle type="source" position={Position.Bottom} />}
    </div>
  );
}

const NODE_COMPONENTS = { card: NodeCard, mark: MarkPill };

function flowNodes({ states, marks }: Diagram, derived: Derived): Node[] {
  return [
    ...[...states].map(([id, corner]) =>
      cardNode(id, corner, {
        ...stateModel(derived.nodes.get(id)!, derived),
        direction: 'down',
        isState: true,
      }),
    ),
    ...[...marks].map(([mark, box]): Node => ({
      ...placedAt(box),
      id: markId(mark),
      type: 'mark',
      draggable: false,
      ariaLabel: MARKS[mark],
      ariaRole: 'treeitem',
      data: { mark },
    })),
  ];
}

function ArrowView({
  arrow: { points, transition },
  machine,
}: {
  arrow: Arrow;
  machine: NodePlace;
}): ReactElement {
  const editor = useEditor();
  const { problemsByNode } = useDerived();
  const index = transition?.index ?? -1;
  const isSelected = useView(
    ({ selection }) => selection.kind === 'transition' && selection.index === index,
  );
  const { line, head } = arrowPaths(points);
  const definition = transitionsOf(machine)[index];
  const at = [...machine.path, 'transitions', index];
  const problem = problemsByNode.get(machine.id)?.find(({ path }) => startsWith(path, at));
  const choose = (event: MouseEvent): void => {
    if (event.type === 'click') event.stopPropagation();
    if (definition) editor.view.select({ kind: 'transition', machine: machine.id, index });
  };
  return (
    <div
      className={clsx('arrow nopan', problem?.severity, { selected: isSelected })}
      role={definition && 'treeitem'}
      onClick={choose}
      onContextMenu={choose}
    >
      <svg>
        <path className="arrow-grip" d={line} />
        <path className="arrow-line" d={line} />
        <path className="arrow-head" d={head} />
      </svg>
      {transition && definition && (
        <button
          tabIndex={-1}
          style={{ left: transition.box.x, top: transition.box.y, width: transition.box.width }}
          aria-label={`${index + 1}. ${describeRoute(definition)}: ${describeTrigger(definition)}`}
          title={problem?.message ?? describeTrigger(definition)}
        >
          <b>{index + 1}</b>
          <span>{transition.text}</span>
        </button>
      )}
    </div>
  );
}

export function MachineCanvas({ machine: shown }: { machine: NodePlace }): ReactElement {
  const editor = useEditor();
  const derived = useTunedDerived();
  const machine = derived.nodes.get(shown.id) ?? shown;
  const flow = useReactFlow();
  const automatic = useMemo(() => layOutDiagram(machine.node as Machine), [machine.node]);
  const { positions } = canvasOf(derived.project, machine.tree);
  const settled = useMemo(() => placedByHand(automatic, positions), [automatic, positions]);
  const moving = useEditorStore(dragStore, (state) => state.moving);
  const diagram = useMemo(
    () => (moving ? placedByHand(automatic, positionsAfter(settled, moving)) : settled),
    [automatic, settled, moving],
  );
  const nodes = useMemo(() => flowNodes(diagram, derived), [diagram, derived]);
  // The view holds still under a drag.
  const { states, marks, bounds } = settled;
  const focus = useView(({ selection }) => states.get(selectedIds(selection).at(-1) ?? ''));
  const caseOf = (id: string | undefined): string | undefined =>
    derived.nodes.get(id ?? '')?.node.case;

  const onConnectEnd: OnConnectEnd = (event, { fromNode, fromHandle }) => {
    const at = screenPoint(event);
    const point = flow.screenToFlowPosition(at);
    const [otherId] = [...states].find(([, corner]) => contains(cardBox(corner), point)) ?? [];
    const [mark] = [...marks].find(([, box]) => contains(box, point)) ?? [];
    const [own, other] = [caseOf(fromNode?.id) ?? '*', caseOf(otherId)];
    if (other === own) return;
    if (fromHandle?.type === 'target') {
      if (other !== undefined || mark === 'any')
        addTransition(editor, machine, { from: other ?? '*', to: own });
    } else if (other !== undefined) addTransition(editor, machine, { from: own, to: other });
    else if (mark === 'success' || mark === 'failure')
      addTransition(editor, machine, { from: own, result: mark });
    else askWhereTo(editor, machine, own, at);
  };

  function onDrop({ dataTransfer }: DragEvent): void {
    const type = draggedType(dataTransfer);
    if (type) insertNode(editor, newNode(type), { kind: 'child', parent: machine.id });
  }

  return (
    <>
      <Surface
        subject={{
          name: canvasName(['nodes'], machine.id),
          bounds,
          focus: focus && cardBox(focus),
          anchor: marks.get('start'),
        }}
        cards={states}
        nodes={nodes}
        nodeTypes={NODE_COMPONENTS}
        {...stateDragHandlers(editor, machine.tree, settled)}
        {...cardClicks(editor)}
        onPaneClick={({ shiftKey }) => shiftKey || editor.view.selectNodes([machine.id])}
        onConnectEnd={onConnectEnd}
        onDragOver={(event) => draggedType(event.dataTransfer) && event.preventDefault()}
        onDrop={onDrop}
        onDoubleClick={(event) => isOnEmptyCanvas(event) && quickAdd(editor)}
      >
        <ViewportPortal>
          {diagram.arrows.map((arrow, index) => (
            <ArrowView key={index} arrow={arrow} machine={machine} />
          ))}
        </ViewportPortal>
      </Surface>
      {transitionsOf(machine).length === 0 && (
        <p className="diagram-hint">
          {states.size < 2
            ? 'Add a state for each thing that the NPC can be doing.'
            : 'Drag from the dot under a state to another, to draw a transition.'}
        </p>
      )}
    </>
  );
}
