import { between, distance, dot, subtract, type Vector2 } from '../../../senses/vector.js';
import type { Body } from './body.js';
import { Course, isSamePoint } from './course.js';
import { Passing } from './passing.js';

export type WalkStatus = 'walking' | 'arrived' | 'noWay';

const NO_PATH: readonly Vector2[] = Object.freeze([]);
const ARRIVED = 1e-9;
const SQUEEZING_PACE = 0.5;
/** In radii: one who has arrived stays so in a crowd, this near to its goal. */
const AT_GOAL = 2.1;

/** Takes a body to a goal, round walls and others from above, and along the ground in side view. */
export class Locomotion {
  /** What is left of the way that it walked this tick. */
  path: readonly Vector2[] = NO_PATH;
  /** The goal that it has reached, or has got as near to as a crowd allows. */
  arrivedAt: Vector2 | undefined = undefined;
  /** How its last walk of this tick went. */
  progress: WalkStatus | undefined = undefined;
  readonly passing: Passing;
  private secondsLeft = 0;
  private course: Course | undefined = undefined;
  /** Where it stood as the tick began, and the goal that it had reached in the tick before. */
  private start: Vector2 | undefined = undefined;
  private wasAt: Vector2 | undefined = undefined;

  /** `mayGoOn` keeps a walker in side view from stepping off a ledge. */
  constructor(
    private readonly body: Body,
    private readonly mayGoOn: () => boolean = () => true,
  ) {
    this.passing = new Passing(body);
  }

  get hasTimeLeft(): boolean {
    return this.secondsLeft > ARRIVED;
  }

  beginTick(): void {
    const { body, progress } = this;
    this.passing.beginTick(progress === 'walking', progress !== undefined, this.headway());
    this.start = body.position;
    this.wasAt = this.arrivedAt;
    this.path = NO_PATH;
    this.progress = undefined;
    this.arrivedAt = undefined;
    this.secondsLeft = body.stage.dt;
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

  /** The share of the last tick's walk that no push took back. */
  private headway(): number {
    const { start, course, body } = this;
    if (this.progress !== 'walking' || !start || !course || course.from === body.position) return 1;
    const walked = subtract(course.from, start);
    const squared = dot(walked, walked);
    return squared > 0 ? dot(subtract(body.position, start), walked) / squared : 1;
  }

  private walkRoundWalls(goal: Vector2, speed: number, shortBy: number): WalkStatus {
    const { body, passing } = this;
    if (this.isAt(goal, shortBy)) return this.arrive();
    const course = this.courseTo(goal);
    if (!course.path) return 'noWay';
    const move = passing.choose(course, course.path, shortBy);
    if (move === 'settle') return this.arrive();
    const { path } = course;
    this.path = path;
    const pace = passing.squeezingPast.length > 0 ? SQUEEZING_PACE : 1;
    const heading =
      move === 'walk'
        ? this.follow(path, speed * pace, shortBy)
        : subtract(path[0]!, body.position);
    course.from = body.position;
    // While it goes round others, it keeps its eyes on its quarry.
    if (course.isDetour && shortBy > 0 && body.stage.terrain.isVisible(body.position, goal))
      body.face(goal);
    else if (heading) body.turnTo(heading);
    return path.length > 0 ? 'walking' : this.arrive();
  }

  private arrive(): WalkStatus {
    this.path = NO_PATH;
    this.course = undefined;
    return 'arrived';
  }

  /** Being jostled does not undo an arrival. */
  private isAt(goal: Vector2, shortBy: number): boolean {
    const { wasAt, body } = this;
    const isSettled = shortBy === 0 && body.against.length > 0 && wasAt && isSamePoint(wasAt, goal);
    const reach = isSettled ? AT_GOAL * body.radius : shortBy;
    return (
      reach > 0 &&
      distance(body.position, goal) <= reach + ARRIVED &&
      body.stage.terrain.isOpen(body.position, goal)
    );
  }

  private courseTo(goal: Vector2): Course {
    const { position, stage } = this.body;
    const navigation = stage.navigationFor(this.body);
    if (!this.course?.adapt(navigation, position, goal))
      this.course = new Course(navigation, position, goal);
    return this.course;
  }

  /** Takes the points that it passes off the path, and returns the way that it went last. */
  private follow(path: Vector2[], speed: number, shortBy: number): Vector2 | undefined {
    const { body } = this;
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
    return heading;
  }

  /** Spends the time that a stride of at most this length takes. */
  private strideFor(wanted: number, speed: number): number {
    const stride = Math.min(wanted, speed * this.secondsLeft);
    this.secondsLeft = stride < wanted ? 0 : this.secondsLeft - stride / speed;
    return stride;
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
