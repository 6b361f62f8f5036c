/** Pairs the map's NPCs with its routes. */
import { sortBy } from 'remeda';
import type { Figure, MapObject } from '../model/level.js';
import { Nearest } from './nearest.js';
import type { ObjectKind } from './roles.js';

type Route = MapObject & { path: Figure };

const byName = new Intl.Collator('en', { numeric: true });

/** Points of one kind make one route, in the order of their names or else of the map. */
function routesOf({ objects }: ObjectKind): Route[] {
  const drawn = objects.filter((each): each is Route => each.path !== undefined);
  const stops = objects
    .filter(({ path }) => !path)
    .toSorted((a, b) => byName.compare(a.name, b.name));
  if (stops.length === 0) return drawn;
  const path: Figure = { kind: 'polygon', points: stops.map(({ position }) => position) };
  return [...drawn, { ...stops[0]!, name: '', path }];
}

/**
 * An NPC walks the route that it points at or that has its name, or else the nearest. A route that
 * is left over gets an NPC of its own.
 */
export function startsOf(kinds: ObjectKind[]): MapObject[] {
  const npcs = kinds.flatMap(({ role, objects }) =>
    role === 'npc' ? objects.map((each) => ({ ...each })) : [],
  );
  const routes = kinds.flatMap((kind) => (kind.role === 'route' ? routesOf(kind) : []));
  const [free, byKey] = [new Set(routes), new Map(routes.map((each) => [each.key, each]))];
  const named = new Map(routes.filter(({ name }) => name).map((each) => [each.name, each]));
  const pointing = new Map(routes.flatMap((route) => route.links.map((key) => [key, route])));
  for (const npc of npcs.filter(({ path }) => !path)) {
    const linked = npc.links.map((key) => byKey.get(key)).find(Boolean) ?? pointing.get(npc.key);
    const route = linked ?? named.get(npc.name);
    npc.path = route?.path;
    if (route) free.delete(route);
  }

  const idle = new Nearest(npcs.filter(({ path }) => !path));
  // Those with someone closest choose first, so a far route takes nobody from a near one.
  const gaps = [...free].map((route) => ({ route, gap: idle.to(route.path.points).gap }));
  for (const { route } of sortBy(gaps, ({ gap }) => gap)) {
    const npc = idle.to(route.path.points).item;
    if (npc) {
      npc.path = route.path;
      idle.remove(npc);
    } else npcs.push({ ...route, position: route.path.points[0]! });
  }
  return npcs;
}
