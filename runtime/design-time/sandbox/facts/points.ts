/** Places to stand, for an option to choose from. */
import { partition } from 'remeda';
import { distance, type Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { Rings, type RingPoint } from '../bodies/rings.js';
import type { FactFields } from '../format/bindings.js';
import type { Facts } from './fact.js';
import { reachable, type ReachedPoint } from './reach.js';
import { isHiddenAt } from './surroundings.js';

type Settings = Required<FactFields['pointsAround']>;

/** Each point costs a path and a line of sight in every tick. */
export const MOST_RINGS = 8;
export const MOST_POINTS_ON_A_RING = 64;

/** The distance to someone who is not there: past the end of any curve. */
const FAR = 9999;
const DISTANCE = { type: 'number', min: 0, max: 20 } as const;

/** Those of a key that it no longer reads are dropped. */
function ringsOf(keeper: Actor, { around, radii, count }: Settings, isShared: boolean): Rings {
  const { rings, stage, id } = keeper;
  const name = [around, radii, count, isShared, stage.isSideView].join(' ');
  for (const [other, { tick }] of rings) if (tick < stage.tick - 1) rings.delete(other);
  if (!rings.has(name))
    rings.set(
      name,
      new Rings(
        // Teammates who claim a point round the threat mean the same one, and round themselves do not.
        around === 'self' ? ` of ${id}` : '',
        [...new Set(radii)].filter((radius) => radius >= 0).slice(0, MOST_RINGS),
        stage.isSideView ? 2 : Math.min(count, MOST_POINTS_ON_A_RING),
        around === 'self',
      ),
    );
  return Object.assign(rings.get(name)!, { tick: stage.tick });
}

function isBoundFor({ locomotion, stage, radius }: Actor, point: Vector2): boolean {
  const end = locomotion.path.at(-1);
  return !!end && distance(end, stage.isSideView ? [point[0], end[1]] : point) < radius;
}

/** From the side, the ground gives a point its height, so the rings lie along one level. */
function layOut(
  actor: Actor,
  rings: Rings,
  around: string,
  chosen: Set<unknown>,
): readonly RingPoint[] {
  const middle = around === 'self' ? actor.position : actor.awareness.threat?.position;
  if (!middle) return [];
  return rings.layOut(
    actor.stage.isSideView ? [middle[0], 0] : middle,
    chosen,
    { position: actor.position, isBoundFor: (point) => isBoundFor(actor, point) },
    around === 'self',
  );
}

/** Where those allies are who could be the nearest to one of the points. */
function alliesNear(actor: Actor, points: ReachedPoint[]): Vector2[] {
  const { stage } = actor;
  const [first] = points;
  if (!first) return [];
  const gapTo = ({ position }: { position: Vector2 }): number => distance(first.position, position);
  const allies = stage.bodies.filter(
    (body) => body !== actor && !body.isDown && stage.attitude(actor, body) === 'friendly',
  );
  const gaps = allies.map(gapTo);
  const reach = Math.min(...gaps) + 2 * Math.max(...points.map(gapTo));
  return allies.filter((_, index) => gaps[index]! <= reach).map(({ position }) => position);
}

function describe(actor: Actor, from: Vector2, points: ReachedPoint[]): object[] {
  const { threat } = actor.awareness;
  const allies = alliesNear(actor, points);
  return points.map(({ id, position, pathLength }) => ({
    id,
    position,
    distance: distance(from, position),
    pathLength,
    threatDistance: threat ? distance(threat.position, position) : FAR,
    hidden: isHiddenAt(position, actor),
    allyDistance: allies.reduce((gap, ally) => Math.min(gap, distance(ally, position)), FAR),
  }));
}

function pointsOf(actor: Actor, settings: Settings, team?: Actor[], keeper = actor): object[] {
  const rings = ringsOf(keeper, settings, team !== undefined);
  const chosen = new Set((team ?? [actor]).flatMap(({ chosenIds }) => chosenIds));
  const points = layOut(actor, rings, settings.around, chosen);
  const { from } = rings.walk;
  const reached = reachable(actor, from, points);
  // A tie goes to the first of a list: to the point that it has, and else to the nearest.
  return describe(actor, from, partition(reached, ({ id }) => chosen.has(id)).flat());
}

export const POINT_FACTS: Facts<'pointsAround'> = {
  pointsAround: {
    type: 'list',
    fields: {
      position: { type: 'vector' },
      distance: DISTANCE,
      pathLength: DISTANCE,
      threatDistance: DISTANCE,
      hidden: { type: 'boolean' },
      allyDistance: DISTANCE,
    },
    defaults: { around: 'self', radii: [2, 4, 6], count: 16 },
    read: (actor, settings) => pointsOf(actor, settings),
    readShared(members, settings) {
      if (settings.around === 'self')
        return members.flatMap((member) => pointsOf(member, settings, members));
      // One set of rings, which must not change hands whenever another member is better informed.
      const [informed] = members;
      const keeper = informed?.stage.bodies.find((body) => members.includes(body as Actor));
      return informed && pointsOf(informed, settings, members, keeper as Actor);
    },
  },
};
