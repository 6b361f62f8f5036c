/** Any number of the pieces of one scene. */
import { add, type Vector2 } from '../../../runtime/senses/vector.js';
import type { Project } from '../../../schemas/format/project.js';
import {
  pieceFor,
  piecesOf,
  selectionOf,
  shifted,
  tidyPoint,
  type Piece,
  type PieceContent,
} from './pieces.js';
import type { Selection } from './selection.js';

export function isSamePiece(a: Piece, b: Piece): boolean {
  return a.list === b.list && a.index === b.index;
}

/** With none, it is the scene itself. */
export function selectionOfAll(scene: string, pieces: Piece[]): Selection {
  if (pieces.length === 0) return { kind: 'named', section: 'scenes', name: scene };
  if (pieces.length === 1) return selectionOf(pieces[0]!);
  const selection: Selection = { kind: 'pieces', scene, npcs: [], others: {} };
  for (const piece of pieces)
    if (piece.list === 'npcs') selection.npcs.push(piece.value.id);
    else (selection.others[piece.list] ??= []).push(piece.index);
  return selection;
}

/** Those that are still there, from the bottom layer up. */
export function piecesFor(selection: Selection, project: Project): Piece[] {
  if (selection.kind !== 'pieces') return [pieceFor(selection, project) ?? []].flat();
  const npcs = new Set(selection.npcs);
  const others = new Map(Object.entries(selection.others).map(([list, at]) => [list, new Set(at)]));
  return piecesOf(project, selection.scene).filter((piece) =>
    piece.list === 'npcs' ? npcs.has(piece.value.id) : others.get(piece.list)?.has(piece.index),
  );
}

/** As `shifted`, with an NPC's route and the player's script and goal. */
export function shiftedWhole(content: PieceContent, by: Vector2): PieceContent {
  const moved = (point: Vector2): Vector2 => tidyPoint(add(point, by));
  const twin = { list: content.list, value: shifted(content, by) } as PieceContent;
  if (twin.list === 'npcs' && twin.value.route) twin.value.route = twin.value.route.map(moved);
  if (twin.list !== 'player') return twin;
  const { value } = twin;
  if (value.goal) value.goal = moved(value.goal);
  if (value.script)
    value.script = value.script.map((step) => ({ ...step, position: moved(step.position) }));
  return twin;
}
