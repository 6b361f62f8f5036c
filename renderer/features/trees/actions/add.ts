/** Where a new node goes. */
import type { NodeDefinition, NodeType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { NODE_KINDS } from '../../../../runtime/brain/nodes/index.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import type { Edit } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { fillUtilityNodes } from '../../../core/edits/options.js';
import { newNode } from '../../../core/edits/templates.js';
import {
  addNode,
  connectionRefusal,
  destinationAfter,
  type Destination,
} from '../../../core/edits/tree.js';
import { findNode, selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { focusTree } from '../../../core/navigation/tree-canvas.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { freeSpot } from '../layout/index.js';
import { currentLayout, openDiagram } from '../view/tree-view.js';
import { topNode } from './selection.js';

/** Parked, unless the tree has no root yet. */
export function looseDestination(editor: Editor, corner?: Point): Destination {
  const tree = shownTree(editor);
  if (!own(editor.project.trees, tree)?.root) return { kind: 'root', tree };
  return { kind: 'parked', tree, ...(corner ?? freeSpot(currentLayout(editor))) };
}

/** After a node, or after the nearest one above it whose parent has room. */
export function destinationBeside(editor: Editor, place: NodePlace | undefined): Destination {
  const neighbour = lineage(place).find(({ parent }) => parent && !connectionRefusal(parent));
  return (neighbour && destinationAfter(neighbour)) ?? looseDestination(editor);
}

/** After a node, and still under the guard or other decorator that it is under. */
export function destinationNextTo(editor: Editor, place: NodePlace | undefined): Destination {
  return place?.parent && connectionRefusal(place.parent)
    ? { kind: 'then', sibling: place.id }
    : destinationBeside(editor, place);
}

/** Under the selected node if it has room for `count` more, and otherwise after it. */
export function destinationAtSelection(editor: Editor, count = 1): Destination {
  const place = openDiagram(editor) ?? selectedNode(editor) ?? topNode(editor);
  const hasRoom = place && !connectionRefusal(place, Array.from({ length: count }));
  return hasRoom ? { kind: 'child', parent: place.id } : destinationNextTo(editor, place);
}

/** A decorator goes round a selected node that has no room for it. */
export function destinationFor(editor: Editor, type: NodeType): Destination {
  const place = selectedNode(editor);
  const wraps = place && NODE_KINDS[type].holds === 'one' && connectionRefusal(place);
  return wraps ? { kind: 'above', child: place.id } : destinationAtSelection(editor);
}

export function describeDestination(editor: Editor, to: Destination): string {
  const titleOf = (id: string | undefined): string => nodeTitle(findNode(editor, id)!.node);
  if (to.kind === 'root') return 'as the root';
  if (to.kind === 'parked') return 'parked, not connected';
  if (to.kind === 'then') return `after ${titleOf(to.sibling)}, in a new sequence`;
  if (to.kind === 'above') return `above ${titleOf(to.child)}`;
  return `under ${titleOf(to.parent)}${to.before === undefined ? '' : `, before ${titleOf(to.before)}`}`;
}

/** `prepare` declares what the node needs, in the same undo step. */
export function insertNode(
  editor: Editor,
  node: NodeDefinition,
  to: Destination,
  prepare?: Edit,
): void {
  const decision = node.type === 'utility' ? node.decision : undefined;
  editor.document.edit((draft) => {
    prepare?.(draft);
    addNode(draft, node, to);
    if (decision !== undefined) fillUtilityNodes(draft, decision);
  });
  editor.view.selectNodes([node.id!]);
  focusTree(editor);
}

export function addAtSelection(editor: Editor, type: NodeType): void {
  insertNode(editor, newNode(type), destinationFor(editor, type));
}
