import type { LineOfSight } from './line-of-sight.js';
import {
  MEMORY_DEFAULTS,
  type Memory,
  type MemorySettings,
  type Sense,
  type Trace,
} from './memory.js';
import { EDGE, Sight, type Sighting, type SightSettings, type Viewer } from './sight.js';
import type { Attitude } from './teams.js';
import { touches, type Volume } from './touch.js';
import { distance, hasDepth, type Vector } from './vector.js';

/** The game's own object. It is read at each update, and never changed. */
export interface Thing extends Volume {
  /** Along +x by default. */
  readonly facing?: Vector;
  readonly team?: string;
  /** It neither senses nor is seen or touched. */
  readonly isAbsent?: boolean;
}

export interface HearingSettings {
  range: number;
}

/** Without `sight` it is blind, and without `hearing` deaf. */
export interface PerceiverSettings {
  sight?: SightSettings;
  hearing?: HearingSettings;
  /** Whether it feels contacts and hits; true by default. */
  touch?: boolean;
  memory?: MemorySettings;
}

/** What all perceivers share. */
export interface Surroundings<T> {
  readonly time: number;
  isVisible: LineOfSight;
  isAudible: LineOfSight;
  attitude: (of: T, towards: T) => Attitude;
  /** A copy, without its z in two dimensions. */
  project: (vector: Vector) => Vector;
}

/**
 * A thing as it is in one update. It is read once, and all who sense it share its trace. As plain
 * objects, a crowd's would look long-lived to V8, which then makes them in its slower heap.
 */
export class Presence<T extends Thing> implements Volume {
  readonly position: Vector;
  readonly radius: number | undefined;
  readonly size: Vector | undefined;
  readonly trace: Trace<T>;

  constructor(
    readonly thing: T,
    { time, project }: Surroundings<T>,
  ) {
    const { position, radius, size } = thing;
    this.position = project(position);
    this.radius = radius;
    this.size = size && project(size);
    this.trace = { time, position: this.position };
  }
}

const ALONG_X: Vector = [1, 0];
const SAME_TIME = 1e-9;

export class Perceiver<T extends Thing> {
  sight: Sight | undefined = undefined;
  hearingRange = 0;
  feels = true;
  private lookedRound = -1;

  /** `phase`, from 0 to 1, is its own moment within the sight's interval. */
  constructor(
    readonly thing: T,
    readonly memory: Memory<T>,
    private readonly surroundings: Surroundings<T>,
    private readonly phase: number,
  ) {}

  /** Keeps what it remembers. Impossible settings throw, and change nothing. */
  configure({ sight, hearing, touch = true, memory }: PerceiverSettings): void {
    const amounts = {
      range: hearing?.range ?? 0,
      seconds: memory?.seconds ?? MEMORY_DEFAULTS.seconds,
      predictSeconds: memory?.predictSeconds ?? MEMORY_DEFAULTS.predictSeconds,
    };
    for (const [name, value] of Object.entries(amounts))
      if (!(value >= 0)) throw new RangeError(`${name} must be 0 or more, but is ${value}.`);
    this.sight =
      sight && new Sight({ ...sight, eye: sight.eye && this.surroundings.project(sight.eye) });
    this.feels = touch;
    const { range, ...remembering } = amounts;
    this.hearingRange = range;
    this.memory.settings = remembering;
  }

  /** What a look at a thing would find now. It changes nothing. */
  check(other: T): Sighting {
    return this.checkFrom(this.viewer, other, this.surroundings.project(other.position));
  }

  /** True once in each interval. */
  takeTurnToLook(): boolean {
    if (!this.sight?.interval) return true;
    const round = Math.floor(
      (this.surroundings.time + SAME_TIME) / this.sight.interval - this.phase,
    );
    const isDue = round !== this.lookedRound;
    this.lookedRound = round;
    return isDue;
  }

  look(near: readonly Presence<T>[]): void {
    let viewer: Viewer | undefined;
    let count = 0;
    for (const { thing, position, trace } of near) {
      if (thing === this.thing) continue;
      if (this.checkFrom((viewer ??= this.viewer), thing, position) !== 'seen') continue;
      this.learn(thing, 'sight', trace, true);
      count++;
    }
    this.memory.loseTheRest('sight', count);
  }

  /** What is near includes the perceiver itself. */
  feel(near: readonly Presence<T>[]): void {
    const own = near.length > 1 ? this.ownAmong(near) : undefined;
    let count = 0;
    for (const other of near) {
      if (!own || other === own || !touches(own, other)) continue;
      this.learn(other.thing, 'touch', other.trace, true);
      count++;
    }
    this.memory.loseTheRest('touch', count);
  }

  hear(source: T, position: Vector, loudness: number): void {
    const { project, isAudible, time } = this.surroundings;
    const [ear, reach] = [project(this.thing.position), this.hearingRange * loudness];
    const isNear = reach > 0 && distance(ear, position) <= reach * (1 + EDGE);
    if (source !== this.thing && isNear && isAudible(position, ear))
      this.learn(source, 'hearing', { time, position });
  }

  /** Keeps what is newer than its own knowledge. */
  listen(thing: T, trace: Trace<T>): void {
    const own = this.memory.lastKnown(thing);
    const isOld =
      this.memory.hasFaded(trace.time, this.surroundings.time) || (own && own.time >= trace.time);
    if (thing !== this.thing && !isOld) this.learn(thing, 'sharing', trace);
  }

  learn(thing: T, sense: Sense, trace: Trace<T>, isActive = false): void {
    const attitude = this.surroundings.attitude(this.thing, thing);
    this.memory.record(thing, sense, attitude, isActive, trace);
  }

  private get viewer(): Viewer {
    const { project } = this.surroundings;
    const { position, facing = ALONG_X } = this.thing;
    if (hasDepth(position) || hasDepth(facing))
      return { position: project(position), facing: project(facing) };
    return { position, facing };
  }

  private checkFrom(viewer: Viewer, other: T, position: Vector): Sighting {
    const { sight, surroundings } = this;
    if (!sight) return 'tooFar';
    const wasSeen = sight.loseRange > sight.range && this.memory.isActive(other, 'sight');
    return sight.look(viewer, position, surroundings.isVisible, wasSeen);
  }

  private ownAmong(near: readonly Presence<T>[]): Presence<T> | undefined {
    for (const presence of near) if (presence.thing === this.thing) return presence;
    return undefined;
  }
}
