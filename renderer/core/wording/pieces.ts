import { titleOf, type Piece, type PieceList } from '../document/pieces.js';

const NOUNS: Record<PieceList, string> = {
  walls: 'wall',
  coverSpots: 'cover spot',
  places: 'place',
  pickups: 'pickup',
  npcs: 'NPC',
  player: 'player',
};

/** Such as "3 walls, 1 NPC and the player". */
export function describePieces(pieces: Piece[]): string {
  if (pieces.length === 1) return titleOf(pieces[0]!);
  const parts = Object.entries(NOUNS).flatMap(([list, noun]) => {
    const { length } = pieces.filter((piece) => piece.list === list);
    if (length === 0) return [];
    return list === 'player' ? `the ${noun}` : `${length} ${noun}${length > 1 ? 's' : ''}`;
  });
  return new Intl.ListFormat('en-GB').format(parts);
}
