/** Makes a scene of a level, or brings a scene up to date with it. */
import { isDeepEqual, omit } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import { listOf } from '../../../runtime/brain/format/suggest.js';
import type {
  LevelSource,
  ObjectRole,
} from '../../../runtime/design-time/sandbox/format/level-source.js';
import type {
  BodyDefinition,
  SceneDefinition,
  WallDefinition,
} from '../../../runtime/design-time/sandbox/format/scene.js';
import type { Shape } from '../../../runtime/senses/shapes.js';
import { distance, type Vector2 } from '../../../runtime/senses/vector.js';
import { humanize } from '../../format/humanize.js';
import type { Project } from '../../format/project.js';
import { baseName } from '../../import/common/source.js';
import { isMentionOf } from '../../names/mention.js';
import { findUses } from '../../names/uses.js';
import type { Area, Level, MapObject } from '../model/level.js';
import { counted } from '../model/limits.js';
import { recast } from './cast.js';
import { tidy } from './figure-shapes.js';
import { partsOf, suggestLayers, withParts } from './layers.js';
import { kindsOf } from './roles.js';
import { Room } from './room.js';
import { startsOf } from './starts.js';
import { solidsOf, type Placing } from './walls.js';

/** Without `layers`, those that are suggested. Without `view`, the scene's own. */
export type Choices = Pick<LevelSource, 'file' | 'layers' | 'objects'> &
  Pick<SceneDefinition, 'view'> & { removesOwnWalls?: boolean };

export interface Imported {
  scene: SceneDefinition;
  /** What the designer might not expect. */
  notes: string[];
  place: Placing;
}

/** In side view, the top of an infinite map's tiles is no ceiling. */
const HEADROOM = 5;
/** Being pushed off a wall by less is not worth a note. */
const NOTED_MOVE = 1;

/** The new take the place of the first of the old, so that an unchanged map changes nothing. */
function replacing<T>(all: T[] = [], isOld: (item: T) => boolean, fresh: T[]): T[] {
  const first = all.findIndex(isOld);
  const rest = first < 0 ? [] : all.slice(first).filter((item) => !isOld(item));
  return [...(first < 0 ? all : all.slice(0, first)), ...fresh, ...rest];
}

const isFromMap = ({ fromMap }: { fromMap?: boolean }): boolean => fromMap === true;

/** Those that the designer drew, or took over from the map. */
export const ownWallsOf = ({ walls = [] }: SceneDefinition = {}): WallDefinition[] =>
  walls.filter((wall) => !isFromMap(wall));

const outlineOf = (wall: Shape): string =>
  String(wall.shape === 'circle' ? [wall.center, wall.radius] : [wall.shape, wall.from, wall.to]);

/** A wall that has not changed keeps what it lets through, and one made the designer's is not doubled. */
function wallsAfter(before: WallDefinition[] = [], shapes: Shape[]): WallDefinition[] {
  const known = new Map(before.map((wall) => [outlineOf(wall), wall]));
  const fresh = shapes.map((shape) => known.get(outlineOf(shape)) ?? { ...shape, fromMap: true });
  return replacing(before, isFromMap, fresh.filter(isFromMap));
}

const withoutEmpty = <T extends object>(fields: T): T =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && !isDeepEqual(value, [])),
  ) as T;

