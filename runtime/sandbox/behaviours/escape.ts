/** Behaviours that get away from where the player was last seen. */
import { add, atAngle, distance, scale, type Vector2 } from '../../senses/vector.js';
import type { Actor } from '../actor.js';
import type { BehaviourFields } from '../scene.js';
import { WALK_STATUS, type Behaviour } from './behaviour.js';

const ESCAPE_DIRECTIONS = 16;

function best(places: Vector2[], merit: (place: Vector2) => number): Vector2 | undefined {
  return [...places].sort((a, b) => merit(b) - merit(a))[0];
}

/** The end of the straight run that leads furthest from the threat. */
function escapeGoal(
  { position, radius, stage }: Actor,
  threat: Vector2,
  run: number,
): Vector2 | undefined {
  const ends = Array.from({ length: ESCAPE_DIRECTIONS }, (_, index) => {
    const heading = atAngle((2 * Math.PI * index) / ESCAPE_DIRECTIONS);
    return stage.terrain.settle(add(position, scale(heading, run)), radius) ?? position;
  });
  return best(ends, (place) => distance(place, threat));
}

/** Runs until it is `distance` away or cornered, then keeps watch. Never finishes. */
export const flee: Behaviour<BehaviourFields['flee']> = {
  defaults: { pace: 1, distance: 12 },
  tick(actor, { pace, distance: safe }, scratch) {
    const threat = actor.perception.lastKnownPosition;
    if (!threat) return 'running';
    if (!scratch.threat || distance(scratch.threat, threat) > actor.radius) {
      const shortfall = safe - distance(actor.position, threat);
      scratch.threat = threat;
      scratch.goal = shortfall > 0 ? escapeGoal(actor, threat, shortfall) : undefined;
    }
    if (!scratch.goal || actor.walkTo(scratch.goal, pace) !== 'walking') actor.face(threat);
    return 'running';
  },
};

/** Goes to the nearest cover spot that hides it from the threat, or else to the nearest of all. */
export const takeCover: Behaviour<BehaviourFields['takeCover']> = {
  defaults: { pace: 1 },
  tick(actor, { pace }, scratch) {
    const { scene, terrain } = actor.stage;
    const threat = actor.perception.lastKnownPosition;
    const spots = scene.coverSpots ?? [];
    const hidden = spots.filter((spot) => threat && !terrain.isVisible(threat, spot));
    scratch.goal ??= best(
      hidden.length > 0 ? hidden : spots,
      (spot) => -distance(spot, actor.position),
    );
    return scratch.goal ? WALK_STATUS[actor.walkTo(scratch.goal, pace)] : 'failure';
  },
};
