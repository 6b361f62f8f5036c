import { direction, distance, scale, type Vector2 } from '../senses/vector.js';
import { Body } from './body.js';
import { PLAYER_DEFAULTS, type PlayerDefinition } from './scene.js';
import type { Stage } from './stage.js';

/** What the designer does with the player during one tick. */
export interface PlayerInput {
  /** A direction to walk in. */
  move?: Vector2;
  strike?: boolean;
}

export class Player extends Body<PlayerDefinition> {
  private readyTime = 0;

  get reach(): number {
    return this.definition.reach ?? PLAYER_DEFAULTS.reach;
  }

  act({ move, strike }: PlayerInput, npcs: Body[], stage: Stage): void {
    const { script, autoStrike } = this.definition;
    this.position = script?.find(({ tick }) => tick === stage.tick)?.position ?? this.position;
    if (this.isDown) return;
    const heading = move && direction(move);
    if (heading) {
      this.facing = heading;
      this.position = stage.terrain.slide(
        this.position,
        scale(heading, this.speed * stage.dt),
        this.radius,
      );
    }
    if ((strike || autoStrike) && stage.time >= this.readyTime - 1e-6)
      this.strikeNearest(npcs, stage);
  }

  private strikeNearest(npcs: Body[], stage: Stage): void {
    const gap = (npc: Body): number => distance(this.position, npc.position);
    const [victim] = npcs
      .filter(
        (npc) =>
          !npc.isDown &&
          gap(npc) <= this.reach &&
          stage.terrain.isVisible(this.position, npc.position),
      )
      .sort((a, b) => gap(a) - gap(b));
    if (!victim) return;
    const { damage, strikeSeconds } = { ...PLAYER_DEFAULTS, ...this.definition };
    stage.strike(this, victim, damage);
    this.readyTime = stage.time + strikeSeconds;
  }
}
