import { isShallowEqual } from 'remeda';
import { add, atAngle, distance, scale, type Vector2 } from '../../../senses/vector.js';

export interface RingPoint {
  id: string;
  position: Vector2;
}

export interface Walker {
  position: Vector2;
  isBoundFor: (point: Vector2) => boolean;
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
  /** Distances count `from` there. */
  walk: { goal?: string; hasTurned?: boolean; from: Vector2 } = { from: [0, 0] };
  private centre: Vector2 | undefined;
  private points: readonly RingPoint[] = [];
  private pinned: RingPoint[] = [];
  private readonly places: readonly { name: string; offset: Vector2 }[];
  private readonly slack: number;
  private readonly band: Vector2;

  /** `owner` ends each point's name. With `isFilled`, a chosen point may lie anywhere within the outer ring. */
  constructor(owner: string, radii: number[], count: number, isFilled: boolean) {
    this.places = Object.freeze(
      radii.flatMap((radius, ring) =>
        Array.from({ length: radius > 0 ? count : 1 }, (_, spoke) => ({
          name: `ring ${ring + 1} point ${spoke + 1}${owner}`,
          offset: scale(atAngle((2 * Math.PI * spoke) / count), radius),
        })),
      ),
    );
    this.slack = SLACK_SHARE * Math.min(...radii.filter((radius) => radius > 0));
    this.band = [isFilled ? 0 : Math.min(...radii) - this.slack, Math.max(...radii) + this.slack];
  }

  /**
   * With `waits`, the rings stay where they are while it walks to a chosen point. Points that have not
   * changed come as the same array.
   */
  layOut(
    middle: Vector2,
    chosen: ReadonlySet<unknown>,
    walker: Walker,
    waits: boolean,
  ): readonly RingPoint[] {
    const held = this.points.filter(({ id }) => chosen.has(id));
    const goal = held.find(({ position }) => walker.isBoundFor(position));
    const moved = this.centre ? distance(this.centre, middle) : Infinity;
    const stays = moved === 0 || (held.length > 0 && moved <= this.slack) || (waits && !!goal);
    this.noteWalk(stays ? goal?.id : undefined, walker.position);
    const centre = (this.centre = stays ? this.centre! : middle);
    const [nearest, farthest] = this.band;
    const pinned = held.filter(({ position }) => {
      const gap = distance(position, centre);
      return gap >= nearest && gap <= farthest;
    });
    if (stays && isShallowEqual(pinned, this.pinned)) return this.points;
    this.pinned = pinned;
    const free = this.places.flatMap(({ name, offset }) => {
      const position = add(centre, offset);
      if (pinned.some((point) => distance(point.position, position) === 0)) return [];
      // A place whose point was left behind gets another, with a mark after its id.
      let id = name;
      while (pinned.some((point) => point.id === id)) id += '+';
      return { id, position };
    });
    return (this.points = Object.freeze([...pinned, ...free]));
  }

  /**
   * A curve that favours far points would turn a walker round at every step. So once it has changed
   * its goal on the way, distances count from where it did that, until it arrives.
   */
  private noteWalk(goal: string | undefined, position: Vector2): void {
    const { walk } = this;
    const hasTurned = !!goal && !!walk.goal && (walk.hasTurned || goal !== walk.goal);
    this.walk = { goal, hasTurned, from: hasTurned ? walk.from : position };
  }
}
