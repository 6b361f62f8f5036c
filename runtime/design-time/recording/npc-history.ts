/** What one NPC did and sensed over a run. */
import type { SenseEvent } from '../sandbox/bodies/awareness.js';
import type { Arrival } from '../sandbox/event-log.js';
import { npcIn, type Frame, type HeldPlace, type NpcFrame } from './frame.js';

/** Ticks in which an NPC does one thing. */
export interface ActionSpan {
  from: number;
  to: number;
  npc: NpcFrame;
}

export type Happening =
  SenseEvent | ({ kind: 'arrived' } & Arrival) | ({ kind: 'took' | 'gaveBack' } & HeldPlace);

export interface NpcHistory {
  stretches: ActionSpan[];
  events: { event: Happening; tick: number }[];
  /** In its latest frame. */
  places: HeldPlace[] | undefined;
}

const known = new WeakMap<Frame[], Map<string, NpcHistory & { framesRead: number }>>();

function without(places: HeldPlace[], others: HeldPlace[]): HeldPlace[] {
  return places.filter(({ name, record }) =>
    others.every((other) => other.name !== name || other.record !== record),
  );
}

function add(history: NpcHistory, npc: NpcFrame, tick: number): void {
  // What it holds in the first frame may have been taken long before.
  const { stretches, events, places = tick === 1 ? [] : npc.places } = history;
  const last = stretches.at(-1);
  const isSame =
    last?.npc.action?.id === npc.action?.id &&
    last?.npc.actionName === npc.actionName &&
    last?.npc.wait?.id === npc.wait?.id &&
    last?.npc.state === npc.state &&
    last?.npc.isDown === npc.isDown;
  if (last && isSame) last.to = tick;
  else stretches.push({ from: tick, to: tick, npc });
  for (const event of npc.events) events.push({ event, tick });
  for (const arrival of npc.arrivals) events.push({ event: { kind: 'arrived', ...arrival }, tick });
  for (const place of without(places, npc.places))
    events.push({ event: { kind: 'gaveBack', ...place }, tick });
  for (const place of without(npc.places, places))
    events.push({ event: { kind: 'took', ...place }, tick });
  history.places = npc.places;
}

/**
 * Reads only the frames that were added since it was last asked, so a long run costs no more than
 * a short one. A recorder only adds to its list, and makes a new list when it drops frames.
 */
export function historyOf(frames: Frame[], id: string): NpcHistory {
  if (!known.has(frames)) known.set(frames, new Map());
  const histories = known.get(frames)!;
  const history = histories.get(id) ?? {
    stretches: [],
    events: [],
    places: undefined,
    framesRead: 0,
  };
  for (const frame of frames.slice(history.framesRead)) {
    const npc = npcIn(frame, id);
    if (npc) add(history, npc, frame.tick);
  }
  history.framesRead = frames.length;
  histories.set(id, history);
  return history;
}
