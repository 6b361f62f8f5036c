/** Works out who sent a watched agent its events. A group only counts them. */
import type { BrainAgent } from '../brain/agent.js';
import type { AgentGroup } from '../brain/state/group.js';
import type { SentArrival } from './protocol.js';

/** Of all links, since a group may have agents of several brains. */
const listeners = new WeakMap<AgentGroup, Set<Senders>>();

export class Senders {
  private readonly waiting = new Map<string, string | null>();
  /** How often each event had come at the last report. */
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly agent: BrainAgent,
    readonly isWatched: () => boolean,
  ) {
    this.takeArrivals();
  }

  /** Does an agent's work, and tells the watched members of its group what that sent. */
  static during<Result>(agent: BrainAgent, name: string | null, work: () => Result): Result {
    const { group } = agent;
    const all = group && listeners.get(group);
    if (!all?.size) return work();
    for (const each of all) if (!each.isWatched()) all.delete(each);
    const before = [...all]
      .filter((each) => each.agent !== agent)
      .flatMap((each) =>
        each.events.map((event) => ({ each, event, sent: group!.signal(event).sent })),
      );
    try {
      return work();
    } finally {
      for (const { each, event, sent } of before)
        if (group!.signal(event).sent !== sent) each.expect(event, name);
    }
  }

  /** Null stands for the game. */
  expect(event: string, from: string | null): void {
    this.waiting.set(event, from);
  }

  takeArrivals(): SentArrival[] {
    const { agent } = this;
    const { group } = agent;
    // Each time, since it is dropped if the editor looks away between two of its ticks.
    if (group) listeners.set(group, (listeners.get(group) ?? new Set()).add(this));
    return this.events.flatMap((event) => {
      const [before, count] = [
        this.counts.get(event) ?? 0,
        agent.tree.keys.get(event)!.event!.count(agent),
      ];
      this.counts.set(event, count);
      if (count <= before) return [];
      const from = this.waiting.get(event);
      this.waiting.delete(event);
      return { event, from };
    });
  }

  private get events(): string[] {
    return [...this.agent.tree.keys].flatMap(([name, { event }]) => (event ? name : []));
  }
}
