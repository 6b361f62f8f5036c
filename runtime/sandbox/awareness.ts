import type { Memory, Sense, Trace } from '../senses/memory.js';
import { distance, type Vector2 } from '../senses/vector.js';
import type { Body } from './body.js';

/** Someone as an NPC knows them. */
export interface Known {
  body: Body;
  position: Vector2;
  time: number;
  isSeen: boolean;
}

export function positionOf({ position: [x, y] }: Pick<Trace<Body>, 'position'>): Vector2 {
  return [x, y];
}

/** An NPC's memory, summed up once a tick. Facts and behaviours read this, and never the others' bodies. */
export class Awareness {
  /** Those in sight, the nearest first, and then the rest, the most recent first. */
  hostiles: Known[] = [];
  ticksSeen = 0;
  lastHitTime = -Infinity;
  private readonly seenHealths = new WeakMap<Body, number>();

  constructor(
    private readonly self: Body,
    readonly memory: Memory<Body>,
  ) {}

  get threat(): Known | undefined {
    return this.hostiles[0];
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

  update(): void {
    const { self, memory } = this;
    // It saw them fall, so there is nobody left to look for.
    for (const { body, isSeen } of this.hostiles) if (isSeen && body.isDown) memory.forget(body);
    const things = new Set(memory.percepts.map(({ thing }) => thing));
    const gap = ({ position }: Known): number => distance(position, self.position);
    this.hostiles = [...things]
      .filter((body) => self.stage.attitude(self, body) === 'hostile')
      .map((body): Known => {
        const trace = memory.lastKnown(body)!;
        return {
          body,
          position: positionOf(trace),
          time: trace.time,
          isSeen: memory.isActive(body, 'sight'),
        };
      })
      .sort((a, b) => Number(b.isSeen) - Number(a.isSeen) || b.time - a.time || gap(a) - gap(b));
    for (const { body, isSeen } of this.hostiles)
      if (isSeen) this.seenHealths.set(body, body.health / body.maxHealth);
    this.ticksSeen = this.threat?.isSeen ? this.ticksSeen + 1 : 0;
    if (self.wasStruck) this.lastHitTime = self.stage.time;
    self.wasStruck = false;
  }
}
