import type { LineOfSight } from './line-of-sight.js';
import { Memory, type PerceptEvent, type Trace } from './memory.js';
import {
  Perceiver,
  Presence,
  type PerceiverSettings,
  type Surroundings,
  type Thing,
} from './perceiver.js';
import { EDGE } from './sight.js';
import { MovingExtent, SpatialIndex } from './spatial-index.js';
import { attitudeOf, type Attitude } from './teams.js';
import { reachOf } from './touch.js';
import { depthOf, distance, hasDepth, length, type Vector } from './vector.js';

export interface SensesOptions<T> {
  /** With 2, every z is ignored. 3 by default. */
  dimensions?: 2 | 3;
  /** The game's ray casts. Without them nothing is in the way. */
  isVisible?: LineOfSight;
  isAudible?: LineOfSight;
  /** By team, unless this is given. */
  attitude?: (of: T, towards: T) => Attitude;
  onEvent?: (event: PerceptEvent<T> & { perceiver: T }) => void;
}

export interface Noise<T> {
  source: T;
  /** The source's own by default. */
  position?: Vector;
  /** Multiplies a listener's range; 1 by default. */
  loudness?: number;
}

/** To the allies within a range, or to listed things anywhere; about one thing, or else all that it knows. */
export type Sharing<T> = { teller: T; about?: T } & ({ range: number } | { to: readonly T[] });

/** Gives the things that may be within a distance of a point. */
type Finder<T extends Thing> = (point: Vector, reach: number) => Presence<T>[];

const RANGES_SAMPLED = 31;
/** Its multiples spread evenly between 0 and 1, however many there are. */
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

/** Everything that senses or can be sensed. Noises, hits and sharings arrive at the next update. */
export class Senses<T extends Thing = Thing> {
  private readonly things = new Set<T>();
  private readonly perceivers = new Map<T, Perceiver<T>>();
  private readonly surroundings: Surroundings<T> & { time: number };
  private noises: Required<Noise<T>>[] = [];
  private hits: { attacker: T; victim: T; position: Vector }[] = [];
  private sharings: Sharing<T>[] = [];
  private added = 0;

  constructor(private readonly options: SensesOptions<T> = {}) {
    const { dimensions = 3, isVisible = () => true, isAudible = () => true } = options;
    this.surroundings = {
      time: 0,
      isVisible,
      isAudible,
      attitude: options.attitude ?? ((of, towards) => attitudeOf(of.team, towards.team)),
      project: (vector) =>
        dimensions === 2 || !hasDepth(vector)
          ? [vector[0], vector[1]]
          : [vector[0], vector[1], depthOf(vector)],
    };
  }

  get time(): number {
    return this.surroundings.time;
  }

  /** Adds something that can be sensed. */
  add(thing: T): void {
    this.things.add(thing);
  }

  /** Adds something that also senses. */
  addPerceiver(thing: T, settings: PerceiverSettings): Perceiver<T> {
    const memory = new Memory<T>((event) => this.options.onEvent?.({ ...event, perceiver: thing }));
    const perceiver = new Perceiver(
      thing,
      memory,
      this.surroundings,
      (this.added++ * GOLDEN_SHARE) % 1,
    );
    perceiver.configure(settings);
    this.add(thing);
    this.perceivers.set(thing, perceiver);
    return perceiver;
  }

  /** The others lose it, and remember it as they would anything lost. */
  remove(thing: T): void {
    this.things.delete(thing);
    this.perceivers.delete(thing);
  }

  makeNoise({ source, position = source.position, loudness = 1 }: Noise<T>): void {
    this.noises.push({ source, position: this.surroundings.project(position), loudness });
  }

  /** The victim learns where the attacker is. */
  hit(attacker: T, victim: T): void {
    this.hits.push({ attacker, victim, position: this.surroundings.project(attacker.position) });
  }

  share(sharing: Sharing<T>): void {
    this.sharings.push(sharing);
  }

