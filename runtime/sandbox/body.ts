import { clamp } from '../brain/math.js';
import { direction, type Vector2 } from '../senses/vector.js';
import { BODY_DEFAULTS, type BodyDefinition } from './scene.js';

/** Anyone who stands in a scene. */
export class Body<Definition extends BodyDefinition = BodyDefinition> {
  position: Vector2;
  facing: Vector2;
  health: number;
  /** The tick on which it was last struck. */
  hitTick = -Infinity;

  constructor(public definition: Definition) {
    this.position = definition.position;
    this.facing = (definition.facing && direction(definition.facing)) ?? [1, 0];
    this.health = Math.min(definition.health ?? Infinity, this.maxHealth);
  }

  get radius(): number {
    return this.definition.radius ?? BODY_DEFAULTS.radius;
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

  setHealth(health: number): void {
    this.health = clamp(health, 0, this.maxHealth);
  }
}
