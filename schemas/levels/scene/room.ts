/** Finds where a body fits among a scene's walls. */
import { firstBy, range } from 'remeda';
import {
  BODY_DEFAULTS,
  type BodyDefinition,
  type SceneDefinition,
} from '../../../runtime/design-time/sandbox/format/scene.js';
import { Floor } from '../../../runtime/design-time/sandbox/ground/floor.js';
import { Platforms } from '../../../runtime/design-time/sandbox/ground/platforms.js';
import { Terrain } from '../../../runtime/design-time/sandbox/ground/terrain.js';
import { clampBetween, type Edge } from '../../../runtime/senses/shapes.js';
import { extentAround, SpatialIndex } from '../../../runtime/senses/spatial-index.js';
import { distance, type Vector2 } from '../../../runtime/senses/vector.js';
import { areaAround, type Area } from '../model/level.js';
import { isWithin, tidy } from './figure-shapes.js';

type Size = Pick<BodyDefinition, 'radius' | 'height'>;

/** How far someone who only overlaps a wall is pushed out of it. */
const NUDGE = 1;
/** Cells that are tried for all bodies together, so that a map of solid rock ends soon. */
const MOST_TRIES = 1_000_000;
const LOOKOUTS = 6;

function* ringAround([x, y]: Vector2, reach: number): Generator<Vector2> {
  for (let along = -reach; along <= reach; along++) {
    yield [x + along, y + reach];
    if (reach > 0) yield [x + along, y - reach];
    if (Math.abs(along) === reach) continue;
    yield [x - reach, y + along];
    yield [x + reach, y + along];
  }
}

export class Room {
  private readonly terrain: Terrain;
  private readonly hollows: SpatialIndex<Edge[]>;
  private triesLeft = MOST_TRIES;

  constructor(
    private readonly scene: SceneDefinition,
    private readonly area: Area,
    hollows: Edge[][],
  ) {
    this.terrain = new Terrain(scene);
    this.hollows = new SpatialIndex(hollows, (edges) => areaAround(edges.flat())!, 2);
  }

  /**
   * The point itself if the body fits there. Nothing if there is no room to be found. It is not
   * moved to a point whose text is `taken`.
   */
  near(point: Vector2, size: Size = {}, taken?: ReadonlySet<string>): Vector2 | undefined {
    const { radius = BODY_DEFAULTS.radius, height = BODY_DEFAULTS.height } = size;
    const isSideView = this.scene.view === 'side';
    const ground = isSideView
      ? new Platforms(this.terrain, [2 * radius, height], 1)
      : new Floor(this.terrain, radius);
    const { low, high } = this.area;
    const fits = ([x, y]: Vector2): boolean =>
      x > low[0] &&
      x < high[0] &&
      y > low[1] &&
      y < high[1] &&
      ground.fits([x, y]) &&
      !this.hollows.within(extentAround([x, y], 0)).some((edges) => isWithin(edges, [x, y]));
    if (fits(point)) return point;
    const nudged = this.triesLeft > 0 && tidy(ground.placeNear(point));
    if (nudged && distance(nudged, point) <= NUDGE && fits(nudged)) return nudged;

    const middle = (axis: 0 | 1): number =>
      Math.floor(clampBetween(point[axis], low[axis], high[axis] - 1)) + 0.5;
    // From the side, a body is tried with its feet on the cell's floor.
    const start: Vector2 = [middle(0), middle(1) + (isSideView ? height / 2 - 0.5 : 0)];
    const farthest = Math.max(high[0] - low[0], high[1] - low[1]);
    for (let reach = 0; reach <= farthest && this.triesLeft > 0; reach++) {
      this.triesLeft -= 8 * reach;
      const free = [...ringAround(start, reach)]
        .map(tidy)
        .filter((each) => !taken?.has(String(each)) && fits(each));
      if (free.length > 0) return firstBy(free, (each) => distance(each, point));
    }
    return undefined;
  }

  /** A place in the open, rather than in a closed pocket: the one that sees most of the others. */
  inTheOpen(): Vector2 | undefined {
    const { low, high } = this.area;
    const along = (axis: 0 | 1): number[] =>
      range(0, LOOKOUTS).map(
        (step) =>
          Math.floor(low[axis] + ((step + 0.5) / LOOKOUTS) * (high[axis] - low[axis])) + 0.5,
      );
    const spots = along(0)
      .flatMap((x) => along(1).map((y) => this.near([x, y])))
      .filter((spot) => spot !== undefined);
    const seenFrom = (spot: Vector2): number =>
      spots.filter((other) => this.terrain.isOpen(spot, other)).length;
    return firstBy(spots, (spot) => -seenFrom(spot));
  }
}
