import FlatQueue from 'flatqueue';
import type { Vector2 } from '../../../senses/vector.js';
import type { Roadmap, Waypoint } from './roadmap.js';

/** For this many steps from the start, one is taken from the goal, which soon finds that it is shut in. */
const STEPS_FOR_ONE_BACK = 8;

/**
 * A goal that is further than this many radii seems a little further still. The way may then be
 * that much longer than the best, but the search keeps to a band and not to half of the level.
 */
const NEAR = 60;
const HASTE = 0.08;

function gap(a: Vector2, b: Vector2): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** An A* from one point. It goes on from where it stopped for each further goal. One runs at a time. */
export class Search {
  private readonly near: number;
  private readonly starts: Waypoint[];
  private readonly reached: Waypoint[] = [];
  private readonly open = new FlatQueue<Waypoint>();
  /** Marks the waypoints, which must not keep the whole search alive. */
  private readonly mark = {};

  constructor(
    private readonly roadmap: Roadmap,
    from: Vector2,
    radius: number,
  ) {
    this.near = NEAR * radius;
    this.starts = roadmap.linksFrom(from);
    for (const start of this.starts) this.reach(start, gap(from, start.point), undefined);
  }

  /** The points between the start and a goal. Nothing if there is no way, or none within a length. */
  wayTo(goal: Vector2, longest = Infinity): Vector2[] | undefined {
    const { roadmap, open, mark } = this;
    const ends = roadmap.linksFrom(goal);
    if (!ends.some((end) => this.starts.some(({ region }) => region === end.region)))
      return undefined;
    let last: Waypoint | undefined;
    let least = longest;
    const finishAt = (end: Waypoint): void => {
      const cost = end.cost + gap(end.point, goal);
      if (cost < least) [last, least] = [end, cost];
    };
    for (const end of ends) if (end.search === mark && end.isSettled) finishAt(end);
    const queue = (waypoint: Waypoint): void => {
      const left = gap(waypoint.point, goal);
      open.push(waypoint, waypoint.cost + left + HASTE * Math.max(left - this.near, 0));
    };
    const isBetter = (from: Waypoint, to: Waypoint): boolean =>
      to.search !== mark || (!to.isSettled && from.cost + gap(from.point, to.point) < to.cost);
    const follow = (from: Waypoint, to: Waypoint): void => {
      this.reach(to, from.cost + gap(from.point, to.point), from);
      queue(to);
    };
    open.clear();
    for (const waypoint of this.reached) if (!waypoint.isSettled) queue(waypoint);
    const isShutIn = this.floodFrom(ends);
    for (let step = 1; open.length > 0 && open.peekValue()! < least; step++) {
      const here = open.pop()!;
      if (here.isSettled) continue;
      here.isSettled = true;
      if (ends.includes(here)) finishAt(here);
      roadmap.followLinks(here, isBetter, follow);
      if (step % STEPS_FOR_ONE_BACK === 0 && isShutIn()) return undefined;
    }
    if (!last && open.length === 0) markRegion(this.reached);
    const way: Vector2[] = [];
    for (let step = last; step; step = step.before) way.push(step.point);
    return last && way.reverse();
  }

  private reach(waypoint: Waypoint, cost: number, before: Waypoint | undefined): void {
    if (waypoint.search !== this.mark) {
      waypoint.search = this.mark;
      waypoint.isSettled = false;
      this.reached.push(waypoint);
    }
    waypoint.cost = cost;
    waypoint.before = before;
  }

  /** Each call takes a step, and says whether the flood has ended without meeting the search. */
  private floodFrom(ends: Waypoint[]): () => boolean {
    const flooded = new Set(ends);
    const front = flooded.values();
    let hasMet = false;
    return () => {
      if (hasMet) return false;
      const { value: here } = front.next() as IteratorResult<Waypoint, undefined>;
      if (!here) markRegion(flooded);
      else if (here.search === this.mark) hasMet = true;
      else
        this.roadmap.followLinks(
          here,
          (_, to) => !flooded.has(to),
          (_, to) => flooded.add(to),
        );
      return !here;
    };
  }
}

/** No link leads out of these, which spares the next search that would leave or enter them. */
function markRegion(waypoints: Iterable<Waypoint>): void {
  const region = {};
  for (const waypoint of waypoints) waypoint.region = region;
}
