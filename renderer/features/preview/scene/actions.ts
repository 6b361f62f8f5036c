import { scale, type Vector2 } from '../../../../runtime/senses/vector.js';
import {
  pathOf,
  pieceFor,
  piecesOf,
  shifted,
  type PieceContent,
  type Piece,
} from '../../../core/document/pieces.js';
import { piecesFor, selectionOfAll, shiftedWhole } from '../../../core/document/several-pieces.js';
import type { Editor } from '../../../core/editor/editor.js';
import { perWorkbench } from '../../../core/editor/state.js';
import { editAsking } from '../../../core/losses/ask.js';
import { describePieces } from '../../../core/wording/pieces.js';
import { notify } from '../../../ui/notices.js';
import { addPieces, movePieces, removePieces } from './edits.js';
import { snapStep } from './viewport.js';

/** Pieces can be pasted into another project. */
const clipboardOf = perWorkbench((): { copied?: PieceContent[] } => ({}));

/** Nothing while several are selected. */
export function selectedPiece(editor: Editor): Piece | undefined {
  return pieceFor(editor.view.selection, editor.project);
}

export function selectedPieces(editor: Editor): Piece[] {
  return piecesFor(editor.view.selection, editor.project);
}

export function selectPieces(editor: Editor, scene: string, pieces: Piece[]): void {
  editor.view.select(selectionOfAll(scene, pieces));
}

export function selectScene(editor: Editor, name: string): void {
  selectPieces(editor, name, []);
}

export function selectAllPieces(editor: Editor): void {
  const scene = editor.view.shownName('scenes')!;
  selectPieces(editor, scene, piecesOf(editor.project, scene));
}

export function addToScene(editor: Editor, scene: string, contents: PieceContent[]): Piece[] {
  const pieces = editor.document.editFor((draft) => addPieces(draft, scene, contents));
  selectPieces(editor, scene, pieces);
  return pieces;
}

export function deletePieces(editor: Editor, pieces: Piece[]): void {
  const { scene } = pieces[0]!;
  const removes = [...new Set(pieces.map(({ list }) => list))].map((list) => [
    'scenes',
    scene,
    list,
  ]);
  const onDone = (): void => selectScene(editor, scene);
  editAsking(editor, { verb: 'Delete', what: describePieces(pieces), removes, onDone }, (draft) =>
    removePieces(draft, pieces),
  );
}

/** An NPC that is moved alone leaves its route where it is. */
export function nudgePieces(editor: Editor, pieces: Piece[], direction: Vector2): void {
  const by = scale(direction, snapStep(editor));
  if (pieces.length === 1) editor.document.write(pathOf(pieces[0]!), shifted(pieces[0]!, by));
  else editor.document.edit((draft) => movePieces(draft, pieces, by));
}

/** They stand a little aside. */
function addCopies(editor: Editor, scene: string, contents: PieceContent[]): Piece[] {
  const by = scale([1, -1], 2 * snapStep(editor));
  return addToScene(
    editor,
    scene,
    contents.map((content) => shiftedWhole(content, by)),
  );
}

/** A scene has one player. */
export function copiablePieces(editor: Editor): Piece[] {
  return selectedPieces(editor).filter(({ list }) => list !== 'player');
}

export function duplicatePieces(editor: Editor, pieces: Piece[]): void {
  addCopies(editor, pieces[0]!.scene, pieces);
}

export function copyPieces(editor: Editor, pieces: Piece[]): void {
  clipboardOf(editor).copied = pieces;
  notify(`Copied ${describePieces(pieces)}.`);
}

export function canPaste(editor: Editor): boolean {
  return clipboardOf(editor).copied !== undefined && editor.view.shownName('scenes') !== undefined;
}

export function pastePieces(editor: Editor): void {
  const clipboard = clipboardOf(editor);
  clipboard.copied = addCopies(editor, editor.view.shownName('scenes')!, clipboard.copied!);
}
