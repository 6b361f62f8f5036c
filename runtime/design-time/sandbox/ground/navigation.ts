import { outlineOf } from '../../../senses/shape-index.js';
import { extentBetween } from '../../../senses/shapes.js';
import { distance, type Vector2 } from '../../../senses/vector.js';
import type { Floor } from './floor.js';
import { Roadmap } from './roadmap.js';
import { Search } from './search.js';
import { lengthOf, taut } from './taut.js';

/** In radii: how far the first look for corners reaches. */
const FIRST_REACH = 32;

/** Finds the way round walls. What it keeps only saves time, and never changes an answer. */
export class Navigation {
  private readonly roadmap: Roadmap;

  constructor(readonly floor: Floor) {
    this.roadmap = new Roadmap(floor);
  }

  /** A taut way, without its start, to the goal or the nearest place where a body fits. Nothing if there is none. */
  path(from: Vector2, goal: Vector2): Vector2[] | undefined {
    return this.pathsFrom(from)(goal);
  }

  /** How far it is to walk to each point, or to the nearest place where a body fits. Infinite if there is no way. */
  pathLengths(from: Vector2, points: readonly Vector2[]): number[] {
    const pathTo = this.pathsFrom(from);
    return points.map((point) => {
      const path = pathTo(point);
      return path ? lengthOf(from, path) : Infinity;
    });
  }

  /** Paths that share one search, until another is begun. It looks for none much longer than `longest`. */
  pathsFrom(from: Vector2): (goal: Vector2, longest?: number) => Vector2[] | undefined {
    const { floor, roadmap } = this;
    let search: Search | undefined;
    return (goal, longest) => {
      const end = floor.placeNear(goal);
      if (floor.isWalkable(from, end)) return [end];
      if (floor.terrain.isTooLarge) return undefined;
      const way = (search ??= new Search(roadmap, from, floor.radius)).wayTo(end, longest);
      return way && taut([from, ...way, end], floor, roadmap);
    };
  }

  /** The places beside the walls' corners where a body can stand, in ever wider rings round a point. */
  *cornersRound(center: Vector2): Generator<Vector2[]> {
    const { floor, roadmap } = this;
    if (floor.terrain.isTooLarge) return;
    const farthest = Math.max(...outlineOf(roadmap.extent).map((each) => distance(each, center)));
    for (let inner = 0, outer = FIRST_REACH * floor.radius; inner <= farthest; outer *= 2) {
      yield roadmap
        .turnsAround(outlineOf(extentBetween(center, center, outer)))
        .map(({ point }) => point)
        .filter((point) => distance(point, center) >= inner && distance(point, center) < outer);
      inner = outer;
    }
  }
}
