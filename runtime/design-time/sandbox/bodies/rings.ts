import { isDeepEqual } from 'remeda';
import { add, atAngle, distance, scale, type Vector2 } from '../../../senses/vector.js';

export interface RingPoint {
  id: string;
  position: Vector2;
}

/** The rings wait for their middle to move by this share of the smallest radius. */
const SLACK_SHARE = 1 / 3;

/**
 * Points on rings round someone who moves. Each has the id of its place on a ring. One that is chosen
 * stays on the ground where it was chosen, or nobody could ever get to it.
 */
export class Rings {
  /** When it was last laid out. */
  tick = 0;
  private centre: Vector2 | undefined;
  private points: readonly RingPoint[] = [];
  private readonly places: readonly { name: string; offset: Vector2 }[];
  private readonly slack: number;
  private readonly band: Vector2;

  /** With `isFilled`, a chosen point may lie anywhere within the outer ring. */
  constructor(prefix: string, radii: number[], count: number, isFilled: boolean) {
    this.places = Object.freeze(
      radii.flatMap((radius, ring) =>
        Array.from({ length: radius > 0 ? count : 1 }, (_, spoke) => ({
          name: `${prefix} ${ring + 1}.${spoke + 1}`,
          offset: scale(atAngle((2 * Math.PI * spoke) / count), radius),
        })),
      ),
    );
    this.slack = SLACK_SHARE * Math.min(...radii.filter((radius) => radius > 0));
    this.band = [isFilled ? 0 : Math.min(...radii) - this.slack, Math.max(...radii) + this.slack];
  }

  /**
   * While `isBoundFor` says yes to a chosen point, the rings stay where they are. Points that have
   * not changed come as the same array.
   */
  layOut(
    middle: Vector2,
    chosen: ReadonlySet<unknown>,
    isBoundFor: (point: Vector2) => boolean,
  ): readonly RingPoint[] {
    const held = this.points.filter(({ id }) => chosen.has(id));
    const stays =
      held.length > 0 &&
      (distance(this.centre!, middle) <= this.slack ||
        held.some(({ position }) => isBoundFor(position)));
    const centre = (this.centre = stays ? this.centre! : middle);
    const [nearest, farthest] = this.band;
    const pinned = held.filter(({ position }) => {
      const gap = distance(position, centre);
      return gap >= nearest && gap <= farthest;
    });
    const free = this.places.flatMap(({ name, offset }) => {
      const position = add(centre, offset);
      if (pinned.some((point) => distance(point.position, position) === 0)) return [];
      // A place whose point was left behind gets another, with a mark after its id.
      let id = name;
      while (pinned.some((point) => point.id === id)) id += '+';
      return { id, position };
    });
    const points = [...pinned, ...free];
    if (!isDeepEqual(points, this.points)) this.points = Object.freeze(points);
    return this.points;
  }
}
