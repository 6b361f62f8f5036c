import type { Memory, Sense, Trace } from '../../../senses/memory.js';
import type { Perceiver } from '../../../senses/perceiver.js';
import type { Sighting } from '../../../senses/sight.js';
import type { Attitude } from '../../../senses/teams.js';
import {
  add,
  distance,
  length,
  subtract,
  toRadians,
  turnBetween,
  type Vector2,
} from '../../../senses/vector.js';
import { PLAYER_ID } from '../format/scene.js';
import { NOBODY, type Body } from './body.js';

/** Someone as an NPC knows them. */
export interface KnownBody {
  body: Body;
  position: Vector2;
  time: number;
  isSeen: boolean;
}

/** News of someone, in one tick. */
export interface SenseEvent {
  kind: 'noticed' | 'lost' | 'heard' | 'hit' | 'told';
  who: string;
  /** Who told it. */
  by?: string;
  /** The check that lost them. Nothing if they fell. */
  why?: Sighting;
  /** What it heard was a noise that they threw. */
  isThrown?: boolean;
}

/** How the sight of someone stood as it sensed. */
export interface SightCheck {
  who: string;
  /** Nothing where they would be seen, but it has not looked since. */
  sighting: Sighting | undefined;
  /** It sees them as of its last look, and a look now would not. */
  isStale: boolean;
  distance: number;
  range: number;
  degreesOff: number;
}

export function positionOf({ position }: Pick<Trace<Body>, 'position'>): Vector2 {
  return [position[0], position[1]];
}

const NONE_KNOWN: readonly KnownBody[] = [];
const NO_EVENTS: SenseEvent[] = [];

function isSeenIn(known: readonly KnownBody[], body: Body): boolean {
  for (const each of known) if (each.body === body) return each.isSeen;
  return false;
}

/** Those in sight come first, then the most recent, and then the nearest to a point. */
function comesBefore(a: KnownBody, b: KnownBody, point: Vector2): boolean {
  if (a.isSeen !== b.isSeen) return a.isSeen;
  if (a.time !== b.time) return a.time > b.time;
  return distance(a.position, point) < distance(b.position, point);
}

/** An NPC's memory, summed up once a tick. Facts and behaviours read this, and never the others' bodies. */
export class Awareness {
  /** Those in sight, the nearest first, and then the rest, the most recent first. */
  hostiles: readonly KnownBody[] = NONE_KNOWN;
  ticksSeen = 0;
  /** When each kind of event last happened. */
  readonly lastTimes: Partial<Record<SenseEvent['kind'], number>> = {};
  events = NO_EVENTS;
  /** At the player and at each known hostile, in a world that explains itself. */
  looks: SightCheck[] = [];
  /** Those of whom it last heard a noise that they threw. */
  readonly throwers = new Set<Body>();
  private readonly seenHealths = new Map<Body, number>();
  /** The hostiles among the things in its memory, while those and the scene's teams stay the same. */
  private foes = NOBODY;
  private foesAmong = NOBODY;
  private foesIn: object | undefined = undefined;

  constructor(
    private readonly self: Body,
    readonly memory: Memory<Body>,
  ) {}

  get threat(): KnownBody | undefined {
    return this.hostiles.length > 0 ? this.hostiles[0] : undefined;
  }

  /** In the order of `hostiles`. It knows of a friend's fall at once. */
  get allies(): KnownBody[] {
    return this.known(this.bodiesThatAre('friendly')).filter(({ body }) => !body.isDown);
  }

  /** From 0 to 1, as it was when last seen. */
  healthOf(body: Body): number {
    return this.seenHealths.get(body) ?? 1;
  }

  /** The newest trace through one sense, of a hostile or of anyone. */
  newest(
    sense: Sense,
    of: 'hostile' | 'anyone',
    timeOf = ({ time }: Trace<Body>): number => time,
  ): Trace<Body> | undefined {
    return this.memory.percepts
      .filter((percept) => percept.sense === sense && (of === 'anyone' || percept.attitude === of))
      .map(({ thing }) => this.memory.trace(thing, sense)!)
      .sort((a, b) => timeOf(b) - timeOf(a))[0];
  }

  update(perceiver: Perceiver<Body>): void {
    const { self, memory } = this;
    const before = this.hostiles;
    // It saw them fall, so there is nobody left to look for.
    for (const { body, isSeen } of before) if (isSeen && body.isDown) memory.forget(body);
    const foes = this.hostileBodies();
    this.hostiles = foes === NOBODY ? NONE_KNOWN : this.known(foes);
    this.ticksSeen = this.threat?.isSeen ? this.ticksSeen + 1 : 0;
    this.events = NO_EVENTS;
    if (before !== this.hostiles) this.noteSights(before, perceiver);
    if (memory.newsTime === self.stage.senses.time) this.noteNews();
    if (self.struckBy) this.note({ kind: 'hit', who: self.struckBy.id });
    self.struckBy = undefined;
    if (self.stage.explains) this.lookAtAll(perceiver);
  }

