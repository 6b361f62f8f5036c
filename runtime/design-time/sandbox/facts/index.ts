import type { ValueType } from '../../../brain/format/definition.js';
import type { Actor } from '../bodies/actor.js';
import type { FactName, KeyBinding } from '../format/bindings.js';
import { settingsOf } from '../format/settings.js';
import { CANDIDATE_FACTS } from './candidates.js';
import { plain, type Fact, type Facts } from './fact.js';
import { POINT_FACTS } from './points.js';
import { SENSED_FACTS } from './sensed.js';
import { SURROUNDING_FACTS } from './surroundings.js';
import { TEAM_FACTS } from './teams.js';

export const FACTS: Facts = {
  health: plain('number', ({ health }) => health),
  healthFraction: plain('number', ({ health, maxHealth }) => health / maxHealth),
  position: plain('vector', ({ position }) => position),
  // It has no value of its own: the NPC adds to the key each tick.
  drift: { type: 'number', defaults: { perSecond: 0.05 }, read: () => undefined },
  ...SENSED_FACTS,
  ...TEAM_FACTS,
  ...SURROUNDING_FACTS,
  ...CANDIDATE_FACTS,
  ...POINT_FACTS,
};

export function canFollow(type: ValueType | undefined, fact: FactName): boolean {
  return type === 'event' ? FACTS[fact].moment !== undefined : FACTS[fact].type === type;
}

export function readFact(binding: KeyBinding, actor: Actor): unknown {
  const fact = FACTS[binding.fact] as Fact<object>;
  return fact.read(actor, settingsOf(binding, fact.defaults));
}
