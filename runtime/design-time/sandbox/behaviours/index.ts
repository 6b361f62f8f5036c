import type { Status } from '../../../brain/format/definition.js';
import type { Actor } from '../bodies/actor.js';
import type { ActionBinding, BehaviourFields, BehaviourName } from '../format/bindings.js';
import { settingsOf, type BoundCall } from '../format/settings.js';
import type { Behaviour, BehaviourProgress } from './behaviour.js';
import { goTo, use } from './errands.js';
import { flee, takeCover } from './escape.js';
import { heal, shoot, strike } from './fight.js';
import { keepDistance } from './keep-distance.js';
import { patrol, turnRound, walk } from './patrol.js';
import { goToGoal, seek } from './play.js';
import { chase, face, search } from './pursue.js';
import { idle, makeNoise, shout, standIn } from './stay.js';

export const BEHAVIOURS: { [B in BehaviourName]: Behaviour<BehaviourFields[B]> } = {
  standIn,
  idle,
  patrol,
  goTo,
  use,
  chase,
  search,
  face,
  strike,
  shoot,
  keepDistance,
  flee,
  takeCover,
  heal,
  shout,
  makeNoise,
  walk,
  turnRound,
  goToGoal,
  seek,
};

export function tickBehaviour(
  binding: ActionBinding,
  actor: Actor,
  progress: BehaviourProgress,
  call: BoundCall,
): Status {
  const behaviour = BEHAVIOURS[binding.behaviour] as Behaviour<object>;
  return behaviour.tick(actor, settingsOf(binding, behaviour.defaults, actor, call), progress);
}
