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
}

/**
 * A summary that stays valid until the next event, so that most updates need not go through the
 * entries.
 */
interface Summary<T> {
  entries: Entry<T>[];
  percepts: Percept<T>[];
  activeCounts: Record<Sense, number>;
  /** No percept that could fade has a trace older than this. */
  oldest: Pick<Trace<T>, 'time'>;
}

function summarise<T>(entries: Entry<T>[]): Summary<T> {
  const activeCounts = { sight: 0, hearing: 0, touch: 0, sharing: 0 };
  let time = Infinity;
  for (const { percept, trace } of entries)
    if (percept.isActive) activeCounts[percept.sense]++;
    else time = Math.min(time, trace.time);
  return {
    entries,
    percepts: entries.map(({ percept }) => percept),
    activeCounts,
    oldest: { time },
  };
}

const SAME_TIME = 1e-6;

/** What one perceiver knows. */
export class Memory<T> {
  settings = MEMORY_DEFAULTS;
  private readonly entries = new Map<T, Map<Sense, Entry<T>>>();
  private summarised: Summary<T> | undefined;

  constructor(private readonly onEvent: (event: PerceptEvent<T>) => void = () => undefined) {}

  /** The same array until the next event. */
  get percepts(): readonly Percept<T>[] {
    return this.summary.percepts;
  }

  /** All that it knows of, through any sense. */
  get things(): Iterable<T> {
    return this.entries.keys();
  }

  isActive(thing: T, sense: Sense): boolean {
    return this.entry(thing, sense)?.percept.isActive === true;
  }

  trace(thing: T, sense: Sense): Trace<T> | undefined {
    return this.entry(thing, sense)?.trace;
  }

  /** The best knowledge of a thing: the sight of it while that lasts, and otherwise the newest trace. */
  lastKnown(thing: T): Trace<T> | undefined {
    if (this.isActive(thing, 'sight')) return this.trace(thing, 'sight');
    let newest: Trace<T> | undefined;
    for (const { trace } of this.entries.get(thing)?.values() ?? [])
      if (!newest || trace.time > newest.time) newest = trace;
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

  record(percept: Percept<T>, trace: Trace<T>): void {
    const { thing, sense } = percept;
    const old = this.entry(thing, sense);
    const isNews =
      old?.percept.attitude !== percept.attitude || (percept.isActive && !old.percept.isActive);
    const entry = old ?? { percept, trace, earlier: undefined };
    if (!old) this.entries.set(thing, (this.entries.get(thing) ?? new Map()).set(sense, entry));
    if (entry.trace.time < trace.time) entry.earlier = entry.trace;
    entry.trace = trace;
    if (!isNews) return;
    entry.percept = { ...percept, isActive: percept.isActive || entry.percept.isActive };
    this.announce('noticed', entry.percept);
  }

  /** Ends each active percept of a sense whose thing is not among those just recorded. */
  loseAllBut(sensed: readonly T[], sense: Sense): void {
    const { entries, activeCounts } = this.summary;
    if (activeCounts[sense] === sensed.length) return;
    const kept = new Set(sensed);
    for (const entry of entries) {
      const { thing, sense: through, isActive } = entry.percept;
      if (!isActive || through !== sense || kept.has(thing)) continue;
      entry.percept = { ...entry.percept, isActive: false };
      this.announce('lost', entry.percept);
    }
  }

  hasFaded({ time }: Pick<Trace<T>, 'time'>, now: number): boolean {
    return now - time > this.settings.seconds + SAME_TIME;
  }

  fade(now: number): void {
    const { entries, oldest } = this.summary;
    if (!this.hasFaded(oldest, now)) return;
    for (const { percept, trace } of entries)
      if (!percept.isActive && this.hasFaded(trace, now)) this.drop(percept);
  }

  forget(thing: T): void {
    for (const { percept } of this.entries.get(thing)?.values() ?? []) this.drop(percept);
  }

  private get summary(): Summary<T> {
    return (this.summarised ??= summarise(
      [...this.entries.values()].flatMap((senses) => [...senses.values()]),
    ));
  }

  private drop(percept: Percept<T>): void {
    const senses = this.entries.get(percept.thing);
    // A listener may have made it forget already.
    if (!senses?.delete(percept.sense)) return;
    if (senses.size === 0) this.entries.delete(percept.thing);
    this.announce('forgotten', percept);
  }

  private entry(thing: T, sense: Sense): Entry<T> | undefined {
    return this.entries.get(thing)?.get(sense);
  }

  private announce(type: PerceptEvent<T>['type'], percept: Percept<T>): void {
    this.summarised = undefined;
    this.onEvent({ type, percept });
  }
}
