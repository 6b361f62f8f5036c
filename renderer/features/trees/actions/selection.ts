/** Which nodes the tree's commands act on, and moving the selection by keyboard. */
import { own } from '../../../../runtime/brain/format/own.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { currentDerived } from '../../../core/document/derived.js';
import { currentProject } from '../../../core/document/document.js';
import { selectedIds, selectNodes, useView } from '../../../core/document/view.js';
import { canvasOf } from '../../../core/edits/canvas.js';
import { findNode, selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { currentLayout, openDiagram } from '../view/tree-view.js';

/** Where new nodes go while nothing is selected. */
export function topNode(): NodePlace | undefined {
  return openDiagram() ?? findNode(own(currentProject().trees, shownTree())?.root?.id);
}

/** In the tree's order. */
export function selectedNodes(): NodePlace[] {
  const ids = new Set(selectedIds(useView.getState().selection));
  if (ids.size < 2) return [selectedNode()].filter((place) => place !== undefined);
  const tree = shownTree();
  return [...currentDerived().nodes.values()].filter(
    (place) => ids.has(place.id) && place.tree === tree,
  );
}

/** The selected nodes that have no selected node above them. */
export function selectedBranches(): NodePlace[] {
  const places = new Set(selectedNodes());
  return [...places].filter(({ parent }) => !lineage(parent).some((each) => places.has(each)));
}

export function toggleSelected(id: string): void {
  const ids = selectedIds(useView.getState().selection);
  selectNodes(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

export function selectAll(): void {
  const states = openDiagram()?.node.children?.map(({ id }) => id!);
  selectNodes(states ?? [...currentLayout().cards.keys()]);
}

const MOVES = {
  down: { ArrowUp: 'parent', ArrowDown: 'child', ArrowLeft: 'earlier', ArrowRight: 'later' },
  right: { ArrowLeft: 'parent', ArrowRight: 'child', ArrowUp: 'earlier', ArrowDown: 'later' },
  diagram: { ArrowLeft: 'earlier', ArrowUp: 'earlier', ArrowRight: 'later', ArrowDown: 'later' },
} as const;

/** Sideways it goes through the whole generation, and from the root on to the parked branches. */
function beside(place: NodePlace, by: number): string | undefined {
  if (openDiagram()) return place.parent?.node.children?.[place.index + by]?.id;
  const { cards } = currentLayout();
  const depth = lineage(place).length;
  const row = [...currentDerived().nodes.values()].filter(
    (each) => cards.has(each.id) && lineage(each).length === depth,
  );
  return row[row.indexOf(place) + by]?.id;
}

export function selectNeighbour(key: string, isAdding: boolean): void {
  const machine = openDiagram();
  const place = selectedNode();
  const move = own<string>(
    MOVES[machine ? 'diagram' : (canvasOf(currentProject(), shownTree()).direction ?? 'down')],
    key,
  );
  let next = machine ? machine.node.children?.[0]?.id : [...currentLayout().cards.keys()][0];
  if (place && place !== machine) {
    if (move === 'parent') next = place.parent?.id;
    else if (move === 'child') next = place.node.children?.[0]?.id;
    else next = beside(place, move === 'later' ? 1 : -1);
  }
  const kept = isAdding
    ? selectedIds(useView.getState().selection).filter((id) => id !== next)
    : [];
  if (next !== undefined) selectNodes([...kept, next]);
}
