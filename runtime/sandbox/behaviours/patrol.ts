import type { BehaviourFields } from '../scene.js';
import type { Behaviour } from './behaviour.js';

/** Walks the route round and round, passing over a point that it cannot reach. Never finishes. */
export const patrol: Behaviour<BehaviourFields['patrol']> = {
  defaults: { pace: 1 },
  tick(actor, { pace }) {
    const { route = [], position: home } = actor.definition;
    if (actor.walkTo(route[actor.routeIndex] ?? home, pace) !== 'walking') {
      actor.routeIndex = (actor.routeIndex + 1) % Math.max(route.length, 1);
    }
    return 'running';
  },
};
