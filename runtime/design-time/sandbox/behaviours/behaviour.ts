import { isPlainObject } from 'remeda';
import type { Status } from '../../../brain/format/definition.js';
import type { Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { KnownBody } from '../bodies/awareness.js';
import type { PlaceCandidate } from '../facts/candidates.js';

/** What a behaviour remembers from the start of its action until the end. */
export interface BehaviourProgress {
  spent?: number;
  goal?: Vector2;
  /** Where the threat was when the goal was chosen. */
  threat?: Vector2;
  /** Still walking to its place, so its effects per second do not apply yet. */
  isOnItsWay?: boolean;
  /** When the goal was chosen. */
  plannedAt?: number;
  /** The id of the one whom it goes for. */
  quarry?: string;
}

/** What the sandbox does in place of the game's own code for an action. */
export interface Behaviour<Settings> {
  defaults: Required<Settings>;
  /** Why it fails, other than for having no path. */
  lacks?: string;
  tick: (actor: Actor, settings: Required<Settings>, progress: BehaviourProgress) => Status;
}

/** Spends this tick on a timed task, and returns whether it is done. */
export function spend(seconds: number, { stage }: Actor, progress: BehaviourProgress): boolean {
  progress.spent = (progress.spent ?? 0) + stage.dt;
  return progress.spent >= seconds - 1e-6;
}

export const WALK_STATUS = { walking: 'running', arrived: 'success', noWay: 'failure' } as const;

/** The candidate that an option put into a key. */
export function chosenIn(target: string, actor: Actor): Partial<PlaceCandidate> | undefined {
  const value = actor.getKey(target);
  return isPlainObject(value) ? value : undefined;
}

/** The chosen hostile, or without a target key the one that matters most. */
export function targetHostile(target: string, actor: Actor): KnownBody | undefined {
  const { hostiles, threat } = actor.awareness;
  return target === ''
    ? threat
    : hostiles.find(({ body }) => body.id === chosenIn(target, actor)?.id);
}

/** A hostile's candidate may be ticks old, so its place is looked up afresh. */
export function placeChosenIn(target: string, actor: Actor): Vector2 | undefined {
  return targetHostile(target, actor)?.position ?? chosenIn(target, actor)?.position;
}
