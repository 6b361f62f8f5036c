import { Sight } from '../senses/sight.js';
import {
  angleOf,
  atAngle,
  between,
  direction,
  distance,
  subtract,
  toRadians,
  turnBetween,
  type Vector2,
} from '../senses/vector.js';
import { Body } from './body.js';
import { Perception } from './perception.js';
import { SIGHT_DEFAULTS, type NpcDefinition } from './scene.js';
import type { Stage } from './stage.js';

const ARRIVED = 1e-9;

export type Progress = 'walking' | 'arrived' | 'noWay';

/** An NPC's body and senses: what facts read and behaviours steer. */
export class Actor extends Body<NpcDefinition> {
  readonly perception = new Perception();
  /** Where it is walking this tick. */
  path: Vector2[] = [];
  /** The point of its route that it heads for. It outlasts an interrupted patrol. */
  routeIndex = 0;

  constructor(
    definition: NpcDefinition,
    readonly stage: Stage,
  ) {
    super(definition);
  }

  get sight(): Sight {
    const settings = { ...SIGHT_DEFAULTS, ...this.definition.sight };
    return new Sight({ ...settings, loseRange: Math.max(settings.loseRange ?? 0, settings.range) });
  }

  turnBy(radians: number): void {
    this.facing = atAngle(angleOf(this.facing) + radians);
  }

  face(point: Vector2 | undefined): void {
    const wanted = point && direction(subtract(point, this.position));
    if (!wanted) return;
    const turn = turnBetween(this.facing, wanted);
    const most = toRadians(this.definition.turnRate ?? Infinity) * this.stage.dt;
    if (Math.abs(turn) <= most) this.facing = wanted;
    else this.turnBy(Math.sign(turn) * most);
  }

  /** Walks for one tick round the walls towards a goal, and stops `shortBy` before it. */
  walkTo(goal: Vector2, pace: number, shortBy = 0): Progress {
    const path = this.stage.navigationFor(this).path(this.position, goal);
    if (!path) return 'noWay';
    const start = this.position;
    let stride = this.speed * pace * this.stage.dt;
    let heading: Vector2 | undefined;
    for (let next = path[0]; next; next = path[0]) {
      const gap = distance(this.position, next);
      const left = path.length === 1 ? gap - shortBy : gap;
      if (left > ARRIVED) {
        heading = next;
        this.position = between(this.position, next, Math.min(stride, left) / gap);
        stride -= left;
        if (stride < -ARRIVED) break;
      }
      path.shift();
    }
    // Having reached its heading, it keeps looking the way it came.
    if (heading)
      this.face(distance(heading, this.position) > ARRIVED ? heading : between(start, heading, 2));
    this.path = path;
    return path.length === 0 ? 'arrived' : 'walking';
  }
}
