/** Edits to a scene, as pure functions of the project. */
import { omit } from 'remeda';
import type {
  FromMap,
  StartsFromMap,
} from '../../../../runtime/design-time/sandbox/format/level-source.js';
import { PLAYER_ID } from '../../../../runtime/design-time/sandbox/format/scene.js';
import type { Vector2 } from '../../../../runtime/senses/vector.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { pathOf, type PieceContent, type Piece } from '../../../core/document/pieces.js';
import { shiftedWhole } from '../../../core/document/several-pieces.js';
import { freeName } from '../../../core/edits/names.js';

/** A copy of what came from a map is the designer's own, which importing again keeps. */
function asOwn(content: PieceContent): PieceContent {
  if (content.list === 'coverSpots') return content;
  const value = omit(content.value as FromMap & StartsFromMap, ['fromMap', 'mapObject']);
  return { list: content.list, value } as PieceContent;
}

/** An NPC gets a free name, and a player replaces the one that is there. */
export function addPieces(draft: Project, scene: string, contents: PieceContent[]): Piece[] {
  const definition = draft.scenes![scene]!;
  const taken = (definition.npcs ?? []).map(({ id }) => id);
  return contents.map(asOwn).map((content) => {
    if (content.list === 'player') {
      definition.player = content.value;
      return { ...content, scene, index: 0 };
    }
    const named: PieceContent =
      content.list === 'npcs'
        ? { list: 'npcs', value: { ...content.value, id: freeName(content.value.id, taken) } }
        : content;
    if (named.list === 'npcs') taken.push(named.value.id);
    const list: unknown[] = (definition[content.list] ??= []);
    return { ...named, scene, index: list.push(named.value) - 1 };
  });
}

/** `pieces` are as they were before the move. */
export function movePieces(draft: Project, pieces: Piece[], by: Vector2): void {
  for (const piece of pieces) setAt(draft, pathOf(piece), shiftedWhole(piece, by).value);
}

/** Of one scene. The events that happen to someone go with them. A noise needs nobody. */
export function removePieces(draft: Project, pieces: Piece[]): void {
  const scene = draft.scenes![pieces[0]!.scene]!;
  const keep = (list: keyof typeof scene, left: unknown[] = []): void =>
    setAt(scene, [list], left.length > 0 ? left : undefined);
  for (const list of new Set(pieces.map((piece) => piece.list))) {
    const places = new Set(pieces.flatMap((piece) => (piece.list === list ? piece.index : [])));
    keep(list, list === 'player' ? [] : scene[list]!.filter((_, index) => !places.has(index)));
  }
  const gone = new Set(
    pieces.map((piece) =>
      piece.list === 'npcs' ? piece.value.id : piece.list === 'player' && PLAYER_ID,
    ),
  );
  keep(
    'events',
    scene.events?.filter(
      (event) => event.event === 'noise' || !gone.has('who' in event ? event.who : PLAYER_ID),
    ),
  );
}