  update(dt: number): void {
    if (!(dt >= 0 && Number.isFinite(dt)))
      throw new RangeError(`dt must be 0 or more, but is ${dt}.`);
    const time = (this.surroundings.time += dt);
    const { noises, hits, sharings } = this;
    [this.noises, this.hits, this.sharings] = [[], [], []];
    const near = this.finder();
    let keenest = 0;
    const fading: Memory<T>[] = [];
    for (const perceiver of this.perceivers.values()) {
      const { thing, sight, feels, hearingRange } = perceiver;
      keenest = Math.max(keenest, hearingRange);
      const isPresent = !thing.isAbsent;
      let around: Presence<T>[] | undefined;
      if (!isPresent || !sight) perceiver.look([]);
      else if (perceiver.takeTurnToLook()) {
        // One search serves both senses.
        const reach = Math.max(sight.loseRange + length(sight.eye), reachOf(thing));
        perceiver.look((around = near(thing.position, reach)));
      }
      perceiver.feel(feels && isPresent ? (around ?? near(thing.position, reachOf(thing))) : []);
      if (perceiver.memory.mayFade(time)) fading.push(perceiver.memory);
    }
    for (const { source, position, loudness } of noises)
      for (const listener of this.awake(
        near(position, keenest * loudness).map(({ thing }) => thing),
      ))
        listener.hear(source, position, loudness);
    for (const { attacker, victim, position } of hits)
      for (const perceiver of this.awake([victim]))
        if (perceiver.feels) perceiver.learn(attacker, 'touch', { time, position });
    // All news is gathered first, so that nothing is passed on twice in one update.
    const tellings = sharings.map(
      (sharing) => [this.audienceOf(sharing, near), this.newsOf(sharing)] as const,
    );
    for (const [audience, news] of tellings)
      for (const listener of audience)
        for (const [thing, trace] of news) listener.listen(thing, trace);
    for (const memory of fading) memory.fade(time);
  }

  private finder(): Finder<T> {
    const box = new MovingExtent(this.options.dimensions === 2);
    const present: Presence<T>[] = [];
    for (const thing of this.things)
      if (!thing.isAbsent) present.push(new Presence(thing, this.surroundings));
    const index = new SpatialIndex(
      present,
      (presence) => box.around(presence.position, reachOf(presence)),
      2 * this.usualRange(),
    );
    return (point, reach) => index.within(box.around(point, reach * (1 + 2 * EDGE)));
  }

  /** Only the speed of a search depends on it, so a few perceivers stand for all. */
  private usualRange(): number {
    const ranges: number[] = [];
    for (const { sight, hearingRange } of this.perceivers.values()) {
      const range = Math.max(sight?.loseRange ?? 0, hearingRange);
      if (range > 0 && ranges.push(range) === RANGES_SAMPLED) break;
    }
    return ranges.sort((a, b) => a - b)[ranges.length >> 1] ?? 1;
  }

  private awake(things: readonly T[]): Perceiver<T>[] {
    return things.flatMap((thing) => (thing.isAbsent ? [] : (this.perceivers.get(thing) ?? [])));
  }

  private audienceOf(sharing: Sharing<T>, near: Finder<T>): Perceiver<T>[] {
    const { teller } = sharing;
    const { attitude, project } = this.surroundings;
    const things =
      'to' in sharing
        ? sharing.to
        : near(teller.position, sharing.range)
            .map(({ thing }) => thing)
            .filter(
              (other) =>
                attitude(teller, other) === 'friendly' &&
                distance(project(teller.position), project(other.position)) <=
                  sharing.range * (1 + EDGE),
            );
    return this.awake(things.filter((thing) => thing !== teller));
  }

  /** What is seen now goes as it is now, and what is remembered keeps its time and place. */
  private newsOf({ teller, about }: Sharing<T>): [T, Trace<T>][] {
    const { memory } = this.perceivers.get(teller) ?? {};
    const { time, project } = this.surroundings;
    const subjects = about ? [about] : [...(memory?.things ?? [])];
    return subjects.flatMap((thing): [T, Trace<T>][] => {
      const trace = memory?.isActive(thing, 'sight')
        ? { time, position: project(thing.position) }
        : memory?.lastKnown(thing);
      return trace ? [[thing, { ...trace, told: { by: teller, time } }]] : [];
    });
  }
}
