import { distance, type Vector2 } from '../../../senses/vector.js';
import type { Navigation } from '../ground/navigation.js';

/** A way is planned anew once its goal has moved by this share of the distance to it. */
const DRIFT = 0.1;
/** In radii: a way round others outlasts this much of a drift too. */
const DETOUR_DRIFT = 2.5;

export function isSamePoint(a: Vector2, b: Vector2): boolean {
  return a === b || (a[0] === b[0] && a[1] === b[1]);
}

/** The way to one goal. A push or a step of the goal only mends it, since planning costs far more. */
export class Course {
  /** What is left of it. Nothing if there is no way. */
  path: Vector2[] | undefined;
  /** It leads round others. */
  isDetour = false;
  private readonly plannedFor: Vector2;

  /** `from` is where the walker was left, which tells whether it has been pushed. */
  constructor(
    private readonly navigation: Navigation,
    public from: Vector2,
    private goal: Vector2,
  ) {
    this.plannedFor = goal;
    this.path = navigation.path(from, goal);
  }

  takeDetour(path: Vector2[]): void {
    this.path = path;
    this.isDetour = true;
  }

  /** Whether it still serves, if need be after mending. */
  adapt(navigation: Navigation, from: Vector2, goal: Vector2): boolean {
    const serves =
      navigation === this.navigation &&
      (isSamePoint(from, this.from) || this.rejoin(from)) &&
      (isSamePoint(goal, this.goal) || this.follow(from, goal));
    this.from = from;
    this.goal = goal;
    return serves;
  }

  private rejoin(from: Vector2): boolean {
    const { path = [], navigation } = this;
    const [next, after] = path;
    if (!after || this.isDetour || !navigation.floor.isWalkable(from, after))
      return next !== undefined && navigation.floor.isWalkable(from, next);
    path.shift();
    return true;
  }

  private follow(from: Vector2, goal: Vector2): boolean {
    const { path } = this;
    const { floor } = this.navigation;
    const least = this.isDetour ? DETOUR_DRIFT * floor.radius : 0;
    if (!path || distance(goal, this.plannedFor) > Math.max(least, DRIFT * distance(from, goal)))
      return false;
    const end = floor.placeNear(goal);
    if (floor.isWalkable(path.at(-2) ?? from, end)) path.pop();
    else if (!floor.isWalkable(path.at(-1)!, end)) return false;
    path.push(end);
    return true;
  }
}
