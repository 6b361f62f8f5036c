import { clamp } from '../../../../runtime/brain/curves/math.js';
import { overlaps, type Box } from '../../../ui/geometry.js';
import { padded } from './geometry.js';

const CLEARANCE = 8;
const STRIP = 1000;
const MOST_STRIPS = 20_000;

/** The boxes that stand on a canvas. They are sorted into strips, so that few need comparing. */
export class TakenSpace {
  private readonly strips = new Map<number, Box[]>();

  constructor(private readonly axis: 'x' | 'y') {}

  add(box: Box): void {
    const [first, last] = this.stripsOf(box);
    for (let strip = first; strip <= last; strip++) {
      if (!this.strips.has(strip)) this.strips.set(strip, []);
      this.strips.get(strip)!.push(box);
    }
  }

  /** Slides a box along the axis until it covers none of the others. */
  clearOf(box: Box): Box {
    for (let at = box; ;) {
      const blocker = this.overlapping(padded(at, CLEARANCE - 1));
      if (!blocker) return at;
      at = { ...at, [this.axis]: this.endOf(blocker) + CLEARANCE };
    }
  }

  private overlapping(box: Box): Box | undefined {
    const [first, last] = this.stripsOf(box);
    for (let strip = first; strip <= last; strip++) {
      const found = this.strips.get(strip)?.find((other) => overlaps(box, other));
      if (found) return found;
    }
    return undefined;
  }

  private endOf(box: Box): number {
    return this.axis === 'x' ? box.x + box.width : box.y + box.height;
  }

  /** A file may put a box so far out that adding 1 changes nothing, so the strips have ends. */
  private stripsOf(box: Box): [number, number] {
    const stripAt = (at: number): number =>
      clamp(Math.floor(at / STRIP), -MOST_STRIPS, MOST_STRIPS);
    return [stripAt(box[this.axis]), stripAt(this.endOf(box))];
  }
}
