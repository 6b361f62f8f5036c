import type { LineOfSight } from './line-of-sight.js';
import { depthOf, length, moved, toRadians, type Vector } from './vector.js';

export interface SightSettings {
  range: number;
  /** The cone's full angle in degrees, up to 360. */
  fov: number;
  /** How far something that is already seen stays in sight. `range` by default. */
  loseRange?: number;
  /** From the position to the eye, along the world's axes. */
  eye?: Vector;
  /** Seconds between two looks. Without it, every update has one. */
  interval?: number;
}

/** Seen, or the first check that failed. */
export type Sighting = 'seen' | 'tooFar' | 'outsideCone' | 'blocked';

export interface Viewer {
  position: Vector;
  /** Need not be a unit vector. */
  facing: Vector;
}

/** Keeps a target on the very edge of the range or the cone inside, in spite of rounding. */
export const EDGE = 1e-9;

export class Sight {
  readonly range: number;
  readonly fov: number;
  readonly loseRange: number;
  readonly eye: Vector;
  readonly interval: number;
  private readonly leastCosine: number;

  constructor({ range, fov, loseRange = range, eye = [0, 0], interval = 0 }: SightSettings) {
    if (!(interval >= 0)) throw new RangeError(`interval must be 0 or more, but is ${interval}.`);
    if (!(fov > 0 && fov <= 360))
      throw new RangeError(`fov must be above 0 and at most 360, but is ${fov}.`);
    if (!(range >= 0 && loseRange >= range)) {
      throw new RangeError(`range (${range}) must be from 0 to loseRange (${loseRange}).`);
    }
    this.range = range;
    this.fov = fov;
    this.loseRange = loseRange;
    this.eye = eye;
    this.interval = interval;
    this.leastCosine = Math.cos(toRadians(fov / 2)) - EDGE;
  }

  /** Checks distance, cone and line of sight, cheapest first. */
  look(
    { position, facing }: Viewer,
    target: Vector,
    isOpen: LineOfSight,
    wasSeen = false,
  ): Sighting {
    const x = target[0] - (position[0] + this.eye[0]);
    const y = target[1] - (position[1] + this.eye[1]);
    const z = depthOf(target) - (depthOf(position) + depthOf(this.eye));
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (distance === 0) return 'seen';
    if (!(distance <= (wasSeen ? this.loseRange : this.range) * (1 + EDGE))) return 'tooFar';
    const ahead = facing[0] * x + facing[1] * y + depthOf(facing) * z;
    const cosine = ahead / (length(facing) * distance);
    if (this.fov < 360 && !(cosine >= this.leastCosine)) return 'outsideCone';
    return isOpen(moved(position, this.eye), target) ? 'seen' : 'blocked';
  }
}
