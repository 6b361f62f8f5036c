import { clamp } from '../../../brain/curves/math.js';
import { turnTowards } from '../../../senses/motion.js';
import type { Thing } from '../../../senses/perceiver.js';
import { direction, subtract, toRadians, type Vector2 } from '../../../senses/vector.js';
import {
  BODY_DEFAULTS,
  SCENE_DEFAULTS,
  type BodyDefinition,
  type PickupDefinition,
} from '../format/scene.js';
import { Floor } from '../ground/floor.js';
import { Platforms } from '../ground/platforms.js';
import type { Locomotion } from './locomotion.js';
import type { Stage } from './stage.js';

/** Anyone walks up this slope in side view. */
const CLIMBABLE = 1;

/** One list for all who touch nobody. A crowd ticks faster the fewer objects it has to look into. */
export const NOBODY: readonly Body[] = [];

export interface Pose {
  position: Vector2;
  facing: Vector2;
}

/** Something that it is about to do, as of one tick. */
export interface WindUp {
  kind: 'strike' | 'shoot' | 'heal' | 'wait';
  /** From 0 to 1. */
  progress: number;
  /** Of a blow that can be dodged. */
  reach?: number;
  /** Where it aims, or whom it heals. */
  towards?: Vector2;
}

/** Anyone who stands in a scene. */
export abstract class Body<Definition extends BodyDefinition = BodyDefinition> implements Thing {
  position: Vector2;
  facing: Vector2 = [1, 0];
  /** As it was before this tick, for drawing between ticks. */
  before: Pose;
  health: number;
  /** Since it last sensed. */
  struckBy: Body | undefined = undefined;
  /** The health that its blows and shots have taken, and that those of others have taken from it. */
  damageDealt = 0;
  damageTaken = 0;
  windUp: (WindUp & { tick: number }) | undefined = undefined;
  /** Its speed upwards, in side view. */
  rise = 0;
  /** Those whom it stood against as the last tick ended. */
  against = NOBODY;
  /** By itself, in the last tick. */
  hasMoved = false;
  abstract readonly locomotion: Locomotion;

  constructor(
    public definition: Definition,
    readonly stage: Stage,
  ) {
    this.position = this.ground.placeNear(definition.position);
    this.turnTo(definition.facing ?? [1, 0], Infinity);
    this.before = this.pose;
    this.health = Math.min(definition.health ?? Infinity, this.maxHealth);
  }

  abstract get id(): string;
  abstract get team(): string;

  get pose(): Pose {
    return { position: this.position, facing: this.facing };
  }

  get radius(): number {
    return this.definition.radius ?? BODY_DEFAULTS.radius;
  }

  /** In side view, where it is a box. */
  get size(): Vector2 | undefined {
    return this.stage.isSideView
      ? [2 * this.radius, this.definition.height ?? BODY_DEFAULTS.height]
      : undefined;
  }

  get speed(): number {
    return this.definition.speed ?? BODY_DEFAULTS.speed;
  }

  get maxHealth(): number {
    return this.definition.maxHealth ?? BODY_DEFAULTS.maxHealth;
  }

  /** With no health left, a body neither acts nor is noticed. */
  get isDown(): boolean {
    return this.health <= 0;
  }

  get isAbsent(): boolean {
    return this.isDown;
  }

  get ground(): Floor | Platforms {
    const { size, stage } = this;
    return size
      ? new Platforms(stage.terrain, size, Math.max(CLIMBABLE, this.steepest))
      : new Floor(stage.terrain, this.radius);
  }

  get isStanding(): boolean {
    const { ground } = this;
    return ground instanceof Floor || (this.rise <= 0 && ground.shift(this.position, 0).isStopped);
  }

  /** Degrees a second. */
  protected get turnRate(): number {
    return Infinity;
  }

  protected get steepest(): number {
    return CLIMBABLE;
  }

  setHealth(health: number): void {
    this.health = clamp(health, 0, this.maxHealth);
  }

  take({ health = 0 }: PickupDefinition): void {
    this.setHealth(this.health + health);
  }

  /** Puts it at a point at once, or as near as it fits. */
  place(point: Vector2): void {
    this.position = this.ground.placeNear(point);
    this.before = this.pose;
    this.rise = 0;
  }

  /** As far as the walls allow. In side view only x counts. */
  moveBy(movement: Vector2): void {
    const { ground, position } = this;
    this.position =
      ground instanceof Floor
        ? ground.slide(position, movement)
        : ground.stride(position, movement[0], this.isStanding);
  }

  /** Turns for one tick, and returns whether it now looks at the point. */
  face(point: Vector2): boolean {
    return this.turnTo(subtract(point, this.position));
  }

  turnTo(way: Vector2, most = toRadians(this.turnRate) * this.stage.dt): boolean {
    const { isSideView } = this.stage;
    const wanted = direction(isSideView ? [way[0], 0] : way);
    if (wanted) this.facing = isSideView ? wanted : turnTowards(this.facing, wanted, most);
    return !wanted || this.facing === wanted;
  }

  fall(): void {
    const { ground, stage } = this;
    if (ground instanceof Floor) return;
    const pull = (stage.scene.gravity ?? SCENE_DEFAULTS.gravity) * stage.dt;
    // Half of the pull makes a jump as high at any tick rate.
    const { centre, isStopped } = ground.shift(this.position, (this.rise - pull / 2) * stage.dt);
    this.position = centre;
    this.rise = isStopped ? 0 : this.rise - pull;
  }

  /** An edited starting place or facing shows at once, and a new wall pushes it aside. */
  protected redefine(definition: Definition): void {
    const old = this.definition;
    const isNew = (field: 'position' | 'facing'): boolean =>
      old[field]?.join() !== definition[field]?.join();
    this.definition = definition;
    this.setHealth(this.health);
    this.turnTo(
      isNew('facing') ? (definition.facing ?? [1, 0]) : this.facing,
      isNew('facing') ? Infinity : 0,
    );
    if (isNew('position')) this.place(definition.position);
    else if (!this.ground.fits(this.position)) this.place(this.position);
  }
}
