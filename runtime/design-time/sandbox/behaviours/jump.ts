/** How a player that plays itself gets past walls and ledges in side view. */
import { clamp } from '../../../brain/curves/math.js';
import type { Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { jumpSpeedOf } from '../bodies/controls.js';
import type { WalkStatus } from '../bodies/locomotion.js';
import { PLAYER_ID, SCENE_DEFAULTS } from '../format/scene.js';
import { Platforms } from '../ground/platforms.js';

const LONGEST_FLIGHT_SECONDS = 4;

/** One tick's way through the air, from here. */
type Drift = (from: Vector2) => Vector2;

/** Where a jump would come down, if it does. */
function landing(actor: Actor, ground: Platforms, drift: Drift): Vector2 | undefined {
  const { dt, scene } = actor.stage;
  const pull = (scene.gravity ?? SCENE_DEFAULTS.gravity) * dt;
  let [position, rise] = [actor.position, jumpSpeedOf(scene)];
  for (let time = 0; time < LONGEST_FLIGHT_SECONDS; time += dt) {
    const by = (rise - pull / 2) * dt;
    const { centre, isStopped } = ground.shift(drift(position), by);
    if (isStopped && by <= 0) return centre;
    [position, rise] = [centre, isStopped ? 0 : rise - pull];
  }
  return undefined;
}

/** Walks. Where the player can walk no further, it jumps if that brings it nearer. */
export function walkOrJump(actor: Actor, goal: Vector2, pace: number): WalkStatus {
  const { ground, locomotion, stage } = actor;
  if (actor.id !== PLAYER_ID || !(ground instanceof Platforms))
    return locomotion.walkTo(goal, pace);
  const stride = actor.speed * pace * stage.dt;
  const drift: Drift = (from) =>
    ground.stride(from, clamp(goal[0] - from[0], -stride, stride), false);
  if (actor.isStanding) {
    const walk = locomotion.walkTo(goal, pace);
    if (walk !== 'noWay') return walk;
    const end = landing(actor, ground, drift);
    if (!end || Math.abs(end[0] - actor.position[0]) < actor.radius) return walk;
    actor.rise = jumpSpeedOf(stage.scene);
  }
  actor.face(goal);
  actor.position = drift(actor.position);
  return 'walking';
}
