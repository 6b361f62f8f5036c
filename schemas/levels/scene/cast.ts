/** Brings the map's starts and routes to a scene's NPCs, and leaves all else of them alone. */
import { omit } from 'remeda';
import {
  PLAYER_ID,
  type NpcDefinition,
} from '../../../runtime/design-time/sandbox/format/scene.js';
import type { Vector2 } from '../../../runtime/senses/vector.js';
import { humanize } from '../../format/humanize.js';
import { uniqueNames, type MapObject } from '../model/level.js';

export interface Casting {
  npcs: NpcDefinition[];
  /** The objects whose NPCs have their routes from the map. */
  patrols: string[];
}

interface Context {
  /** From the map to the scene. */
  place: (point: Vector2) => Vector2;
  /** From the map to a point of the scene where this one fits. */
  stand: (point: Vector2, npc?: NpcDefinition) => Vector2;
  /** The NPCs that events, checks or anything else name. */
  used: ReadonlySet<string>;
  notes: string[];
}

const FROM_THE_MAP = ['id', 'position', 'mapObject'];

/** "Old guard" gives `oldGuard`. */
function idFor({ name, kind }: MapObject): string {
  const id = (name || kind)
    .replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())
    .replace(/[^\p{L}\p{M}\p{N}]+(.?)/gu, (_, next: string) => next.toUpperCase());
  return /^\p{L}/u.test(id) ? id : `npc${id}`;
}

export function recast(before: Casting, starts: MapObject[], context: Context): Casting {
  const { place, stand, used, notes } = context;
  const [hadPatrol, patrols] = [new Set(before.patrols), [] as string[]];
  const waiting = new Map(starts.map((start) => [start.key, start]));
  const take = (start: MapObject | undefined): MapObject | undefined =>
    start && waiting.delete(start.key) ? start : undefined;
  const linked = before.npcs.map(({ mapObject = '' }) => take(waiting.get(mapObject)));
  // So one that the designer made first, or whose object was drawn anew, keeps its settings.
  const byId = new Map(
    [...waiting.values()].reverse().map((each) => [idFor(each).toLowerCase(), each]),
  );

  const withoutMapRoute = (npc: NpcDefinition): NpcDefinition =>
    hadPatrol.has(npc.mapObject!) ? omit(npc, ['route', 'routeEnd']) : npc;
  function started(npc: NpcDefinition, { key, position, path }: MapObject): NpcDefinition {
    const start = { position: place(position), mapObject: key };
    const isOwnRoute = npc.route !== undefined && !hadPatrol.has(npc.mapObject!);
    if (path && isOwnRoute) notes.push(`${humanize(npc.id)} keeps the route that was drawn here.`);
    if (!path || isOwnRoute) return { ...withoutMapRoute(npc), ...start };
    patrols.push(key);
    const end = path.kind === 'line' && !npc.route && { routeEnd: 'backAndForth' as const };
    return { ...end, ...npc, ...start, route: path.points.map((point) => stand(point, npc)) };
  }

  const kept = before.npcs.flatMap((npc, index) => {
    const start = linked[index] ?? take(byId.get(npc.id.toLowerCase()));
    if (start) return started(npc, start);
    if (npc.mapObject === undefined) return npc;
    const isUntouched = Object.keys(withoutMapRoute(npc)).every((name) =>
      FROM_THE_MAP.includes(name),
    );
    const isGone = isUntouched && !used.has(npc.id);
    notes.push(
      `${humanize(npc.id)} is no longer in the map, ${isGone ? 'and was removed' : 'but has settings or uses here, and was kept'}.`,
    );
    return isGone ? [] : omit(npc, ['mapObject']);
  });
  const unique = uniqueNames('', new Set([PLAYER_ID, ...before.npcs.map(({ id }) => id)]));
  const added = [...waiting.values()].map((start) =>
    started({ id: unique(idFor(start)), position: start.position }, start),
  );
  return { npcs: [...kept, ...added], patrols };
}
