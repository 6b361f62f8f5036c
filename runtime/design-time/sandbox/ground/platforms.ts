import { clampBetween, edgesOf, extentOf, type Shape } from '../../../senses/shapes.js';
import { add, between, type Vector2 } from '../../../senses/vector.js';
import { SLACK, type Terrain } from './terrain.js';

type Span = [low: number, high: number];

const HALVINGS = 12;

/** The heights that a shape takes up between two values of x. */
function spanWithin(shape: Shape, left: number, right: number): Span | undefined {
  const { low, high } = extentOf(shape);
  if (high[0] <= left + SLACK || low[0] >= right - SLACK) return undefined;
  if (shape.shape === 'circle') {
    const [x, y] = shape.center;
    const half = Math.sqrt(shape.radius ** 2 - (clampBetween(x, left, right) - x) ** 2);
    return [y - half, y + half];
  }
  const heights = edgesOf(shape).flatMap(([a, b]) => {
    if (Math.max(a[0], b[0]) < left || Math.min(a[0], b[0]) > right) return [];
    if (a[0] === b[0]) return [a[1], b[1]];
    return [left, right].map(
      (x) => between(a, b, clampBetween((x - a[0]) / (b[0] - a[0]), 0, 1))[1],
    );
  });
  return [Math.min(...heights), Math.max(...heights)];
}

/** Where an upright box of one size can stand, walk and fall, seen from the side. Points are its centre. */
export class Platforms {
  constructor(
    private readonly terrain: Terrain,
    private readonly size: Vector2,
    private readonly steepest: number,
  ) {}

  fits(centre: Vector2): boolean {
    return this.clashes(centre).length === 0;
  }

  /** Brings a box into the bounds, and lifts it out of whatever it is in. */
  placeNear(point: Vector2): Vector2 {
    const { bounds } = this.terrain;
    const inside = (axis: 0 | 1): number => {
      if (!bounds) return point[axis];
      const [ends, half] = [[bounds.from[axis], bounds.to[axis]], this.size[axis] / 2];
      return clampBetween(point[axis], Math.min(...ends) + half, Math.max(...ends) - half);
    };
    const [x, y] = [inside(0), inside(1)];
    const spans = this.spansAt([x, y], Infinity);
    const top = bounds ? Math.max(bounds.from[1], bounds.to[1]) : Infinity;
    const places = [...spans.map(([, high]) => high), ...spans.map(([low]) => low)]
      .filter((height) => height < top && this.fits([x, height]))
      .sort((a, b) => Number(a < y) - Number(b < y) || Math.abs(a - y) - Math.abs(b - y));
    return [x, this.fits([x, y]) ? y : (places[0] ?? y)];
  }

  /** Moves up or down until something is in the way. */
  shift([x, y]: Vector2, by: number): { centre: Vector2; isStopped: boolean } {
    const spans = this.spansAt([x, y], Math.abs(by));
    const floor = Math.max(...spans.map(([, high]) => (high <= y + SLACK ? high : -Infinity)));
    const ceiling = Math.min(...spans.map(([low]) => (low >= y - SLACK ? low : Infinity)));
    const isStopped = by <= 0 ? y + by <= floor + SLACK : y + by >= ceiling;
    return { centre: [x, isStopped ? (by <= 0 ? floor : ceiling) : y + by], isStopped };
  }

  /** Moves along x and up slopes until a wall. One that stands also follows slopes down. */
  stride(from: Vector2, by: number, isStanding: boolean): Vector2 {
    const steps = Math.ceil(Math.abs(by) / (this.size[0] / 4));
    let centre = from;
    for (let step = 0; step < steps; step++) {
      const next = this.step(centre, by / steps, isStanding);
      if (!next) return this.closeIn(centre, by / steps, isStanding);
      centre = next;
    }
    return centre;
  }

  private closeIn(from: Vector2, blockedAt: number, isStanding: boolean): Vector2 {
    let centre = from;
    for (let count = 1; count <= HALVINGS; count++)
      centre = this.step(centre, blockedAt / 2 ** count, isStanding) ?? centre;
    return centre;
  }

  private step(from: Vector2, by: number, isStanding: boolean): Vector2 | undefined {
    const level = add(from, [by, 0]);
    const most = Math.abs(by) * this.steepest + 2 * SLACK;
    const lifted: Vector2 = [
      level[0],
      Math.max(level[1], ...this.clashes(level).map(([, high]) => high)),
    ];
    if (lifted[1] - level[1] > most || !this.fits(lifted)) return undefined;
    const { centre, isStopped } = this.shift(lifted, -most);
    return isStanding && isStopped ? centre : lifted;
  }

  private clashes(centre: Vector2): Span[] {
    return this.spansAt(centre, 0).filter(
      ([low, high]) => centre[1] > low + SLACK && centre[1] < high - SLACK,
    );
  }

  /** For each wall in its column, the heights that its centre cannot have. */
  private spansAt([x, y]: Vector2, reach: number): Span[] {
    const [across, up] = [this.size[0] / 2, this.size[1] / 2];
    return this.terrain
      .near([x, y - up - reach], [x, y + up + reach], across)
      .flatMap((shape): Span[] => {
        const span = spanWithin(shape, x - across, x + across);
        return span ? [[span[0] - up, span[1] + up]] : [];
      });
  }
}
