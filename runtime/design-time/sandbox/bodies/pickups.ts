import { touches } from '../../../senses/touch.js';
import type { PickupDefinition } from '../format/scene.js';
import type { Body } from './body.js';
import type { Stage } from './stage.js';

export const PICKUP_RADIUS = 0.25;

export class Pickups {
  /** The times at which they were taken, by their place in the scene's list. */
  private readonly taken = new Map<number, number>();

  constructor(private readonly stage: Stage) {}

  isPresent(index: number): boolean {
    const { scene, time } = this.stage;
    const takenAt = this.taken.get(index);
    return (
      takenAt === undefined ||
      time - takenAt >= (scene.pickups?.[index]?.returnSeconds ?? Infinity) - 1e-6
    );
  }

  present(): { pickup: PickupDefinition; index: number }[] {
    return (this.stage.scene.pickups ?? []).flatMap((pickup, index) =>
      this.isPresent(index) ? { pickup, index } : [],
    );
  }

  /** Gives each to the first who touches it. */
  handOut(bodies: Body[]): void {
    for (const { pickup, index } of this.present()) {
      const volume = { position: pickup.position, radius: PICKUP_RADIUS };
      const taker = bodies.find((body) => !body.isDown && touches(body, volume));
      taker?.take(pickup);
      if (taker) this.taken.set(index, this.stage.time);
    }
  }
}
