import type { ValueType } from '../../../brain/format/definition.js';
import type { Actor } from '../bodies/actor.js';
import type { FactName, KeyBinding } from '../format/bindings.js';
import { settingsOf, type BoundCall } from '../format/settings.js';
import { CANDIDATE_FACTS } from './candidates.js';
import { plain, type Fact, type Facts } from './fact.js';
import { METER_FACTS } from './meters.js';
import { POINT_FACTS } from './points.js';
import { SENSED_FACTS } from './sensed.js';
import { SURROUNDING_FACTS } from './surroundings.js';
import { TEAM_FACTS } from './teams.js';

export const FACTS: Facts = {
  health: plain('number', ({ health }) => health),
  healthFraction: plain('number', ({ health, maxHealth }) => health / maxHealth),
  position: plain('vector', ({ position }) => position),
  ...METER_FACTS,
  ...SENSED_FACTS,
  ...TEAM_FACTS,
  ...SURROUNDING_FACTS,
  ...CANDIDATE_FACTS,
  ...POINT_FACTS,
};

export function canFollow(type: ValueType | undefined, fact: FactName): boolean {
  return type === 'event' ? FACTS[fact].moment !== undefined : FACTS[fact].type === type;
}

export function readFact(binding: KeyBinding, actor: Actor, call?: BoundCall): unknown {
  const fact = FACTS[binding.fact] as Fact<object>;
  return fact.read(actor, settingsOf(binding, fact.defaults, actor, call));
}

/** The same for a key, with as much as can be looked up beforehand. */
export function readerOf(binding: KeyBinding): (actor: Actor) => unknown {
  const { read, defaults } = FACTS[binding.fact] as Fact<object>;
  return Object.keys(defaults).length === 0
    ? (actor) => read(actor, defaults)
    : (actor) => readFact(binding, actor);
}

/** Whether the fact moves its key, which effects and the designer may then move too. */
export function isMeter(fact: FactName | undefined): boolean {
  return fact !== undefined && FACTS[fact].change !== undefined;
}

/** How far a meter moves in this tick. */
export function readChange(binding: KeyBinding, actor: Actor): number {
  const fact = FACTS[binding.fact] as Fact<object>;
  return fact.change!(actor, settingsOf(binding, fact.defaults, actor));
}
