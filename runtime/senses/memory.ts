import type { Attitude } from './teams.js';
import { moved, offset, type Vector } from './vector.js';

export type Sense = 'sight' | 'hearing' | 'touch' | 'sharing';

/** That a thing is known through one sense. It is replaced only when there is an event. */
export interface Percept<T> {
  readonly thing: T;
  readonly sense: Sense;
  readonly attitude: Attitude;
  /** It is in sight or in contact now. Noises, hits and shared knowledge are never active. */
  readonly isActive: boolean;
}

/** When and where a thing was sensed. */
export interface Trace<T> {
  readonly time: number;
  readonly position: Vector;
  /** Set for what was shared, whose `time` may be earlier than the telling. */
  readonly told?: { by: T; time: number };
}

export interface PerceptEvent<T> {
  type: 'noticed' | 'lost' | 'forgotten';
  percept: Percept<T>;
}

export interface MemorySettings {
  /** How long after its trace a percept that is not active is forgotten. */
  seconds?: number;
  /** How far ahead a position is predicted at most. */
  predictSeconds?: number;
}

export const MEMORY_DEFAULTS: Required<MemorySettings> = { seconds: 20, predictSeconds: 1 };

interface Entry<T> {
  percept: Percept<T>;
  trace: Trace<T>;
  earlier: Trace<T> | undefined;
  /** The last round of looking or feeling that found it. */
  round: number;
  /** Of the same thing, through another sense. */
  next: Entry<T> | undefined;
}

const SAME_TIME = 1e-6;
/** Rounds are counted in a circle, to stay small integers. */
const ROUNDS = 2 ** 30;

/** What one perceiver knows. */
export class Memory<T> {
  settings = MEMORY_DEFAULTS;
  /** When it last heard something or was told something. */
  newsTime = -Infinity;
  private readonly entries = new Map<T, Entry<T>>();
  private round = 0;
  /** These spare most updates from going through the entries. */
  private inSight = 0;
  private inTouch = 0;
  /** No percept that could fade has a trace older than this. */
  private oldest = Infinity;
  private listedPercepts: Percept<T>[] | undefined = undefined;
  private listedThings: T[] | undefined = undefined;

  constructor(private readonly onEvent?: (event: PerceptEvent<T>) => void) {}

  /** The same array until the next event. */
  get percepts(): readonly Percept<T>[] {
    return (this.listedPercepts ??= this.allEntries().map(({ percept }) => percept));
  }

  /** All that it knows of, through any sense. The same array until one comes or goes. */
  get things(): readonly T[] {
    return (this.listedThings ??= [...this.entries.keys()]);
  }

  isActive(thing: T, sense: Sense): boolean {
    return this.entry(thing, sense)?.percept.isActive === true;
  }

  trace(thing: T, sense: Sense): Trace<T> | undefined {
    return this.entry(thing, sense)?.trace;
  }

  /** The best knowledge of a thing: the sight of it while that lasts, and otherwise the newest trace. */
  lastKnown(thing: T): Trace<T> | undefined {
    let newest: Trace<T> | undefined;
    for (let entry = this.entries.get(thing); entry; entry = entry.next) {
      const { percept, trace } = entry;
      if (percept.isActive && percept.sense === 'sight') return trace;
      if (!newest || trace.time > newest.time) newest = trace;
    }
    return newest;
  }

  /** Where a thing would be if it went on as between its last two sightings. */
  predict(thing: T, time: number): Vector | undefined {
    const { trace, earlier } = this.entry(thing, 'sight') ?? {};
    if (!trace || !earlier) return trace?.position;
    const ahead = Math.min(Math.max(time - trace.time, 0), this.settings.predictSeconds);
    const predicted = moved(
      trace.position,
      offset(earlier.position, trace.position),
      ahead / (trace.time - earlier.time),
    );
    return trace.position[2] === undefined ? [predicted[0], predicted[1]] : predicted;
  }

