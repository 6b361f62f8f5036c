/** Layout, folds and comments: all that changes how a tree looks and not what it does. */
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import { listNodes, type NodePlace } from '../../../../schemas/format/node-places.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { currentProject, edit } from '../../../core/document/document.js';
import { select } from '../../../core/document/view.js';
import { addFrame, addNote, canvasPath, dropLeftovers } from '../../../core/edits/canvas.js';
import { newId } from '../../../core/edits/names.js';
import { shownTree } from '../../../core/navigation/selected-node.js';
import { difference } from '../layout/geometry.js';
import { freeSpot, layOut } from '../layout/index.js';
import { currentLayout, setFolded, useTreeView } from '../view/tree-view.js';

/** Records where nodes stand from their parents. */
export function pinNodes(draft: Project, places: NodePlace[], corners: Map<string, Point>): void {
  for (const { id, tree, parent } of places) {
    const [corner, home] = [corners.get(id), corners.get(parent?.id ?? '')];
    if (!corner || !home) continue;
    const { x, y } = difference(corner, home);
    setAt(draft, [...canvasPath(tree), 'offsets', id], [Math.round(x), Math.round(y)]);
  }
}

export function arrangeTidily(direction: Direction): void {
  const path = canvasPath(shownTree());
  edit((draft) => {
    setAt(draft, [...path, 'direction'], direction === 'down' ? undefined : direction);
    setAt(draft, [...path, 'offsets'], undefined);
    dropLeftovers(draft);
  });
}

export function arrangeByHand(): void {
  const tree = shownTree();
  const { cards, isByHand } = layOut(currentProject(), tree);
  if (isByHand) return;
  edit((draft) => {
    setAt(draft, [...canvasPath(tree), 'offsets'], {});
    pinNodes(draft, listNodes(currentProject()), cards);
  });
}

export function toggleFolded(places: NodePlace[]): void {
  const ids = places.filter(({ node }) => node.children?.length).map(({ id }) => id);
  setFolded(
    ids,
    ids.some((id) => !useTreeView.getState().folded.has(id)),
  );
}

/** Folding all leaves the root open, so that its branches can be told apart. */
export function foldAll(isFolded: boolean): void {
  const places = listNodes(currentProject()).filter(
    ({ tree, parent, node }) =>
      tree === shownTree() && (!isFolded || (parent && node.children?.length)),
  );
  setFolded(
    places.map(({ id }) => id),
    isFolded,
  );
}

export function startRenaming(id: string): void {
  useTreeView.setState({ renaming: id });
}

function addComment(add: (draft: Project, tree: string, id: string) => void): void {
  const [tree, id] = [shownTree(), newId()];
  edit((draft) => add(draft, tree, id));
  select({ kind: 'comment', tree, id });
  startRenaming(id);
}

export function frameBranches(places: NodePlace[]): void {
  addComment((draft, tree, id) =>
    addFrame(draft, tree, { id, nodes: places.map((place) => place.id) }),
  );
}

export function addNoteAt({ x, y }: Point = freeSpot(currentLayout())): void {
  addComment((draft, tree, id) => addNote(draft, tree, { id, x: Math.round(x), y: Math.round(y) }));
}
