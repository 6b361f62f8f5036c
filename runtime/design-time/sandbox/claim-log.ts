/** Who holds a team's places, and who held them at earlier moments, without a copy for each moment. */
import type { ClaimCounts, ClaimWatcher, Ticket } from '../../brain/state/claims.js';
import { differ } from '../../brain/state/keys.js';
import type { AgentState } from '../../brain/state/state.js';

interface Change extends Pick<Ticket, 'holder' | 'name' | 'record'> {
  /** 1 where the place was taken, and -1 where it was given back. */
  step: number;
}

/** The places as they were after the first `length` changes. */
export interface ClaimMoment {
  changes: readonly Change[];
  length: number;
}

export class ClaimLog implements ClaimWatcher {
  private readonly byHolder = new Map<AgentState, Change[]>();
  /** Only ever added to, or replaced. */
  private changes: Change[] = [];
  private held = 0;

  note({ holder, name, record }: Ticket, step: number): void {
    const change = Object.freeze({ holder, name, record, step });
    const places = this.heldBy(holder).filter(
      (each) => each.name !== name || differ(each.record, record),
    );
    if (step > 0) places.push(change);
    if (places.length > 0) this.byHolder.set(holder, places);
    else this.byHolder.delete(holder);
    this.held += step;
    // Starting again costs no more than the changes that led to it.
    if (this.changes.push(change) > 2 * this.held + 16)
      this.changes = [...this.byHolder.values()].flat();
  }

  heldBy(holder: AgentState): readonly Change[] {
    return this.byHolder.get(holder) ?? [];
  }

  now(): ClaimMoment {
    return Object.freeze({ changes: this.changes, length: this.changes.length });
  }
}

/** What `claims(…)` gave one agent at that moment. */
export function countsAt({ changes, length }: ClaimMoment, agent: AgentState): ClaimCounts {
  const count = (isCounted: (change: Change) => boolean): number =>
    changes
      .slice(0, length)
      .reduce((sum, each) => sum + (each.holder !== agent && isCounted(each) ? each.step : 0), 0);
  return {
    countOthers: (_, name, record) =>
      count((each) => each.name === name && !differ(each.record, record)),
    countAllOthers: (_, name) => count((each) => each.name === name),
  };
}
