/** Edits to a scene, as pure functions of the project. */
import { omit } from 'remeda';
import type {
  FromMap,
  StartsFromMap,
} from '../../../../runtime/design-time/sandbox/format/level-source.js';
import { PLAYER_ID } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { appendAt, setAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { pathOf, type PieceContent, type Piece } from '../../../core/document/pieces.js';
import { freeName } from '../../../core/edits/names.js';

/** A copy of what came from a map is the designer's own, which importing again keeps. */
function asOwn(content: PieceContent): PieceContent {
  if (content.list === 'coverSpots') return content;
  const value = omit(content.value as FromMap & StartsFromMap, ['fromMap', 'mapObject']);
  return { list: content.list, value } as PieceContent;
}

/** An NPC gets a free name, and a player replaces the one that is there. */
export function addPiece(draft: Project, scene: string, given: PieceContent): Piece {
  const content = asOwn(given);
  if (content.list === 'player') {
    setAt(draft, ['scenes', scene, 'player'], content.value);
    return { ...content, scene, index: 0 };
  }
  const definition = draft.scenes![scene]!;
  const index = definition[content.list]?.length ?? 0;
  const taken = (definition.npcs ?? []).map(({ id }) => id);
  const named: PieceContent =
    content.list === 'npcs'
      ? { list: 'npcs', value: { ...content.value, id: freeName(content.value.id, taken) } }
      : content;
  appendAt(draft, ['scenes', scene, content.list], named.value);
  return { ...named, scene, index };
}

/** The events that happen to someone go with them. A noise needs nobody. */
export function removePiece(draft: Project, piece: Piece): void {
  const scene = draft.scenes![piece.scene]!;
  setAt(draft, pathOf(piece), undefined);
  const gone = piece.list === 'npcs' ? piece.value.id : piece.list === 'player' && PLAYER_ID;
  scene.events &&= scene.events.filter(
    (event) => event.event === 'noise' || ('who' in event ? event.who : PLAYER_ID) !== gone,
  );
  for (const list of [piece.list, 'events'] as const) {
    const left = scene[list];
    if (left === undefined || (Array.isArray(left) && left.length === 0)) delete scene[list];
  }
}
