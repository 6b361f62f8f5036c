import { between, distance, subtract, type Vector2 } from '../../../senses/vector.js';
import type { Terrain } from '../ground/terrain.js';
import type { Body } from './body.js';

export type WalkStatus = 'walking' | 'arrived' | 'noWay';

const ARRIVED = 1e-9;
/** Takes a body to a goal, round the walls from above and along the ground in side view. */
export class Locomotion {
  /** What is left of the way that it walked this tick. */
  path: Vector2[] = [];
  /** The goal that it has reached, or has got as near to as a crowd allows. */
  arrivedAt: Vector2 | undefined;
  /** How its last walk of this tick went. */
  progress: WalkStatus | undefined;
  private secondsLeft = 0;
  private plan:
    { goal: Vector2; terrain: Terrain; from: Vector2; path: Vector2[] | undefined } | undefined;

  /** `mayGoOn` keeps a walker in side view from stepping off a ledge. */
  constructor(
    private readonly body: Body,
    private readonly mayGoOn: () => boolean = () => true,
  ) {}

  get hasTimeLeft(): boolean {
    return this.secondsLeft > ARRIVED;
  }

  beginTick(): void {
    this.path = [];
    this.progress = undefined;
    this.arrivedAt = undefined;
    this.secondsLeft = this.body.stage.dt;
  }

  /** Walks for the rest of this tick, and stops `shortBy` before the goal. */
  walkTo(goal: Vector2, pace: number, shortBy = 0): WalkStatus {
    const { speed, stage } = this.body;
    const progress = stage.isSideView
      ? this.walkAlongGround(goal, speed * pace, shortBy)
      : this.walkRoundWalls(goal, speed * pace, shortBy);
    this.arrivedAt = progress === 'arrived' ? goal : undefined;
    return (this.progress = progress);
  }

  private walkRoundWalls(goal: Vector2, speed: number, shortBy: number): WalkStatus {
    const { body } = this;
    if (this.isCrowdedOut(goal)) return 'arrived';
    const path = this.pathTo(goal);
    if (!path) return 'noWay';
    let heading: Vector2 | undefined;
    for (let next = path[0]; next; next = path[0]) {
      const gap = distance(body.position, next);
      const left = path.length === 1 ? gap - shortBy : gap;
      if (left > ARRIVED) {
        const stride = this.strideFor(left, speed);
        heading = subtract(next, body.position);
        body.position = between(body.position, next, stride / gap);
        if (stride < left - ARRIVED) break;
      }
      path.shift();
    }
    if (heading) body.turnTo(heading);
    this.path = path;
    this.plan =
      path.length > 0
        ? { goal, terrain: body.stage.terrain, from: body.position, path }
        : undefined;
    return path.length === 0 ? 'arrived' : 'walking';
  }

  /** Spends the time that a stride of at most this length takes. */
  private strideFor(wanted: number, speed: number): number {
    const stride = Math.min(wanted, speed * this.secondsLeft);
    this.secondsLeft = stride < wanted ? 0 : this.secondsLeft - stride / speed;
    return stride;
  }

  private pathTo(goal: Vector2): Vector2[] | undefined {
    const { body, plan } = this;
    const { position: from, stage } = body;
    if (
      plan?.terrain === stage.terrain &&
      distance(plan.goal, goal) + distance(plan.from, from) === 0
    )
      return plan.path;

    const path = stage.navigationFor(body).path(from, goal);
    this.plan = { goal, terrain: stage.terrain, from, path };
    return path;
  }

  /** It stands against someone who is on the goal, or who has stopped nearer to it. */
  private isCrowdedOut(goal: Vector2): boolean {
    const { position, radius, stage } = this.body;
    // Beyond the radius that the whole crowd would fill, it is only queueing.
    if (distance(position, goal) > radius * (1 + 2 * Math.sqrt(stage.bodies.length))) return false;
    return this.body.against.some((other) => {
      const reach = radius + other.radius;
      const [{ path, arrivedAt }, gap] = [other.locomotion, distance(other.position, goal)];
      const isThere = gap < reach || (arrivedAt !== undefined && distance(arrivedAt, goal) < reach);
      return isThere && path.length === 0 && gap < distance(position, goal);
    });
  }

  private walkAlongGround(goal: Vector2, speed: number, shortBy: number): WalkStatus {
    const { body } = this;
    const [x] = body.position;
    const left = Math.abs(goal[0] - x) - shortBy;
    if (left <= ARRIVED)
      return Math.abs(goal[1] - body.position[1]) <= body.size![1] ? 'arrived' : 'noWay';
    body.face(goal);
    if (!body.isStanding) return 'walking';
    if (!this.mayGoOn()) return 'noWay';
    const stride = this.strideFor(left, speed);
    body.moveBy([body.facing[0] * stride, 0]);
    this.path = [[goal[0], body.position[1]]];
    return Math.abs(body.position[0] - x) < stride / 2 ? 'noWay' : 'walking';
  }
}
