import { add, scale, type Vector2 } from '../../../../runtime/senses/vector.js';
import {
  pathOf,
  pieceFor,
  selectionOf,
  shifted,
  tidyPoint,
  titleOf,
  type PieceContent,
  type Piece,
} from '../../../core/document/pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { perWorkbench } from '../../../core/editor/state.js';
import { editAsking } from '../../../core/losses/ask.js';
import { notify } from '../../../ui/notices.js';
import { addPiece, removePiece } from './edits.js';
import { snapStep } from './viewport.js';

/** A piece can be pasted into another project. */
const clipboardOf = perWorkbench((): { copied?: PieceContent } => ({}));

export function selectedPiece(editor: Editor): Piece | undefined {
  return pieceFor(editor.view.selection, editor.project);
}

export function selectScene(editor: Editor, name: string): void {
  editor.view.select({ kind: 'named', section: 'scenes', name });
}

export function addToScene(editor: Editor, scene: string, content: PieceContent): Piece {
  const piece = editor.document.editFor((draft) => addPiece(draft, scene, content));
  editor.view.select(selectionOf(piece));
  return piece;
}

export function deletePiece(editor: Editor, piece: Piece): void {
  const onDone = (): void => selectScene(editor, piece.scene);
  editAsking(
    editor,
    { verb: 'Delete', what: titleOf(piece), removes: [pathOf(piece)], onDone },
    (draft) => removePiece(draft, piece),
  );
}

export function nudgePiece(editor: Editor, piece: Piece, direction: Vector2): void {
  editor.document.write(pathOf(piece), shifted(piece, scale(direction, snapStep(editor))));
}

/** The copy stands a little aside, and an NPC's takes the route along. */
function duplicateOf(editor: Editor, content: PieceContent): PieceContent {
  const by = scale([1, -1], 2 * snapStep(editor));
  const twin = { list: content.list, value: shifted(content, by) } as PieceContent;
  if (twin.list === 'npcs' && twin.value.route)
    twin.value.route = twin.value.route.map((point) => tidyPoint(add(point, by)));
  return twin;
}

export function canCopy(piece?: Piece): boolean {
  return piece !== undefined && piece.list !== 'player';
}

export function duplicatePiece(editor: Editor, piece: Piece): void {
  addToScene(editor, piece.scene, duplicateOf(editor, piece));
}

export function copyPiece(editor: Editor, piece: Piece): void {
  clipboardOf(editor).copied = piece;
  notify(`Copied ${titleOf(piece)}.`);
}

export function canPaste(editor: Editor): boolean {
  return clipboardOf(editor).copied !== undefined && editor.view.shownName('scenes') !== undefined;
}

export function pastePiece(editor: Editor): void {
  const clipboard = clipboardOf(editor);
  clipboard.copied = addToScene(
    editor,
    editor.view.shownName('scenes')!,
    duplicateOf(editor, clipboard.copied!),
  );
}
