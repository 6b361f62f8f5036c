/** Behaviours that get away from where the threat was last known to be. */
import { add, atAngle, distance, scale, type Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { isHiddenAt } from '../facts/surroundings.js';
import type { BehaviourFields } from '../format/bindings.js';
import { chosenIn, WALK_STATUS, type Behaviour } from './behaviour.js';

const ESCAPE_DIRECTIONS = 16;
const MOST_HIDEOUTS_TRIED = 8;

export function ranked(places: Vector2[], cost: (place: Vector2) => number): Vector2[] {
  return places
    .map((place) => ({ place, cost: cost(place) }))
    .filter((each) => Number.isFinite(each.cost))
    .sort((a, b) => a.cost - b.cost)
    .map(({ place }) => place);
}

/** Infinite if there is no way. */
export function walkingDistance(actor: Actor, goal: Vector2): number {
  const { stage, position } = actor;
  const path = stage.isSideView ? [goal] : stage.navigationFor(actor).path(position, goal);
  return (
    path?.reduce((sum, point, index) => sum + distance(path[index - 1] ?? position, point), 0) ??
    Infinity
  );
}

/** The end of the run that leads furthest from the threat. */
function escapeGoal(actor: Actor, threat: Vector2, run: number): Vector2 | undefined {
  const { position, ground, stage } = actor;
  if (stage.isSideView) return add(position, [position[0] < threat[0] ? -run : run, 0]);
  const ends = Array.from({ length: ESCAPE_DIRECTIONS }, (_, index) =>
    ground.placeNear(add(position, scale(atAngle((2 * Math.PI * index) / ESCAPE_DIRECTIONS), run))),
  );
  return ranked(ends, (end) => -distance(end, threat)).find(
    (end) => walkingDistance(actor, end) < Infinity,
  );
}

/** Runs until it is `distance` away or cornered, then keeps watch. Never finishes. */
export const flee: Behaviour<BehaviourFields['flee']> = {
  defaults: { pace: 1, distance: 12 },
  tick(actor, { pace, distance: safe }, progress) {
    const threat = actor.awareness.threat?.position;
    if (!threat) return 'running';
    if (!progress.threat || distance(progress.threat, threat) > actor.radius) {
      const shortfall = safe - distance(actor.position, threat);
      progress.threat = threat;
      progress.goal = shortfall > 0 ? escapeGoal(actor, threat, shortfall) : undefined;
    }
    if (!progress.goal || actor.locomotion.walkTo(progress.goal, pace) !== 'walking')
      actor.face(threat);
    return 'running';
  },
};

/** The nearest free cover spot that hides it, or else the nearest corner that does. */
function findHideout(actor: Actor): Vector2 | undefined {
  const { stage, position, radius, awareness } = actor;
  const isFree = (place: Vector2): boolean =>
    stage.bodies.every(
      (body) =>
        body === actor || body.isDown || distance(body.position, place) >= body.radius + radius,
    );
  const nearestOf = (places: Vector2[]): Vector2 | undefined => {
    const fitting = places.filter((place) => isHiddenAt(place, actor) && isFree(place));
    const near = ranked(fitting, (place) => distance(position, place)).slice(
      0,
      MOST_HIDEOUTS_TRIED,
    );
    return ranked(near, (place) => walkingDistance(actor, place))[0];
  };
  const spots = (stage.scene.coverSpots ?? []).map((spot) => actor.ground.placeNear(spot));
  const spot = nearestOf(spots);
  if (spot || !awareness.threat || stage.isSideView) return spot;
  for (const corners of stage.navigationFor(actor).cornersRound(position)) {
    const corner = nearestOf(corners);
    if (corner) return corner;
  }
  return undefined;
}

/** Succeeds in a place that the threat cannot see. Fails if there is none. */
export const takeCover: Behaviour<BehaviourFields['takeCover']> = {
  defaults: { pace: 1, target: '' },
  lacks: 'nothing would hide it',
  tick(actor, { pace, target }, progress) {
    if (target !== '') progress.goal = chosenIn(target, actor)?.position;
    else if (!progress.goal || !isHiddenAt(progress.goal, actor))
      progress.goal = findHideout(actor);
    actor.hideout = progress.goal;
    return progress.goal ? WALK_STATUS[actor.locomotion.walkTo(progress.goal, pace)] : 'failure';
  },
};
