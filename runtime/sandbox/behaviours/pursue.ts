/** Behaviours that go after the player, by what the NPC sensed and not by where the player is. */
import { distance, toRadians } from '../../senses/vector.js';
import type { Actor, Progress } from '../actor.js';
import type { BehaviourFields } from '../scene.js';
import { spend, WALK_STATUS, type Behaviour } from './behaviour.js';

const LOOK_ROUND_PER_SECOND = toRadians(120);

function approach(actor: Actor, pace: number): Progress {
  const { lastKnownPosition, target } = actor.perception;
  if (!lastKnownPosition) return 'noWay';
  const progress = actor.walkTo(lastKnownPosition, pace, target ? target.radius + actor.radius : 0);
  if (progress === 'arrived') actor.face(target?.position);
  return progress;
}

/** Succeeds on reaching the player, or the place where the player was last seen. */
export const chase: Behaviour<BehaviourFields['chase']> = {
  defaults: { pace: 1 },
  tick: (actor, { pace }) => WALK_STATUS[approach(actor, pace)],
};

/** Goes to where the player was last seen, looks round for a time, and succeeds. */
export const search: Behaviour<BehaviourFields['search']> = {
  defaults: { pace: 1, seconds: 3 },
  tick(actor, { pace, seconds }, scratch) {
    if (!actor.perception.lastKnownPosition) return 'failure';
    if (approach(actor, pace) === 'walking') return 'running';
    if (!actor.perception.target) actor.turnBy(LOOK_ROUND_PER_SECOND * actor.stage.dt);
    return spend(seconds, actor, scratch) ? 'success' : 'running';
  },
};

/** Closes in, swings for a time, and succeeds as the blow lands. Fails if nobody is there. */
export const strike: Behaviour<BehaviourFields['strike']> = {
  defaults: { reach: 1.5, damage: 10, seconds: 0.8 },
  tick(actor, { reach, damage, seconds }, scratch) {
    const { target } = actor.perception;
    const isInReach = target && distance(actor.position, target.position) <= reach;
    if (!isInReach) {
      const progress = approach(actor, 1);
      if (progress === 'walking') return 'running';
      if (progress === 'noWay' || !target) return 'failure';
    }
    actor.face(target.position);
    if (!spend(seconds, actor, scratch)) return 'running';
    actor.stage.strike(actor, target, damage);
    return 'success';
  },
};
