import { Claims } from './claims.js';

/** A shared key's value. Members hold on to this, so they never look a key up. */
export interface SharedValue {
  value: unknown;
  /** Counts up for `since`. */
  changes: number;
}

/** How often an event has been sent to the group. */
export interface Signal {
  sent: number;
}

/** What a group's members share. It keeps no list of them. */
export class AgentGroup {
  readonly claims = new Claims();
  /** Counts the restores, so that a member can tell that its run is from before one. */
  restores = 0;
  protected readonly values = new Map<string, SharedValue>();
  protected readonly signals = new Map<string, Signal>();

  sharedValue(name: string, first: unknown): SharedValue {
    if (!this.values.has(name)) this.values.set(name, { value: first, changes: 0 });
    return this.values.get(name)!;
  }

  signal(name: string): Signal {
    if (!this.signals.has(name)) this.signals.set(name, { sent: 0 });
    return this.signals.get(name)!;
  }
}
