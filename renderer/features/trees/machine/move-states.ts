/** Moving a diagram's states by mouse and keyboard, and giving them back to the automatic layout. */
import type { ReactFlowProps } from '@xyflow/react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Canvas, Point } from '../../../../schemas/format/editor.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { selectedIds } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { canvasOf, canvasPath, dropLeftovers } from '../../../core/edits/canvas.js';
import type { Machine } from '../../../core/edits/states.js';
import { withVariant } from '../../../core/variants/tuned-nodes.js';
import { difference, shifted } from '../layout/geometry.js';
import { dragStore, setDrag } from '../view/drag-state.js';
import { openDiagram } from '../view/tree-view.js';
import { placedByHand } from './by-hand.js';
import { layOutDiagram, type Diagram } from './diagram.js';

/** As the canvas shows it. */
export function diagramOf({ document, project, view }: Editor, { id, tree }: NodePlace): Diagram {
  const { node } = withVariant(document.derived, view.variant).nodes.get(id)!;
  return placedByHand(layOutDiagram(node as Machine), canvasOf(project, tree).positions);
}

/** Of every state, so that the others hold still when the machine is next edited. */
export function positionsAfter(
  { states }: Diagram,
  { ids, by }: { ids: string[]; by: Point },
): NonNullable<Canvas['positions']> {
  const moving = new Set(ids);
  return Object.fromEntries(
    [...states].map(([id, corner]) => {
      const { x, y } = moving.has(id) ? shifted(corner, by) : corner;
      return [id, [Math.round(x), Math.round(y)]];
    }),
  );
}

function place(editor: Editor, tree: string, positions: Canvas['positions']): void {
  const all = { ...canvasOf(editor.project, tree).positions, ...positions };
  editor.document.write([...canvasPath(tree), 'positions'], all);
}

const statesOf = (machine: NodePlace | undefined): string[] =>
  machine?.node.children?.map(({ id }) => id!) ?? [];

export function selectedStates(editor: Editor): string[] {
  const selected = new Set(selectedIds(editor.view.selection));
  return statesOf(openDiagram(editor)).filter((id) => selected.has(id));
}

export function nudgeStates(editor: Editor, by: Point): void {
  const machine = openDiagram(editor)!;
  const moving = { ids: selectedStates(editor), by };
  place(editor, machine.tree, positionsAfter(diagramOf(editor, machine), moving));
}

export function hasMovedStates(editor: Editor): boolean {
  const machine = openDiagram(editor);
  const { positions } = canvasOf(editor.project, machine?.tree ?? '');
  return statesOf(machine).some((id) => own(positions, id));
}

export function arrangeStates(editor: Editor): void {
  const machine = openDiagram(editor)!;
  editor.document.edit((draft) => {
    for (const id of statesOf(machine))
      setAt(draft, [...canvasPath(machine.tree), 'positions', id], undefined);
    dropLeftovers(draft);
  });
}

/** The document changes only when the states are let go. */
export function stateDragHandlers(editor: Editor, tree: string, diagram: Diagram): ReactFlowProps {
  return {
    onNodeDragStart(_, { id }) {
      if (!selectedIds(editor.view.selection).includes(id)) editor.view.selectNodes([id]);
      setDrag(editor, { moving: { ids: selectedStates(editor), by: { x: 0, y: 0 } } });
    },
    onNodeDrag(_, { id, position }) {
      // Escape ends the drag here, while React Flow still follows the pointer.
      const { ids } = dragStore(editor).getState().moving ?? {};
      const home = diagram.states.get(id);
      if (ids && home) setDrag(editor, { moving: { ids, by: difference(position, home) } });
    },
    onNodeDragStop() {
      const { moving } = dragStore(editor).getState();
      setDrag(editor, {});
      if (moving && (moving.by.x !== 0 || moving.by.y !== 0))
        place(editor, tree, positionsAfter(diagram, moving));
    },
  };
}
