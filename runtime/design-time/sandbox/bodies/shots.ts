import { castRay } from '../../../senses/ray-cast.js';
import { ShapeIndex } from '../../../senses/shape-index.js';
import type { Shape } from '../../../senses/shapes.js';
import { add, between, scale, subtract, type Vector2 } from '../../../senses/vector.js';
import { SLACK, type Terrain } from '../ground/terrain.js';
import type { Body } from './body.js';
import type { Stage } from './stage.js';

/** Keeps shots that hardly move from piling up. */
const LONGEST_FLIGHT = 30;

export interface Shot {
  readonly source: Body;
  readonly position: Vector2;
  /** Where it was before this tick. */
  readonly before: Vector2;
  /** A unit vector. */
  readonly heading: Vector2;
  readonly speed: number;
  readonly damage: number;
  /** How much further it can fly. */
  readonly left: number;
  readonly firedAt: number;
  /** It ended in this tick, and is kept so that its last stretch is drawn. */
  readonly isSpent: boolean;
}

const barriers = new WeakMap<Terrain, ShapeIndex>();

function barriersOf({ terrain, scene: { walls = [] } }: Stage): ShapeIndex {
  if (!barriers.has(terrain)) {
    const stopping = walls.filter((wall) => wall.blocksShots || wall.blocksSight !== false);
    barriers.set(terrain, new ShapeIndex<Shape>([...stopping, ...terrain.fence]));
  }
  return barriers.get(terrain)!;
}

function outlineOf({ size, radius }: Body): Shape {
  return size
    ? { shape: 'box', from: scale(size, -0.5), to: scale(size, 0.5) }
    : { shape: 'circle', center: [0, 0], radius };
}

/** The projectiles in flight. They fly straight in both views, and pass through all but their shooter's hostiles. */
export class Shots {
  flying: Shot[] = [];

  constructor(private readonly stage: Stage) {}

  /** From the middle of the shooter, so that none starts beyond a wall. */
  fire(source: Body, shot: Pick<Shot, 'heading' | 'speed' | 'damage' | 'left'>): void {
    const { position } = source;
    const firedAt = this.stage.time;
    this.flying.push({ ...shot, source, position, before: position, firedAt, isSpent: false });
  }

  hasWay(from: Vector2, to: Vector2): boolean {
    return this.stoppedAt(from, to) === Infinity;
  }

  /** After the bodies have moved. */
  fly(): void {
    if (this.flying.length === 0) return;
    const present = new Set(this.stage.bodies);
    this.flying = this.flying
      .filter(({ isSpent, source }) => !isSpent && present.has(source))
      .map((shot) => this.flown(shot));
  }

  /** How far along the way the first barrier is, from 0 to 1. Infinite without one. */
  private stoppedAt(from: Vector2, to: Vector2): number {
    return barriersOf(this.stage)
      .along(from, to, SLACK)
      .reduce((first, shape) => Math.min(first, castRay(shape, from, to) ?? Infinity), Infinity);
  }

  /** The whole stretch is tested, against bodies as they moved meanwhile, so no speed skips anything. */
  private flown(shot: Shot): Shot {
    const { stage } = this;
    const { source, position: from, heading, speed } = shot;
    const stretch = Math.min(speed * stage.dt, shot.left);
    const to = add(from, scale(heading, stretch));
    let first = this.stoppedAt(from, to);
    let victim: Body | undefined;
    for (const body of stage.bodies) {
      if (body === source || body.isDown || stage.attitude(source, body) !== 'hostile') continue;
      const [start, end] = [subtract(from, body.before.position), subtract(to, body.position)];
      const at = castRay(outlineOf(body), start, end) ?? Infinity;
      if (at < first) [first, victim] = [at, body];
    }
    const position = between(from, to, Math.min(first, 1));
    if (victim) stage.strike(source, victim, shot.damage, position);
    const left = shot.left - stretch;
    const isSpent = first <= 1 || left <= 0 || stage.time - shot.firedAt >= LONGEST_FLIGHT;
    return { ...shot, before: from, position, left, isSpent };
  }
}
