/** Plans a way round those who stand still, as if they were walls. */
import type { Shape } from '../../../senses/shapes.js';
import {
  add,
  angleOf,
  atAngle,
  between,
  distance,
  scale,
  subtract,
  type Vector2,
} from '../../../senses/vector.js';
import { Floor } from '../ground/floor.js';
import { Navigation } from '../ground/navigation.js';
import { lengthOf } from '../ground/taut.js';
import { Terrain } from '../ground/terrain.js';
import type { Body } from './body.js';

/** In radii: how far along its path the walker joins it again. */
const REJOIN = 60;
const MOST_AVOIDED = 32;
/** The places that are tried round a goal that is taken. */
const RINGS = { count: 4, spokes: 16, clearance: 1.02 };

/** Whether another stands where a body would have to, to be at a point. */
export function covers(other: Body, point: Vector2, { radius }: Body): boolean {
  return distance(other.position, point) < radius + other.radius;
}

function standingNear(body: Body, reach: number): Body[] {
  const gap = ({ position }: Body): number => distance(position, body.position);
  return body.stage.bodies
    .filter((other) => other !== body && !other.hasMoved && gap(other) < reach && !other.isDown)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, MOST_AVOIDED);
}

/** One whom the walker touches is made a little smaller, so that the walker fits where it is. */
function obstacleOf({ position, radius }: Body, walker: Body): Shape {
  const room = distance(position, walker.position) - walker.radius;
  return { shape: 'circle', center: position, radius: Math.max(Math.min(radius, room), 1e-3) };
}

/** The path from the first free point that is some way along it. */
function farPart(
  { position, radius }: Body,
  path: readonly Vector2[],
  isFree: (point: Vector2) => boolean,
): Vector2[] | undefined {
  let left = REJOIN * radius;
  for (const [index, to] of path.entries()) {
    const start = path[index - 1] ?? position;
    const leg = distance(start, to);
    const point = left < leg && between(start, to, left / leg);
    if (point && isFree(point)) return [point, ...path.slice(index)];
    left = Math.max(left - leg, 0);
  }
  return undefined;
}

/** With all the walls that a way of some length could meet, and with those who stand. */
function floorAmong(standing: Body[], body: Body, longest: number): Floor {
  const { position, radius, stage } = body;
  const solid = stage.terrain.near(position, position, longest + radius);
  const walls = [...solid, ...standing.map((other) => obstacleOf(other, body))];
  return new Floor(new Terrain({ walls }), radius);
}

/** Rings of places round a goal, from the innermost, that are nearer to it than the walker is. */
function ringsRound(goal: Vector2, innermost: number, { position, radius }: Body): Vector2[][] {
  const start = angleOf(subtract(position, goal));
  return Array.from(
    { length: RINGS.count },
    (_, ring) => innermost * RINGS.clearance + ring * radius,
  )
    .filter((reach, ring) => ring === 0 || reach < distance(position, goal) - radius)
    .map((reach) =>
      Array.from({ length: RINGS.spokes }, (_, spoke) =>
        add(goal, scale(atAngle(start + (2 * Math.PI * spoke) / RINGS.spokes), reach)),
      ),
    );
}

/**
 * A path in place of one that is blocked, at most about `extra` longer. If the goal is someone, or
 * is taken, it leads to the nearest free place round it first. Nothing if there is none.
 */
export function wayRound(
  body: Body,
  path: Vector2[],
  shortBy: number,
  extra: number,
): Vector2[] | undefined {
  const { position, radius, stage } = body;
  const standing = standingNear(body, extra);
  const far = farPart(body, path, (point) => !standing.some((other) => covers(other, point, body)));
  const goal = far?.[0] ?? path.at(-1)!;
  const longest = lengthOf(position, path) - (far ? lengthOf(goal, far) : 0) + extra;
  const floor = floorAmong(standing, body, longest);
  const pathTo = new Navigation(floor).pathsFrom(position);
  if (far) return pathTo(goal, longest)?.concat(far.slice(1));

  const taker = standing.find((other) => covers(other, goal, body));
  if (!taker && shortBy === 0) return pathTo(goal, longest);
  const { floor: bare } = stage.navigationFor(body);
  for (const ring of ringsRound(goal, shortBy || radius + taker!.radius, body)) {
    let best: Vector2[] | undefined;
    let least = longest;
    for (const place of ring) {
      const isOfUse =
        distance(position, place) < least && floor.fits(place) && bare.isWalkable(place, goal);
      const way = isOfUse ? pathTo(place, least) : undefined;
      if (way && lengthOf(position, way) < least) [best, least] = [way, lengthOf(position, way)];
    }
    if (best) return [...best, goal];
  }
  return undefined;
}
