import { isPlainObject } from 'remeda';
import type { Formula, Status } from '../../../brain/format/definition.js';
import type { Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { KnownBody } from '../bodies/awareness.js';
import type { WindUp } from '../bodies/body.js';
import type { PlaceCandidate } from '../facts/candidates.js';
import type { KeySetting, Played } from '../format/settings.js';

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
  /** What its formulas drew by chance. */
  drawn?: Map<Formula, unknown>;
  /** It is on its way to the distance that it keeps. */
  moves?: 'nearer' | 'away';
  /** In place of what the behaviour `lacks`. */
  whyFailed?: string;
}

/** What the sandbox does in place of the game's own code for an action. */
export interface Behaviour<Settings> {
  defaults: Required<Settings>;
  /** Why it fails, other than for having no path. */
  lacks?: string;
  tick: (actor: Actor, settings: Played<Settings>, progress: BehaviourProgress) => Status;
}

/** Spends this tick on a timed task, and returns whether it is done. */
export function spend(seconds: number, { stage }: Actor, progress: BehaviourProgress): boolean {
  progress.spent = (progress.spent ?? 0) + stage.dt;
  return progress.spent >= seconds - 1e-6;
}

/** The same, for a task whose progress shows on the NPC. */
export function windUp(
  shown: Omit<WindUp, 'progress'>,
  seconds: number,
  actor: Actor,
  progress: BehaviourProgress,
): boolean {
  const isDone = spend(seconds, actor, progress);
  const { kind, reach, towards } = shown;
  if (!isDone)
    actor.windUp = {
      kind,
      reach,
      towards,
      progress: progress.spent! / seconds,
      tick: actor.stage.tick,
    };
  return isDone;
}

export const WALK_STATUS = { walking: 'running', arrived: 'success', noWay: 'failure' } as const;

export function valueIn(setting: KeySetting, actor: Actor): unknown {
  return typeof setting === 'string' ? actor.getKey(setting) : setting.argument;
}

/** The candidate that an option put into a key. */
export function chosenIn(target: KeySetting, actor: Actor): Partial<PlaceCandidate> | undefined {
  const value = valueIn(target, actor);
  return isPlainObject(value) ? value : undefined;
}

/** The chosen hostile, or without a target key the one that matters most. */
export function targetHostile(target: KeySetting, actor: Actor): KnownBody | undefined {
  const { hostiles, threat } = actor.awareness;
  return target === ''
    ? threat
    : hostiles.find(({ body }) => body.id === chosenIn(target, actor)?.id);
}

/** Someone's candidate may be ticks old, so their place is looked up afresh. */
export function placeChosenIn(target: KeySetting, actor: Actor): Vector2 | undefined {
  const chosen = chosenIn(target, actor);
  const known =
    targetHostile(target, actor) ??
    (chosen && actor.awareness.allies.find(({ body }) => body.id === chosen.id));
  return known?.position ?? chosen?.position;
}
