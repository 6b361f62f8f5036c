import type { Sight, Sighting } from '../senses/sight.js';
import type { Vector2 } from '../senses/vector.js';
import type { Body } from './body.js';
import type { Stage } from './stage.js';

/** All that an NPC knows of the player. Facts and behaviours read this, never the player. */
export class Perception {
  /** Nothing while there is nobody to see. */
  sighting: Sighting | undefined;
  /** The player, while in sight. */
  target: Body | undefined;
  ticksSeen = 0;
  lastKnownPosition: Vector2 | undefined;
  lastSeenTime = -Infinity;

  update(viewer: Body, sight: Sight, player: Body | undefined, stage: Stage): void {
    const wasSeen = this.target !== undefined;
    this.sighting =
      player && !player.isDown
        ? sight.look(viewer, player.position, stage.terrain.isVisible, wasSeen)
        : undefined;
    this.target = this.sighting === 'seen' ? player : undefined;
    this.ticksSeen = this.target ? this.ticksSeen + 1 : 0;
    if (this.target) {
      this.lastKnownPosition = this.target.position;
      this.lastSeenTime = stage.time;
    } else if (wasSeen && player?.isDown) {
      // It saw the player fall, so there is nobody left to look for.
      this.lastKnownPosition = undefined;
      this.lastSeenTime = -Infinity;
    }
  }
}
