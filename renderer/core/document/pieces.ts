/** The things in a scene that can be selected, moved, copied and deleted. */
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { significant } from '../../../runtime/design-time/analysis/rounding.js';
import type {
  NpcDefinition,
  PickupDefinition,
  PlaceDefinition,
  PlayerDefinition,
  SceneDefinition,
  WallDefinition,
} from '../../../runtime/design-time/sandbox/format/scene.js';
import { add, type Vector2 } from '../../../runtime/senses/vector.js';
import type { Project } from '../../../schemas/format/project.js';
import { WALLS } from '../../../schemas/format/scenes.js';
import { humanize } from '../edits/names.js';
import type { Selection } from './selection.js';

interface PieceValues {
  walls: WallDefinition;
  coverSpots: Vector2;
  places: PlaceDefinition;
  pickups: PickupDefinition;
  npcs: NpcDefinition;
  player: PlayerDefinition;
}
export type PieceList = keyof PieceValues;
export type PieceContent = { [L in PieceList]: { list: L; value: PieceValues[L] } }[PieceList];
export type Piece = PieceContent & { scene: string; index: number };

/** From the bottom layer up. */
const LISTS = ['walls', 'coverSpots', 'places', 'pickups', 'npcs'] as const;

export function piecesOf(
  project: Project,
  scene: string,
  lists: readonly (typeof LISTS)[number][] = LISTS,
): Piece[] {
  const definition: SceneDefinition = own(project.scenes, scene) ?? {};
  const { player } = definition;
  return [
    ...lists.flatMap((list) =>
      (definition[list] ?? []).map((value, index) => ({ scene, list, index, value }) as Piece),
    ),
    ...(player ? [{ scene, list: 'player', index: 0, value: player } as const] : []),
  ];
}

export function pathOf({ scene, list, index }: Pick<Piece, 'scene' | 'list' | 'index'>): Path {
  return list === 'player' ? ['scenes', scene, list] : ['scenes', scene, list, index];
}

export function selectionOf(piece: Piece): Selection {
  const { scene, index } = piece;
  if (piece.list === 'npcs') return { kind: 'npc', scene, id: piece.value.id };
  return piece.list === 'player'
    ? { kind: 'player', scene }
    : { kind: 'piece', scene, list: piece.list, index };
}

export function pieceFor(selection: Selection, project: Project): Piece | undefined {
  if (!('scene' in selection) || selection.kind === 'pieces') return undefined;
  const { scene } = selection;
  if (selection.kind === 'piece') {
    const { list, index } = selection;
    const value = own(project.scenes, scene)?.[list]?.[index];
    return value && ({ scene, list, index, value } as Piece);
  }
  return piecesOf(project, scene, ['npcs']).find((piece) =>
    selection.kind === 'npc'
      ? piece.list === 'npcs' && piece.value.id === selection.id
      : piece.list === 'player',
  );
}

export function titleOf(piece: Piece): string {
  const serial = piece.index + 1;
  switch (piece.list) {
    case 'walls':
      return `Wall ${serial}, ${WALLS[piece.value.shape].title.toLowerCase()}`;
    case 'coverSpots':
      return `Cover spot ${serial}`;
    case 'places':
    case 'pickups':
      return `${piece.list === 'places' ? 'Place' : 'Pickup'} ${serial}, ${piece.value.tag}`;
    case 'npcs':
      return humanize(piece.value.id);
    case 'player':
      return 'Player';
  }
}

/** The point of it that snaps to the grid. */
export function anchorOf({ list, value }: PieceContent): Vector2 {
  if (list === 'coverSpots') return value;
  if (list !== 'walls') return value.position;
  return value.shape === 'circle' ? value.center : value.from;
}

/** Without the noise of binary fractions, which would end up in the file. */
export function tidyPoint([x, y]: Vector2): Vector2 {
  const tidy = (part: number): number => significant(Math.round(part * 1e9) / 1e9, 12) + 0;
  return [tidy(x), tidy(y)];
}

/** An NPC's route stays where it is. */
export function shifted(content: PieceContent, by: Vector2): PieceContent['value'] {
  const { list, value } = content;
  const anchor = tidyPoint(add(anchorOf(content), by));
  if (list === 'coverSpots') return anchor;
  if (list !== 'walls') return { ...value, position: anchor };
  return value.shape === 'circle'
    ? { ...value, center: anchor }
    : { ...value, from: anchor, to: tidyPoint(add(value.to, by)) };
}
