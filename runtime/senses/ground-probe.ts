/** Tells a walker in side view, with y up, when to turn round. */
import type { RayHit } from './ray-cast.js';
import { add, scale, type Vector2 } from './vector.js';

export interface ProbeSettings {
  width: number;
  height: number;
  /** How far beyond its front it looks. */
  lookAhead: number;
  /** The steepest slope that it walks, as rise over run. */
  steepest: number;
  /** The most that the ground ahead may lie below its feet. */
  maxDrop?: number;
}

/** Casts against the ground and the walls, and never against a character. */
export type GroundCast = (from: Vector2, to: Vector2) => RayHit | undefined;

export type Footing = 'clear' | 'wall' | 'ledge';

export interface ProbeReading {
  footing: Footing;
  /** For drawing. */
  rays: { from: Vector2; to: Vector2; isHit: boolean }[];
}

const SLACK = 1e-6;

/** With this look-ahead or more, the ray is no steeper than the slope and never meets it. */
export function longestLookAhead({ width, height, steepest }: ProbeSettings): number {
  return (height / steepest - width) / 2;
}

/** How far below the feet the ground ahead lies on the steepest way down. */
export function slopeDrop({ width, lookAhead, steepest }: ProbeSettings): number {
  return steepest * (width + lookAhead);
}

export class GroundProbe {
  /** Where the ray hits flat ground. */
  readonly flatDistance: number;
  /** Where it hits when the box rests on the steepest downhill slope by its back corner. */
  readonly ledgeDistance: number;

  constructor(readonly settings: ProbeSettings) {
    const { width, height, lookAhead, steepest, maxDrop = 0 } = settings;
    if (!(width > 0 && height > 0 && Math.min(lookAhead, steepest, maxDrop) >= 0))
      throw new RangeError(
        'width and height must be above 0, and lookAhead, steepest and maxDrop 0 or more.',
      );
    const fall = height / (width + 2 * lookAhead);
    if (fall <= steepest)
      throw new RangeError(
        `The ray is too shallow for a slope of ${steepest}. Shorten lookAhead to under ${longestLookAhead(settings)}.`,
      );
    this.flatDistance = Math.hypot(width / 2 + lookAhead, height / 2);
    this.ledgeDistance =
      (Math.hypot(1, fall) * (height / 2 + (steepest * width) / 2)) / (fall - steepest);
  }

  /** `heading` is 1 for towards +x, and -1 for the other way. */
  read(centre: Vector2, heading: number, cast: GroundCast): ProbeReading {
    const { width, height, lookAhead, steepest, maxDrop } = this.settings;
    const rays: ProbeReading['rays'] = [];
    const shoot = (from: Vector2, way: Vector2): RayHit | undefined => {
      const to = add(from, scale(way, 1 + SLACK));
      const hit = cast(from, to);
      rays.push({ from, to: hit?.point ?? to, isHit: hit !== undefined });
      return hit;
    };
    const ahead = heading * (width / 2 + lookAhead);
    const normal = shoot(
      centre,
      scale([ahead, -height / 2], this.ledgeDistance / this.flatDistance),
    )?.normal;
    if (!normal) return { footing: 'ledge', rays };
    if (Math.abs(normal[0]) > steepest * normal[1] + SLACK)
      return { footing: normal[0] * heading < 0 ? 'wall' : 'ledge', rays };
    // The ray at the toe finds a gap that the look-ahead is already past, as when it starts on the brink.
    const isSupported =
      maxDrop === undefined ||
      [ahead, (heading * width) / 2].every((x) =>
        shoot(add(centre, [x, 0]), [0, -height / 2 - maxDrop]),
      );
    return { footing: isSupported ? 'clear' : 'ledge', rays };
  }
}
