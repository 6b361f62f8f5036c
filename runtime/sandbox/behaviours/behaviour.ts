import type { Status } from '../../brain/definition.js';
import type { Vector2 } from '../../senses/vector.js';
import type { Actor } from '../actor.js';

/** What a behaviour remembers from the start of its action until the end. */
export interface Scratch {
  spent?: number;
  goal?: Vector2;
  /** Where the threat was when the goal was chosen. */
  threat?: Vector2;
}

/** What the sandbox does in place of the game's own code for an action. */
export interface Behaviour<Settings> {
  defaults: Required<Settings>;
  tick: (actor: Actor, settings: Required<Settings>, scratch: Scratch) => Status;
}

/** Spends this tick on a timed task, and says whether it is done. */
export function spend(seconds: number, { stage }: Actor, scratch: Scratch): boolean {
  scratch.spent = (scratch.spent ?? 0) + stage.dt;
  return scratch.spent >= seconds - 1e-6;
}

export const WALK_STATUS = { walking: 'running', arrived: 'success', noWay: 'failure' } as const;
