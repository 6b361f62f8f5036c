import { clip, type Outline } from '../../../senses/partition.js';
import { outlineOf, type ShapeCell } from '../../../senses/shape-index.js';
import { extentBetween, type Shape } from '../../../senses/shapes.js';
import type { Extent } from '../../../senses/spatial-index.js';
import { distance, type Vector2 } from '../../../senses/vector.js';
import { bordersOf, pointOn, sidesOf, type Border } from './borders.js';
import { stretchNear, type Stretch } from './clearance.js';
import { centersOf, MARGIN, turnsAt } from './corners.js';
import type { Floor } from './floor.js';
import { SLACK } from './terrain.js';

/** In radii: how far from its wall a turn can be. */
const TURN_REACH = 2;
/** In radii: the least gap between two gates. */
const GATE_GAP = 3;

const [UNTRIED, OPEN, BLOCKED] = [0, 1, 2];

/** A turn beside a corner, or a gate between two cells. */
export class Waypoint {
  /** For each waypoint of each of its cells, what is known of the walk there. */
  links: Uint8Array | undefined = undefined;
  /** Shared by all that can be reached from here, once a search has run out of them. */
  region: object | undefined = undefined;
  /** The latest search that reached it, and what that knows. */
  search: object | undefined = undefined;
  cost = 0;
  before: Waypoint | undefined = undefined;
  isSettled = false;

  constructor(
    readonly point: Vector2,
    readonly cells: ShapeCell[],
    /** What a turn goes round. */
    readonly pivot: Vector2 | undefined,
  ) {}
}

function kept<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/**
 * The graph that paths are found in. Waypoints are linked only within a cell of the terrain's
 * partition, which holds a few walls, so the graph grows in step with the walls. A cell is convex,
 * so a way within it turns only at corners, and every opening to the next cell has a gate: no way is
 * lost. Each part is made when a search first needs it, and is the same whenever that is.
 */
export class Roadmap {
  /** All the walls, and room to walk round them. */
  readonly extent: Extent;
  private readonly turnsByCorner = new Map<string, Waypoint[]>();
  private readonly turnsByShape = new Map<Shape, Waypoint[]>();
  private readonly turnsByCell = new Map<ShapeCell, Waypoint[]>();
  private readonly gates = new Map<ShapeCell, Map<ShapeCell, Waypoint[]>>();
  private readonly waypointsByCell = new Map<ShapeCell, Waypoint[]>();

  constructor(private readonly floor: Floor) {
    const { low, high } = floor.terrain.index.extent;
    this.extent = extentBetween(low, high, 2 * TURN_REACH * floor.radius);
  }

  /** Those of its cell to which a body can walk straight from a point. */
  linksFrom(point: Vector2): Waypoint[] {
    const cells = this.floor.terrain.index.cellsAlong(point, point);
    const near = new Set(cells.flatMap((cell) => this.waypointsIn(cell)));
    return [...near].filter((other) => this.floor.isWalkable(point, other.point));
  }

  /** Most links are of no use to a search, so only those that it wants are tried against the walls. */
  followLinks(
    from: Waypoint,
    isWanted: (from: Waypoint, to: Waypoint) => boolean,
    follow: (from: Waypoint, to: Waypoint) => void,
  ): void {
    const { cells, point } = from;
    const links = (from.links ??= new Uint8Array(
      cells.reduce((count, cell) => count + this.waypointsIn(cell).length, 0),
    ));
    let place = -1;
    for (const cell of cells)
      for (const to of this.waypointsIn(cell)) {
        if (links[++place] === BLOCKED || !isWanted(from, to)) continue;
        if (links[place] === UNTRIED)
          links[place] = this.floor.isWalkable(point, to.point) ? OPEN : BLOCKED;
        if (links[place] === OPEN) follow(from, to);
      }
  }

  /** At least those in a convex area. */
  turnsAround(outline: Outline): Waypoint[] {
    const { floor } = this;
    const turns = new Set<Waypoint>();
    for (const shape of floor.terrain.index.around(outline, TURN_REACH * floor.radius))
      for (const turn of this.turnsOf(shape)) turns.add(turn);
    return [...turns];
  }

  private waypointsIn(cell: ShapeCell): Waypoint[] {
    return kept(this.waypointsByCell, cell, () => {
      const waypoints = [...this.turnsIn(cell)];
      for (const border of bordersOf(cell, this.extent)) {
        const ofLow = kept(this.gates, border.low, () => new Map<ShapeCell, Waypoint[]>());
        waypoints.push(...kept(ofLow, border.high, () => this.gatesOn(border)));
      }
      return waypoints;
    });
  }

  private turnsIn(cell: ShapeCell): Waypoint[] {
    return kept(this.turnsByCell, cell, () => {
      const outline = sidesOf(cell).reduceRight(
        (part, [cut, side]) => clip(part, cut, side),
        outlineOf(this.extent),
      );
      return this.turnsAround(outline).filter(({ cells }) => cells.includes(cell));
    });
  }

  /** A turn belongs to every cell that the walk round its corner passes through. */
  private turnsOf(shape: Shape): Waypoint[] {
    const { floor } = this;
    return kept(this.turnsByShape, shape, () => {
      const { centers, radius } = centersOf(shape);
      return centers.flatMap((center) =>
        kept(this.turnsByCorner, `${center[0]} ${center[1]} ${radius}`, () =>
          turnsAt(center, radius, floor).map(({ point, pivot, ends }) => {
            const cells = ends.flatMap((end) => floor.terrain.index.cellsAlong(point, end));
            return new Waypoint(point, [...new Set(cells)], pivot);
          }),
        ),
      );
    });
  }

  /** One at each side of an opening, and more between: the nearer a corner, the closer together. */
  private gatesOn(border: Border): Waypoint[] {
    const { line, low, high } = border;
    const { floor } = this;
    const [inset, least] = [(MARGIN - 1) * floor.radius, GATE_GAP * floor.radius];
    const gapAt = (along: number): number => {
      const point = pointOn(line, along);
      let nearest = Infinity;
      for (const cell of [low, high])
        for (const turn of this.turnsIn(cell))
          nearest = Math.min(nearest, distance(turn.point, point));
      return Math.max(least, nearest);
    };
    const places: number[] = [];
    const fill = (start: number, end: number): void => {
      const middle = (start + end) / 2;
      if (end - start <= least || end - start <= gapAt(middle)) return;
      places.push(middle);
      fill(start, middle);
      fill(middle, end);
    };
    for (const [start, end] of this.openingsOn(border)) {
      if (end - start < least) places.push((start + end) / 2);
      else places.push(start + inset, end - inset);
      fill(start, end);
    }
    return places
      .map((along) => pointOn(line, along))
      .filter((point) => floor.fits(point))
      .map((point) => new Waypoint(point, [low, high], undefined));
  }

  /** The stretches of a border on which a body fits. */
  private openingsOn({ line, stretch: [start, end] }: Border): Stretch[] {
    const { floor } = this;
    const origin = pointOn(line, 0);
    const closed = floor.terrain
      .near(pointOn(line, start), pointOn(line, end), floor.radius)
      .map((shape) => stretchNear(shape, origin, [-line.y, line.x], floor.radius - SLACK / 2))
      .filter((stretch) => stretch !== undefined)
      .sort((a, b) => a[0] - b[0]);
    const openings: Stretch[] = [];
    let from = start;
    for (const stretch of closed) {
      if (from < Math.min(stretch[0], end)) openings.push([from, Math.min(stretch[0], end)]);
      from = Math.max(from, stretch[1]);
    }
    return from < end ? [...openings, [from, end]] : openings;
  }
}
