import type { ValueType } from '../brain/definition.js';
import { distance } from '../senses/vector.js';
import type { Actor } from './actor.js';
import type { FactFields, FactName, KeyBinding } from './scene.js';

/** Something about an NPC or what it sensed, which a blackboard key can follow. */
interface Fact<Settings> {
  type: ValueType;
  defaults: Required<Settings>;
  /** Nothing puts the key back to its default. */
  read: (actor: Actor, settings: Required<Settings>) => unknown;
}

function plain(type: ValueType, read: (actor: Actor) => unknown): Fact<object> {
  return { type, defaults: {}, read };
}

export const FACTS: { [F in FactName]: Fact<FactFields[F]> } = {
  health: plain('number', ({ health }) => health),
  healthFraction: plain('number', ({ health, maxHealth }) => health / maxHealth),
  seesHostile: plain('boolean', ({ perception }) => perception.target !== undefined),
  sawHostile: {
    type: 'boolean',
    defaults: { seconds: 5 },
    // Before the first tick it has not looked yet.
    read: ({ perception, stage }, { seconds }) =>
      stage.tick > 0 ? stage.time - perception.lastSeenTime <= seconds : undefined,
  },
  ticksSeen: plain('number', ({ perception }) => perception.ticksSeen),
  distance: plain(
    'number',
    ({ perception, position }) =>
      perception.lastKnownPosition && distance(position, perception.lastKnownPosition),
  ),
  lastKnownPosition: plain('vector', ({ perception }) => perception.lastKnownPosition),
  position: plain('vector', ({ position }) => position),
  wasHit: plain('boolean', ({ hitTick, stage }) => hitTick === stage.tick),
  inCover: plain('boolean', ({ position, radius, stage }) =>
    (stage.scene.coverSpots ?? []).some((spot) => distance(position, spot) <= radius / 2),
  ),
};

export function readFact(binding: KeyBinding, actor: Actor): unknown {
  const fact = FACTS[binding.fact] as Fact<object>;
  return fact.read(actor, { ...fact.defaults, ...binding });
}
