import type { AgentState } from './state.js';

/** One claim node's hold on a place, or its wait for one. */
export interface Ticket {
  readonly claims: Claims;
  readonly holder: AgentState;
  readonly name: string;
  /** What the record is known by, for a claim with `per`. */
  readonly record: unknown;
  readonly max: number;
  isHeld: boolean;
}

interface Places {
  /** With how many tickets each has. An agent takes up one place, however many of its nodes claim it. */
  holders: Map<AgentState, number>;
  waiting: Set<Ticket>;
}

export type ClaimCounts = Pick<Claims, 'countOthers' | 'countAllOthers'>;

/** A debugger's. `step` is 1 as an agent takes up a place, and -1 as it leaves one. */
export interface ClaimWatcher {
  note(ticket: Ticket, step: number): void;
}

/** Who holds which of a group's places. */
export class Claims {
  watcher: ClaimWatcher | undefined;
  private readonly byName = new Map<string, Map<unknown, Places>>();
  /** By name, how many places are held, and how many of them by each agent. */
  private readonly totals = new Map<string, { all: number; byHolder: Map<AgentState, number> }>();

  countOthers(state: AgentState, name: string, record: unknown): number {
    const holders = this.byName.get(name)?.get(record)?.holders;
    return holders ? holders.size - Number(holders.has(state)) : 0;
  }

  /** Of all the records together. */
  countAllOthers(state: AgentState, name: string): number {
    const total = this.totals.get(name);
    return total ? total.all - (total.byHolder.get(state) ?? 0) : 0;
  }

  holders(name: string, record: unknown): AgentState[] {
    return [...(this.byName.get(name)?.get(record)?.holders.keys() ?? [])];
  }

  /** Every place that is held, for a debugger. */
  list(): { name: string; record: unknown; holders: AgentState[] }[] {
    return [...this.byName].flatMap(([name, byRecord]) =>
      [...byRecord.keys()].map((record) => ({ name, record, holders: this.holders(name, record) })),
    );
  }

  /**
   * Takes a place, or else waits for the next that is free. Only an agent that is restored or swapped
   * waits: it may be that the holder is about to be restored too.
   */
  take(holder: AgentState, name: string, record: unknown, max: number): Ticket {
    const ticket = { claims: this, holder, name, record, max, isHeld: false };
    const byRecord = this.byName.get(name) ?? new Map<unknown, Places>();
    const places = byRecord.get(record) ?? { holders: new Map(), waiting: new Set() };
    this.byName.set(name, byRecord.set(record, places));
    if (!this.grant(ticket, places)) places.waiting.add(ticket);
    return ticket;
  }

  giveBack(ticket: Ticket): void {
    const { holder, name, record } = ticket;
    const byRecord = this.byName.get(name)!;
    const places = byRecord.get(record)!;
    const { holders, waiting } = places;
    if (!ticket.isHeld) waiting.delete(ticket);
    else if (holders.get(holder) === 1) {
      holders.delete(holder);
      this.tally(ticket, -1);
    } else holders.set(holder, holders.get(holder)! - 1);
    for (const next of waiting) if (this.grant(next, places)) waiting.delete(next);
    if (holders.size + waiting.size === 0) byRecord.delete(record);
  }

  private tally(ticket: Ticket, step: number): void {
    const { holder, name } = ticket;
    if (!this.totals.has(name)) this.totals.set(name, { all: 0, byHolder: new Map() });
    const total = this.totals.get(name)!;
    const own = (total.byHolder.get(holder) ?? 0) + step;
    total.all += step;
    if (own > 0) total.byHolder.set(holder, own);
    else total.byHolder.delete(holder);
    this.watcher?.note(ticket, step);
  }

  private grant(ticket: Ticket, { holders }: Places): boolean {
    const { holder, name, record, max } = ticket;
    ticket.isHeld = this.countOthers(holder, name, record) < max;
    if (!ticket.isHeld) return false;
    if (!holders.has(holder)) this.tally(ticket, 1);
    holders.set(holder, (holders.get(holder) ?? 0) + 1);
    return true;
  }
}