  private note(event: SenseEvent): void {
    if (this.events === NO_EVENTS) this.events = [];
    this.events.push(event);
    this.lastTimes[event.kind] = this.self.stage.time;
  }

  private bodiesThatAre(attitude: Attitude): Body[] {
    const { self, memory } = this;
    return memory.things.filter((body) => self.stage.attitude(self, body) === attitude);
  }

  private hostileBodies(): readonly Body[] {
    const { things: among } = this.memory;
    const { scene } = this.self.stage;
    if (this.foesAmong === among && this.foesIn === scene) return this.foes;
    const foes = this.bodiesThatAre('hostile');
    [this.foesAmong, this.foesIn] = [among, scene];
    return (this.foes = foes.length > 0 ? foes : NOBODY);
  }

  private known(bodies: readonly Body[]): KnownBody[] {
    const { self, memory } = this;
    // oxlint-disable-next-line unicorn/no-new-array -- One that grows takes room for 17.
    const known = new Array<KnownBody>(bodies.length);
    // Each is sorted in as it comes, which for a few is far cheaper than `sort`.
    for (let count = 0; count < bodies.length; count++) {
      const body = bodies[count]!;
      const { position, time } = memory.lastKnown(body)!;
      const isSeen = memory.isActive(body, 'sight');
      if (isSeen) this.seenHealths.set(body, body.health / body.maxHealth);
      const next = { body, position: position as Vector2, time, isSeen };
      let place = count;
      for (; place > 0 && comesBefore(next, known[place - 1]!, self.position); place--)
        known[place] = known[place - 1]!;
      known[place] = next;
    }
    return known;
  }

  private lookAtAll(perceiver: Perceiver<Body>): void {
    this.looks = this.subjects().map((body) => this.lookAt(body, perceiver));
  }

  private subjects(): Body[] {
    const player = this.self.stage.bodies.slice(-1).filter(({ id }) => id === PLAYER_ID);
    const bodies = new Set([...this.hostiles.map(({ body }) => body), ...player]);
    return [...bodies].filter((body) => !body.isDown && body !== this.self);
  }

  private noteSights(before: readonly KnownBody[], perceiver: Perceiver<Body>): void {
    for (const { body, isSeen } of this.hostiles)
      if (isSeen && !isSeenIn(before, body)) this.note({ kind: 'noticed', who: body.id });
    for (const { body, isSeen } of before) {
      if (!isSeen || isSeenIn(this.hostiles, body)) continue;
      if (this.memory.isActive(body, 'sight') || this.self.isDown) continue;
      const why = body.isDown ? undefined : perceiver.check(body);
      this.note({ kind: 'lost', who: body.id, why });
    }
  }

  /** What it was told and heard in this tick. */
  private noteNews(): void {
    const { stage } = this.self;
    for (const { thing, sense } of this.memory.percepts) {
      if (sense !== 'sharing' && sense !== 'hearing') continue;
      const { time, told, position } = this.memory.trace(thing, sense)!;
      if (told?.time === stage.senses.time)
        this.note({ kind: 'told', who: thing.id, by: told.by.id });
      else if (sense === 'hearing' && time === stage.senses.time)
        this.noteHearing(thing, positionOf({ position }));
    }
  }

  private noteHearing(body: Body, position: Vector2): void {
    const isThrown = this.self.stage.signals.some(
      (signal) =>
        signal.kind === 'noise' &&
        signal.isThrown &&
        signal.source === body &&
        distance(signal.at, position) === 0,
    );
    this.throwers[isThrown ? 'add' : 'delete'](body);
    this.note({ kind: 'heard', who: body.id, ...(isThrown && { isThrown }) });
  }

  private lookAt(body: Body, perceiver: Perceiver<Body>): SightCheck {
    const { eye, range, loseRange } = perceiver.sight!;
    const way = subtract(body.position, add(this.self.position, eye));
    const [isSeen, found] = [this.memory.isActive(body, 'sight'), perceiver.check(body)];
    return {
      who: body.id,
      sighting: isSeen ? 'seen' : found === 'seen' ? undefined : found,
      isStale: isSeen && found !== 'seen',
      distance: length(way),
      range: isSeen ? loseRange : range,
      degreesOff: Math.abs(turnBetween(this.self.facing, way)) / toRadians(1),
    };
  }
}
