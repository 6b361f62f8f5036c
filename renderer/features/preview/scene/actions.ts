import { add, scale, type Vector2 } from '../../../../runtime/senses/vector.js';
import { currentProject, editFor } from '../../../core/document/document.js';
import {
  pathOf,
  pieceFor,
  selectionOf,
  shifted,
  tidyPoint,
  titleOf,
  type Content,
  type Piece,
} from '../../../core/document/pieces.js';
import { select, shownName, useView } from '../../../core/document/view.js';
import { write } from '../../../core/editor/write.js';
import { editAsking } from '../../../core/losses/ask.js';
import { notify } from '../../../ui/notices.js';
import { addPiece, removePiece } from './edits.js';
import { snapStep } from './viewport.js';

let copied: Content | undefined;

export function selectedPiece(): Piece | undefined {
  return pieceFor(useView.getState().selection, currentProject());
}

export function selectScene(name: string): void {
  select({ kind: 'named', section: 'scenes', name });
}

export function addToScene(scene: string, content: Content): Piece {
  const piece = editFor((draft) => addPiece(draft, scene, content));
  select(selectionOf(piece));
  return piece;
}

export function deletePiece(piece: Piece): void {
  const onDone = (): void => selectScene(piece.scene);
  editAsking({ verb: 'Delete', what: titleOf(piece), removes: [pathOf(piece)], onDone }, (draft) =>
    removePiece(draft, piece),
  );
}

export function nudgePiece(piece: Piece, direction: Vector2): void {
  write(pathOf(piece), shifted(piece, scale(direction, snapStep())));
}

/** The copy stands a little aside, and an NPC's takes the route along. */
function twinOf(content: Content): Content {
  const by = scale([1, -1], 2 * snapStep());
  const twin = { list: content.list, value: shifted(content, by) } as Content;
  if (twin.list === 'npcs' && twin.value.route)
    twin.value.route = twin.value.route.map((point) => tidyPoint(add(point, by)));
  return twin;
}

export function canCopy(piece?: Piece): boolean {
  return piece !== undefined && piece.list !== 'player';
}

export function duplicatePiece(piece: Piece): void {
  addToScene(piece.scene, twinOf(piece));
}

export function copyPiece(piece: Piece): void {
  copied = piece;
  notify(`Copied ${titleOf(piece)}.`);
}

export function canPaste(): boolean {
  return copied !== undefined && shownName('scenes') !== undefined;
}

export function pastePiece(): void {
  copied = addToScene(shownName('scenes')!, twinOf(copied!));
}