  record(thing: T, sense: Sense, attitude: Attitude, isActive: boolean, trace: Trace<T>): void {
    const old = this.entry(thing, sense);
    const entry = old ?? this.add({ thing, sense, attitude, isActive: false }, trace);
    const { percept } = entry;
    if (entry.trace.time < trace.time) entry.earlier = entry.trace;
    entry.trace = trace;
    if (isActive) entry.round = this.round;
    else this.oldest = Math.min(this.oldest, trace.time);
    if (sense === 'hearing' || sense === 'sharing')
      this.newsTime = Math.max(this.newsTime, (trace.told ?? trace).time);
    const begins = isActive && !percept.isActive;
    if (old && percept.attitude === attitude && !begins) return;
    if (begins) this.count(sense, 1);
    entry.percept = { thing, sense, attitude, isActive: isActive || percept.isActive };
    this.announce('noticed', entry.percept);
  }

  /** Ends a round of one sense, which has just recorded so many things. Any other is lost. */
  loseTheRest(sense: 'sight' | 'touch', count: number): void {
    const round = this.round;
    this.round = (round + 1) % ROUNDS;
    if ((sense === 'sight' ? this.inSight : this.inTouch) === count) return;
    for (const entry of this.allEntries()) {
      const { thing, sense: through, attitude, isActive } = entry.percept;
      if (!isActive || through !== sense || entry.round === round) continue;
      // A listener may have made it forget.
      if (this.entry(thing, sense) !== entry) continue;
      entry.percept = { thing, sense, attitude, isActive: false };
      this.count(sense, -1);
      this.oldest = Math.min(this.oldest, entry.trace.time);
      this.announce('lost', entry.percept);
    }
  }

  hasFaded(time: number, now: number): boolean {
    return now - time > this.settings.seconds + SAME_TIME;
  }

  mayFade(now: number): boolean {
    return this.hasFaded(this.oldest, now);
  }

  fade(now: number): void {
    this.oldest = Infinity;
    for (const { percept, trace } of this.allEntries()) {
      if (percept.isActive) continue;
      if (this.hasFaded(trace.time, now)) this.drop(percept);
      else this.oldest = Math.min(this.oldest, trace.time);
    }
  }

  forget(thing: T): void {
    for (let entry = this.entries.get(thing); entry; entry = entry.next) this.drop(entry.percept);
  }

  private allEntries(): Entry<T>[] {
    const all: Entry<T>[] = [];
    for (const first of this.entries.values())
      for (let entry: Entry<T> | undefined = first; entry; entry = entry.next) all.push(entry);
    return all;
  }

  private entry(thing: T, sense: Sense): Entry<T> | undefined {
    let entry = this.entries.get(thing);
    while (entry && entry.percept.sense !== sense) entry = entry.next;
    return entry;
  }

  private add(percept: Percept<T>, trace: Trace<T>): Entry<T> {
    const entry = { percept, trace, earlier: undefined, round: -1, next: undefined };
    let last = this.entries.get(percept.thing);
    while (last?.next) last = last.next;
    if (last) last.next = entry;
    else {
      this.entries.set(percept.thing, entry);
      this.listedThings = undefined;
    }
    return entry;
  }

  private drop({ thing, sense }: Percept<T>): void {
    const entry = this.entry(thing, sense);
    // A listener may have made it forget already.
    if (!entry) return;
    let before = this.entries.get(thing);
    while (before && before.next !== entry) before = before.next;
    if (before) before.next = entry.next;
    else if (entry.next) this.entries.set(thing, entry.next);
    else {
      this.entries.delete(thing);
      this.listedThings = undefined;
    }
    if (entry.percept.isActive) this.count(sense, -1);
    this.announce('forgotten', entry.percept);
  }

  private count(sense: Sense, change: number): void {
    if (sense === 'sight') this.inSight += change;
    else this.inTouch += change;
  }

  private announce(type: PerceptEvent<T>['type'], percept: Percept<T>): void {
    this.listedPercepts = undefined;
    this.onEvent?.({ type, percept });
  }
}
