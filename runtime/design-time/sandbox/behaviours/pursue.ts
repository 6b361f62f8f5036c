/** Behaviours that go after a hostile, by what the NPC sensed and not by where they are. */
import { angleOf, atAngle, scale, toRadians, type Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { positionOf, type KnownBody } from '../bodies/awareness.js';
import type { WalkStatus } from '../bodies/locomotion.js';
import type { BehaviourFields } from '../format/bindings.js';
import { placeChosenIn, targetHostile, spend, WALK_STATUS, type Behaviour } from './behaviour.js';

const LOOK_ROUND_PER_SECOND = toRadians(120);

export function approach(
  actor: Actor,
  { body, position, isSeen }: KnownBody,
  pace: number,
): WalkStatus {
  const progress = actor.locomotion.walkTo(position, pace, isSeen ? body.radius + actor.radius : 0);
  if (progress === 'arrived' && isSeen) actor.face(position);
  return progress;
}

/** Where the threat was, or else the last noise. */
function pointOfInterest({ awareness, stage }: Actor, predict: boolean): Vector2 | undefined {
  const { threat, memory } = awareness;
  const isLastSeen = threat && memory.trace(threat.body, 'sight')?.time === threat.time;
  const position =
    (predict && isLastSeen && memory.predict(threat.body, stage.time)) ||
    (threat ?? awareness.newest('hearing', 'anyone'))?.position;
  return position && positionOf({ position });
}

function lookRound(actor: Actor, spent = 0): void {
  const { dt, isSideView } = actor.stage;
  if (!isSideView) actor.turnTo(atAngle(angleOf(actor.facing) + LOOK_ROUND_PER_SECOND * dt));
  else if (Math.floor(spent + dt) > Math.floor(spent)) actor.turnTo(scale(actor.facing, -1));
}

/** Succeeds on reaching them, or the place where they were last known to be. */
export const chase: Behaviour<BehaviourFields['chase']> = {
  defaults: { pace: 1, target: '' },
  lacks: 'it knows of nobody to chase',
  tick(actor, { pace, target }) {
    const quarry = targetHostile(target, actor);
    return quarry ? WALK_STATUS[approach(actor, quarry, pace)] : 'failure';
  },
};

/** Goes as near as it can get to the point of interest, looks round for a time, and succeeds. */
export const search: Behaviour<BehaviourFields['search']> = {
  defaults: { pace: 1, seconds: 3, predict: false },
  lacks: 'it has sensed nothing to search for',
  tick(actor, { pace, seconds, predict }, progress) {
    const { threat } = actor.awareness;
    progress.goal = pointOfInterest(actor, predict) ?? progress.goal;
    if (!progress.goal) return 'failure';
    const walk = threat?.isSeen
      ? approach(actor, threat, pace)
      : actor.locomotion.walkTo(progress.goal, pace);
    if (walk === 'walking') return 'running';
    if (!threat?.isSeen) lookRound(actor, progress.spent);
    return spend(seconds, actor, progress) ? 'success' : 'running';
  },
};

export const face: Behaviour<BehaviourFields['face']> = {
  defaults: { target: '' },
  lacks: 'it has sensed nothing to face',
  tick(actor, { target }) {
    const point = target === '' ? pointOfInterest(actor, false) : placeChosenIn(target, actor);
    if (!point) return 'failure';
    return actor.face(point) ? 'success' : 'running';
  },
};
