/** Behaviours that walk with nobody in mind. */
import { add, distance, scale } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { routePoints } from '../bodies/route.js';
import type { BehaviourFields } from '../format/bindings.js';
import type { Behaviour } from './behaviour.js';

function walkOn(actor: Actor, pace: number): void {
  if (actor.isStanding) actor.moveBy(scale(actor.facing, actor.speed * pace * actor.stage.dt));
}

/** Goes straight ahead, over a ledge too. Never finishes. */
export const walk: Behaviour<BehaviourFields['walk']> = {
  defaults: { pace: 1 },
  tick(actor, { pace }) {
    walkOn(actor, pace);
    return 'running';
  },
};

export const turnRound: Behaviour<BehaviourFields['turnRound']> = {
  defaults: {},
  tick: (actor, _, progress) =>
    actor.turnTo((progress.goal ??= scale(actor.facing, -1))) ? 'success' : 'running',
};

/** Walks the route, passing over a point that it cannot reach. In side view it needs none. Never finishes. */
export const patrol: Behaviour<BehaviourFields['patrol']> = {
  defaults: { pace: 1 },
  tick(actor, { pace }) {
    const { definition, locomotion } = actor;
    const points = routePoints(definition);
    if (points.length === 0 && actor.stage.isSideView) {
      if (actor.probe().footing === 'clear') walkOn(actor, pace);
      else actor.turnTo(scale(actor.facing, -1));
    } else if (points.length === 0) {
      const isHome = distance(actor.position, definition.position) < actor.radius / 100;
      if (isHome) actor.face(add(actor.position, definition.facing ?? [1, 0]));
      else locomotion.walkTo(definition.position, pace);
    }
    for (let count = 0; count < points.length && locomotion.hasTimeLeft; count++) {
      if (locomotion.walkTo(points[actor.routeIndex % points.length]!, pace) === 'walking') break;
      actor.routeIndex = (actor.routeIndex + 1) % points.length;
    }
    return 'running';
  },
};
