import { between, distance, dot, subtract, type Vector2 } from '../../../senses/vector.js';
import { nears } from '../ground/clearance.js';
import { NOBODY, type Body } from './body.js';
import type { Course } from './course.js';
import { covers, wayRound } from './way-round.js';

/** `settle` is to count as arrived, as near to the goal as a crowd allows. */
export type Move = 'walk' | 'wait' | 'settle';

/** Seconds: how long it waits for the way to clear before it tries something else, and between tries. */
const PATIENCE = 0.5;
/** In radii: how much longer a way round may be, at once and after waiting. */
const EXTRA = { near: 12, far: 100 };
/** In radii: one who stands this near to the walker's quarry is busy with it, and is not squeezed past. */
const FRAY = 8;
/** A walk that only grazes someone, by this share of their radii, is not blocked. */
const GRAZE = 0.05;
const SAME_TIME = 1e-6;

/** How a walker deals with those in its way: it goes round, waits or squeezes past. */
export class Passing {
  /** Those whom it may overlap until it is past them. */
  squeezingPast = NOBODY;
  /** Whether it was on its way in the last tick, waiting included. */
  wasOnItsWay = false;
  /** The goal of the crowd in which it waits or has settled. */
  private queuesFor: Vector2 | undefined = undefined;
  /** Seconds in which other walkers have pushed it back. */
  private stalled = 0;
  /** Its last decision, which stands for a while. */
  private decided: { move: Move; time: number } | undefined = undefined;

  constructor(private readonly body: Body) {}

  /** `headway` is the share of the last tick's walk that no push took back. */
  beginTick(wasOnItsWay: boolean, hasWalked: boolean, headway: number): void {
    const { stage } = this.body;
    this.wasOnItsWay = wasOnItsWay;
    if (headway < 0.5) this.stalled += stage.dt;
    else if (this.stalled > 0) this.stalled = Math.max(0, this.stalled - stage.dt);
    if (this.squeezingPast.length > 0)
      this.squeezingPast = this.squeezingPast.filter(
        (other) => this.wasOnItsWay && this.body.against.includes(other),
      );
    if (!hasWalked) this.decided = this.queuesFor = undefined;
  }

  slipsBy(other: Body): boolean {
    return (
      this.squeezingPast.includes(other) ||
      other.locomotion.passing.squeezingPast.includes(this.body)
    );
  }

  /** It may lead the course round them. */
  choose(course: Course, path: Vector2[], shortBy: number): Move {
    const { body, decided } = this;
    const { time } = body.stage;
    const blockers = body.against.length > 0 ? this.blockersOn(path, shortBy) : body.against;
    if (blockers.length === 0) {
      if (decided?.move !== 'walk') this.decided = undefined;
      this.queuesFor = undefined;
      return 'walk';
    }
    const goal = path.at(-1)!;
    if (shortBy === 0 && blockers.some((other) => covers(other, goal, body))) {
      this.queuesFor = goal;
      return 'settle';
    }
    if (decided && time < decided.time + PATIENCE - SAME_TIME) return decided.move;
    const isJostled = blockers.every(({ hasMoved }) => hasMoved);
    const hasWaited =
      isJostled ||
      this.squeezingPast.length > 0 ||
      (decided !== undefined && decided.move !== 'walk');
    const extra = (hasWaited ? EXTRA.far : EXTRA.near) * body.radius;
    const detour = isJostled ? undefined : wayRound(body, path, shortBy, extra);
    if (detour) course.takeDetour(detour);
    const move = detour ? 'walk' : this.withNoWayRound(blockers, goal, shortBy, hasWaited);
    this.decided = move === 'walk' && !detour ? undefined : { move, time };
    return move;
  }

  /** Those who walk too are left to slip aside, unless that has failed. */
  private blockersOn(path: Vector2[], shortBy: number): Body[] {
    const { position, radius, against } = this.body;
    const next = path[0]!;
    const share = path.length === 1 ? 1 - shortBy / distance(position, next) : 1;
    if (!(share > 0)) return [];
    const end = between(position, next, share);
    const isStalled = this.stalled >= PATIENCE - SAME_TIME;
    return against.filter((other) => {
      if ((other.hasMoved && !isStalled) || other.isDown || this.slipsBy(other)) return false;
      const center = other.position;
      const gap = (radius + other.radius) * (1 - GRAZE);
      return (
        dot(subtract(center, position), subtract(end, position)) > 0 &&
        nears({ shape: 'circle', center, radius: 0 }, position, end, gap)
      );
    });
  }

  private withNoWayRound(
    blockers: readonly Body[],
    goal: Vector2,
    shortBy: number,
    hasWaited: boolean,
  ): Move {
    const { body } = this;
    const { position, radius, stage } = body;
    const isAheadInQueue = (other: Body): boolean => {
      const { queuesFor } = other.locomotion.passing;
      const gap = distance(other.position, goal);
      if (shortBy > 0 && gap < shortBy + FRAY * radius) return true;
      return queuesFor !== undefined && distance(queuesFor, goal) < 2 * radius + shortBy;
    };
    this.queuesFor = blockers.some(isAheadInQueue) ? goal : undefined;
    if (this.queuesFor) {
      // Beyond the radius that the whole crowd would fill, it is only queueing.
      const crowd = radius * (1 + 2 * Math.sqrt(stage.bodies.length));
      return shortBy === 0 && distance(position, goal) <= crowd ? 'settle' : 'wait';
    }
    // A foe who stands its ground holds the way.
    const yields = (other: Body): boolean =>
      other.locomotion.passing.wasOnItsWay || stage.attitude(body, other) !== 'hostile';
    if (!hasWaited || !blockers.every(yields)) return 'wait';
    this.squeezingPast = [...this.squeezingPast, ...blockers];
    return 'walk';
  }
}
