import type { Status } from '../../brain/definition.js';
import type { Actor } from '../actor.js';
import type { ActionBinding, BehaviourFields, BehaviourName } from '../scene.js';
import type { Behaviour, Scratch } from './behaviour.js';
import { flee, takeCover } from './escape.js';
import { patrol } from './patrol.js';
import { chase, search, strike } from './pursue.js';
import { heal, idle, standIn } from './stay.js';

export const BEHAVIOURS: { [B in BehaviourName]: Behaviour<BehaviourFields[B]> } = {
  standIn,
  idle,
  patrol,
  chase,
  search,
  flee,
  strike,
  takeCover,
  heal,
};

export function tickBehaviour(binding: ActionBinding, actor: Actor, scratch: Scratch): Status {
  const behaviour = BEHAVIOURS[binding.behaviour] as Behaviour<object>;
  return behaviour.tick(actor, { ...behaviour.defaults, ...binding }, scratch);
}
