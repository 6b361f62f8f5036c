/** Layout, folds and comments: all that changes how a tree looks and not what it does. */
import type { Direction, Point } from '../../../../schemas/format/editor.js';
import { listNodes, type NodePlace } from '../../../../schemas/format/node-places.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Editor } from '../../../core/editor/editor.js';
import { addFrame, addNote, canvasPath, dropLeftovers } from '../../../core/edits/canvas.js';
import { newId } from '../../../core/edits/names.js';
import { shownTree } from '../../../core/navigation/selected-node.js';
import { difference } from '../layout/geometry.js';
import { freeSpot, layOut } from '../layout/index.js';
import { currentLayout, setFolded, treeViewStore } from '../view/tree-view.js';

/** Records where nodes stand from their parents. */
export function pinNodes(draft: Project, places: NodePlace[], corners: Map<string, Point>): void {
  for (const { id, tree, parent } of places) {
    const [corner, home] = [corners.get(id), corners.get(parent?.id ?? '')];
    if (!corner || !home) continue;
    const { x, y } = difference(corner, home);
    setAt(draft, [...canvasPath(tree), 'offsets', id], [Math.round(x), Math.round(y)]);
  }
}

export function arrangeTidily(editor: Editor, direction: Direction): void {
  const path = canvasPath(shownTree(editor));
  editor.document.edit((draft) => {
    setAt(draft, [...path, 'direction'], direction === 'down' ? undefined : direction);
    setAt(draft, [...path, 'offsets'], undefined);
    dropLeftovers(draft);
  });
}

export function arrangeByHand(editor: Editor): void {
  const tree = shownTree(editor);
  const { cards, isByHand } = layOut(editor.project, tree);
  if (isByHand) return;
  editor.document.edit((draft) => {
    setAt(draft, [...canvasPath(tree), 'offsets'], {});
    pinNodes(draft, listNodes(editor.project), cards);
  });
}

export function toggleFolded(editor: Editor, places: NodePlace[]): void {
  const ids = places.filter(({ node }) => node.children?.length).map(({ id }) => id);
  setFolded(
    editor,
    ids,
    ids.some((id) => !treeViewStore(editor).getState().folded.has(id)),
  );
}

/** Folding all leaves the root open, so that its branches can be told apart. */
export function foldAll(editor: Editor, isFolded: boolean): void {
  const places = listNodes(editor.project).filter(
    ({ tree, parent, node }) =>
      tree === shownTree(editor) && (!isFolded || (parent && node.children?.length)),
  );
  setFolded(
    editor,
    places.map(({ id }) => id),
    isFolded,
  );
}

export function startRenaming(editor: Editor, id: string): void {
  treeViewStore(editor).setState({ renaming: id });
}

function addComment(editor: Editor, add: (draft: Project, tree: string, id: string) => void): void {
  const [tree, id] = [shownTree(editor), newId()];
  editor.document.edit((draft) => add(draft, tree, id));
  editor.view.select({ kind: 'comment', tree, id });
  startRenaming(editor, id);
}

export function frameBranches(editor: Editor, places: NodePlace[]): void {
  addComment(editor, (draft, tree, id) =>
    addFrame(draft, tree, { id, nodes: places.map((place) => place.id) }),
  );
}

export function addNoteAt(editor: Editor, { x, y }: Point = freeSpot(currentLayout(editor))): void {
  addComment(editor, (draft, tree, id) =>
    addNote(draft, tree, { id, x: Math.round(x), y: Math.round(y) }),
  );
}
