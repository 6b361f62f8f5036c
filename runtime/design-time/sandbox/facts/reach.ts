/** Which of some points an NPC could walk to, and how far that is. */
import { distance, type Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { RingPoint } from '../bodies/rings.js';
import { Floor } from '../ground/floor.js';
import type { Platforms } from '../ground/platforms.js';

export interface ReachedPoint extends RingPoint {
  pathLength: number;
}

/** From the side, it looks this many of its own radii along the ground, and as far down. */
const FARTHEST_IN_RADII = 500;

function roundWalls(
  actor: Actor,
  floor: Floor,
  from: Vector2,
  points: readonly RingPoint[],
): ReachedPoint[] {
  const free = points.filter(({ position }) => floor.fits(position));
  const lengths = actor.stage.navigationFor(actor).pathLengths(
    from,
    free.map(({ position }) => position),
  );
  return free
    .map((point, index) => ({ ...point, pathLength: lengths[index]! }))
    .filter(({ pathLength }) => pathLength < Infinity);
}

/** Walks one way as the NPC would, up to a wall or a ledge. */
function alongGround(
  actor: Actor,
  ground: Platforms,
  from: Vector2,
  points: readonly RingPoint[],
  way: 1 | -1,
): ReachedPoint[] {
  const farthest = FARTHEST_IN_RADII * actor.radius;
  const { centre: start, isStopped } = ground.shift(from, -farthest);
  const ahead = ({ position }: RingPoint): number => way * (position[0] - start[0]);
  const wanted = points
    .filter((point) => (way > 0 ? ahead(point) >= 0 : ahead(point) > 0) && ahead(point) <= farthest)
    .sort((a, b) => ahead(a) - ahead(b));
  const reached: ReachedPoint[] = [];
  let [here, pathLength]: [Vector2, number] = [start, 0];
  for (const { id, position } of isStopped ? wanted : []) {
    for (let left; (left = way * (position[0] - here[0])) > 1e-9;) {
      const stride = Math.min(left, actor.radius / 2);
      const next = ground.stride(here, way * stride, true);
      if (way * (next[0] - here[0]) < stride - 1e-9 || actor.isLedgeAt(next, way)) return reached;
      pathLength += distance(here, next);
      here = next;
    }
    reached.push({ id, position: [position[0], here[1]], pathLength });
  }
  return reached;
}

/** Spares the search while an NPC and its points stand still. */
const measured = new WeakMap<
  readonly RingPoint[],
  { inputs: unknown[]; reached: ReachedPoint[] }
>();

/** The nearest is first. */
export function reachable(
  actor: Actor,
  from: Vector2,
  points: readonly RingPoint[],
): ReachedPoint[] {
  if (points.length === 0) return [];
  const { ground, definition, stage } = actor;
  const inputs = [...from, definition, stage.terrain, stage.isSideView];
  const last = measured.get(points);
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.reached;
  const reached = (
    ground instanceof Floor
      ? roundWalls(actor, ground, from, points)
      : [
          ...alongGround(actor, ground, from, points, 1),
          ...alongGround(actor, ground, from, points, -1),
        ]
  ).sort((a, b) => a.pathLength - b.pathLength);
  measured.set(points, { inputs, reached });
  return reached;
}
