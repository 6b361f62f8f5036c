/** Where someone who sees the whole scene, as a player does, would rather not walk. */
import { Sight } from '../../../senses/sight.js';
import { between, direction, distance, subtract, type Vector2 } from '../../../senses/vector.js';
import { Actor } from '../bodies/actor.js';
import type { Body, Pose } from '../bodies/body.js';
import type { Danger } from '../ground/detour.js';

const BERTH = 3.5;
const ELBOW_ROOM = 1;
const SIGHT_MARGIN = { range: 1, fov: 30 };
const SECONDS_AHEAD = [0, 1, 2];

export function hostilesOf(actor: Actor): Body[] {
  const { stage } = actor;
  return stage.bodies.filter((body) => !body.isDown && stage.attitude(actor, body) === 'hostile');
}

/** If it goes on along its path as fast as in the last tick. */
function poseAfter({ position, facing, before, locomotion, stage }: Body, seconds: number): Pose {
  let left = (distance(before.position, position) / stage.dt) * seconds;
  let pose = { position, facing };
  for (const next of locomotion.path) {
    if (left <= 0) break;
    const gap = distance(pose.position, next);
    pose = {
      position: between(pose.position, next, Math.min(left / gap, 1)),
      facing: direction(subtract(next, pose.position)) ?? pose.facing,
    };
    left -= gap;
  }
  return pose;
}

function nearHostiles(actor: Actor): Danger {
  const hostiles = hostilesOf(actor);
  return (point) =>
    hostiles.some(
      ({ position }) =>
        distance(position, point) < BERTH && actor.stage.terrain.isOpen(position, point),
    );
}

function inSight(actor: Actor): Danger {
  const looks = hostilesOf(actor).flatMap((body) => {
    const own = body instanceof Actor && body.perceiver.sight;
    if (!own) return [];
    const sight = new Sight({
      range: own.range + SIGHT_MARGIN.range,
      fov: Math.min(own.fov + SIGHT_MARGIN.fov, 360),
    });
    const touch = body.radius + actor.radius + ELBOW_ROOM;
    return SECONDS_AHEAD.map((seconds) => ({ sight, touch, pose: poseAfter(body, seconds) }));
  });
  return (point: Vector2) =>
    looks.some(
      ({ sight, touch, pose }) =>
        distance(pose.position, point) < touch ||
        sight.look(pose, point, actor.stage.terrain.isVisible) === 'seen',
    );
}

export const DANGERS = { hostiles: nearHostiles, sight: inSight };
