/** Which nodes the tree's commands act on, and moving the selection by keyboard. */
import { own } from '../../../../runtime/brain/format/own.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { selectedIds } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { canvasOf } from '../../../core/edits/canvas.js';
import { findNode, selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { currentLayout, openDiagram } from '../view/tree-view.js';

/** Where new nodes go while nothing is selected. */
export function topNode(editor: Editor): NodePlace | undefined {
  return (
    openDiagram(editor) ?? findNode(editor, own(editor.project.trees, shownTree(editor))?.root?.id)
  );
}

/** In the tree's order. */
export function selectedNodes(editor: Editor): NodePlace[] {
  const ids = new Set(selectedIds(editor.view.selection));
  if (ids.size < 2) return [selectedNode(editor)].filter((place) => place !== undefined);
  const tree = shownTree(editor);
  return [...editor.document.derived.nodes.values()].filter(
    (place) => ids.has(place.id) && place.tree === tree,
  );
}

/** The selected nodes that have no selected node above them. */
export function selectedBranches(editor: Editor): NodePlace[] {
  const places = new Set(selectedNodes(editor));
  return [...places].filter(({ parent }) => !lineage(parent).some((each) => places.has(each)));
}

export function toggleSelected(editor: Editor, id: string): void {
  const ids = selectedIds(editor.view.selection);
  editor.view.selectNodes(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

export function selectAll(editor: Editor): void {
  const states = openDiagram(editor)?.node.children?.map(({ id }) => id!);
  editor.view.selectNodes(states ?? [...currentLayout(editor).cards.keys()]);
}

const MOVES = {
  down: { ArrowUp: 'parent', ArrowDown: 'child', ArrowLeft: 'earlier', ArrowRight: 'later' },
  right: { ArrowLeft: 'parent', ArrowRight: 'child', ArrowUp: 'earlier', ArrowDown: 'later' },
  diagram: { ArrowLeft: 'earlier', ArrowUp: 'earlier', ArrowRight: 'later', ArrowDown: 'later' },
} as const;

/**
 * Left and right move through all nodes at the same depth, and from the root on to the parked
 * branches.
 */
function beside(editor: Editor, place: NodePlace, by: number): string | undefined {
  if (openDiagram(editor)) return place.parent?.node.children?.[place.index + by]?.id;
  const { cards } = currentLayout(editor);
  const depth = lineage(place).length;
  const row = [...editor.document.derived.nodes.values()].filter(
    (each) => cards.has(each.id) && lineage(each).length === depth,
  );
  return row[row.indexOf(place) + by]?.id;
}

export function selectNeighbour(editor: Editor, key: string, isAdding: boolean): void {
  const machine = openDiagram(editor);
  const place = selectedNode(editor);
  const move = own<string>(
    MOVES[machine ? 'diagram' : (canvasOf(editor.project, shownTree(editor)).direction ?? 'down')],
    key,
  );
  let next = machine ? machine.node.children?.[0]?.id : [...currentLayout(editor).cards.keys()][0];
  if (place && place !== machine) {
    if (move === 'parent') next = place.parent?.id;
    else if (move === 'child') next = place.node.children?.[0]?.id;
    else next = beside(editor, place, move === 'later' ? 1 : -1);
  }
  const kept = isAdding ? selectedIds(editor.view.selection).filter((id) => id !== next) : [];
  if (next !== undefined) editor.view.selectNodes([...kept, next]);
}