/** Without a name, the scene is new. Throws if the level makes too many walls. */
export function importLevel(
  project: Project,
  name: string | undefined,
  level: Level,
  choices: Choices,
): Imported {
  const existing = name === undefined ? undefined : own(project.scenes, name);
  const before = existing ?? {};
  const { file, layers = suggestLayers(level), view = before.view } = choices;
  const { low, high } = level.area;
  const remembered =
    baseName(before.source?.file ?? '') === baseName(file) ? before.source?.corner : undefined;
  const corner = level.corner && (remembered ?? level.corner);
  const [left, bottom] = corner ?? [low[0], high[1]];
  const place: Placing = ([x, y]) => [x - left, bottom - y];
  const area: Area = {
    low: tidy(place([low[0], high[1]])),
    high: tidy(place([high[0], low[1] - (corner && view === 'side' ? HEADROOM : 0)])),
  };

  const kinds = kindsOf(level, choices.objects);
  const objectsAs = (wanted: ObjectRole): MapObject[] =>
    kinds.flatMap(({ role, objects }) => (role === wanted ? objects : []));
  const solid = partsOf(level, layers);
  const { walls, hollows } = solidsOf(
    withParts(level, (part) => solid.has(part)),
    objectsAs('wall').flatMap(({ figures }) => figures),
    place,
  );
  const ground: SceneDefinition = {
    ...omit(before, ['view']),
    ...((view === 'side' || (view && before.view === view)) && { view }),
    bounds: { from: area.low, to: area.high },
    walls: wallsAfter(
      choices.removesOwnWalls ? before.walls?.filter(isFromMap) : before.walls,
      walls,
    ),
  };

  const notes: string[] = [];
  const kept = before.source ? 0 : ownWallsOf(ground).length;
  if (kept > 0)
    notes.push(`The scene also keeps its own ${kept === 1 ? 'wall' : `${counted(kept)} walls`}.`);
  const room = new Room(ground, area, hollows);
  const stand = (point: Vector2, body?: BodyDefinition): Vector2 =>
    room.near(tidy(place(point)), body) ?? tidy(place(point));
  const [moved, stuck, taken] = [[] as string[], [] as string[], new Set<string>()];
  function settled<Body extends BodyDefinition>(given: Body, title: string): Body {
    // In side view nobody can face straight up or down.
    const body: Body =
      view === 'side' && given.facing?.[0] === 0 ? { ...given, facing: [1, 0] } : given;
    const position = room.near(body.position, body, taken) ?? room.near(body.position, body);
    taken.add(String(position));
    if (!position) stuck.push(title);
    else if (distance(position, body.position) > NOTED_MOVE) moved.push(title);
    return position && position !== body.position ? { ...body, position } : body;
  }

  const used = (before.npcs ? findUses(project) : []).flatMap((use) =>
    isMentionOf(use, ['scenes', name!, 'npcs'], use.name) ? use.name : [],
  );
  const { npcs, patrols } = recast(
    { npcs: before.npcs ?? [], patrols: before.source?.patrols ?? [] },
    startsOf(kinds),
    { place: (point) => tidy(place(point)), stand, used: new Set(used), notes },
  );
  const spare = !existing && npcs.length === 0 && room.inTheOpen();
  if (spare) npcs.push({ id: 'NPC', position: spare });
  const [start, ...otherStarts] = objectsAs('player');
  if (otherStarts.length > 0) notes.push('The map has several starts. The player takes the first.');
  const player = start
    ? { ...before.player, position: tidy(place(start.position)) }
    : before.player;

  const coverSpots = objectsAs('cover').map(({ position }) => stand(position));
  const oldSpots = new Set(before.source?.coverSpots?.map(String));
  const ownPlaces = new Set(
    before.places?.flatMap((each) => (isFromMap(each) ? [] : String(each.position))),
  );
  const places = objectsAs('place')
    .map(({ kind, position }) => ({ tag: kind, position: tidy(place(position)), fromMap: true }))
    .filter(({ position }) => !ownPlaces.has(String(position)));
  const objects = kinds.flatMap(({ kind, role, suggested }) =>
    role === suggested ? [] : { kind, becomes: role },
  );
  const scene = withoutEmpty({
    ...ground,
    source: {
      ...withoutEmpty({
        file,
        level: level.name,
        levelId: level.id,
        objects,
        corner,
        coverSpots,
        patrols,
      }),
      layers,
    },
    coverSpots: replacing(before.coverSpots, (spot) => oldSpots.has(String(spot)), coverSpots),
    places: replacing(before.places, isFromMap, places),
    npcs: npcs.map((npc) => settled(npc, humanize(npc.id))),
    player: player && settled(player, 'Player'),
  });
  if (moved.length > 0) notes.push(`Moved out of a wall or onto the map: ${listOf(moved)}.`);
  if (stuck.length > 0) notes.push(`There is no room between the walls for: ${listOf(stuck)}.`);
  const tags = new Set([...(scene.places ?? []), ...(scene.pickups ?? [])].map(({ tag }) => tag));
  for (const tag of new Set(before.places?.map((each) => each.tag)))
    if (!tags.has(tag)) notes.push(`No place is tagged "${tag}" any more.`);
  return { scene, notes, place };
}

/** Such as "12 walls, 3 places and 1 NPC". */
export function describeImport({ walls, places, npcs, source }: SceneDefinition): string {
  const counts: [number | undefined, string][] = [
    [walls?.filter(isFromMap).length ?? 0, 'wall'],
    [places?.filter(isFromMap).length || undefined, 'place'],
    [source?.coverSpots?.length, 'cover spot'],
    [npcs?.filter(({ mapObject }) => mapObject !== undefined).length || undefined, 'NPC'],
    [source?.patrols?.length, 'route'],
  ];
  return new Intl.ListFormat('en-GB').format(
    counts.flatMap(([count, noun]) =>
      count === undefined ? [] : `${counted(count)} ${noun}${count === 1 ? '' : 's'}`,
    ),
  );
}
