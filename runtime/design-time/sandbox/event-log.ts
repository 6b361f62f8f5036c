import type { TracedNode } from '../../brain/state/trace.js';
import { blackboardNameOf } from '../../link/node-notes.js';
import type { SenseEvent } from './bodies/awareness.js';
import type { Npc } from './npc.js';

/** Who or what sent an event. An `npc` is a scene's, and an `agent` a game's. */
export type EventSource =
  | { kind: 'self' | 'scene' | 'hand' | 'game' }
  | { kind: 'npc' | 'agent'; who: string }
  | { kind: 'sense'; sensed: SenseEvent };

export interface Arrival {
  event: string;
  /** Of several who sent it, the last. A game does not always know. */
  from: EventSource | undefined;
}

/** Where one NPC's events came from, which its agent does not keep. */
export class EventLog {
  /** Those that are true in the latest tick. */
  arrivals: Arrival[] = [];
  private readonly waiting = new Map<string, EventSource>();
  private readonly latest = new Map<string, EventSource | undefined>();

  constructor(private readonly npc: Npc) {}

  /** Those that have been sent, and come on its next tick. */
  get awaited(): string[] {
    return [...this.waiting.keys()];
  }

  sourceOf(event: string): EventSource | undefined {
    return this.latest.get(event);
  }

  expect(event: string, from: EventSource): void {
    this.waiting.set(event, from);
  }

  /** For the teammates whom an event from this NPC reaches. */
  expectInTeam(event: string, from: EventSource): void {
    for (const mate of this.npc.ownTeam.members)
      if (mate !== this.npc) mate.log.events.expect(event, from);
  }

  /** A send node has run. */
  noteSend({ definition, keys }: TracedNode): void {
    if (definition.type !== 'send') return;
    const { program, id } = this.npc;
    const event = blackboardNameOf(keys.get(definition.event ?? ''), program.declared.keys);
    if (event === undefined) return;
    const isToGroup = definition.to === 'group';
    if (!isToGroup) this.expect(event, { kind: 'self' });
    if (isToGroup || program.declared.sharedKeys.has(event))
      this.expectInTeam(event, { kind: 'npc', who: id });
  }

  /** The agent has begun its tick. A game says which events came. */
  noteArrivals(given?: Arrival[]): void {
    const { program, agent } = this.npc;
    const raised = (): Arrival[] =>
      [...program.declared.keys].flatMap(([event, key]) =>
        key.event && key.read(agent) ? { event, from: undefined } : [],
      );
    this.arrivals = (given ?? raised()).map(({ event, from }) => ({
      event,
      from: from ?? this.waiting.get(event),
    }));
    for (const { event, from } of this.arrivals) this.latest.set(event, from);
    // A game may make a decision between the send and the arrival.
    if (given) for (const { event } of given) this.waiting.delete(event);
    else this.waiting.clear();
  }
}
