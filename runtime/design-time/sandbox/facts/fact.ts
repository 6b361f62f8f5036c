import type { KeyDefinition, ValueType } from '../../../brain/format/definition.js';
import type { Actor } from '../bodies/actor.js';
import type { SenseEvent } from '../bodies/awareness.js';
import type { FactFields, FactName } from '../format/bindings.js';

/** Something about an NPC or what it sensed, which a blackboard key can follow. */
export interface Fact<Settings> {
  type: ValueType;
  /** What each record of a list holds, beside its id. */
  fields?: Record<string, KeyDefinition>;
  defaults: Required<Settings>;
  /** Nothing puts the key back to its default. */
  read: (actor: Actor, settings: Required<Settings>) => unknown;
  /** For a shared key, where joining the members' answers would not do. The best informed is first. */
  readShared?: (members: Actor[], settings: Required<Settings>) => unknown;
  /** How much its key moves in this tick. The key then holds the value, so that effects can change it too. */
  change?: (actor: Actor, settings: Required<Settings>) => number;
  /** Its `change` is a share of the key's range. */
  isShare?: boolean;
  /** What happened in this tick, if anything did. An event key can follow a fact that has this. */
  moment?: (actor: Actor) => SenseEvent | undefined;
}

export type Facts<Names extends FactName = FactName> = { [F in Names]: Fact<FactFields[F]> };

export function plain(type: ValueType, read: (actor: Actor) => unknown): Fact<object> {
  return { type, defaults: {}, read };
}
