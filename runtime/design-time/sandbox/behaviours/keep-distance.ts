import { distanceToShape } from '../../../senses/shapes.js';
import {
  add,
  angleOf,
  atAngle,
  distance,
  scale,
  subtract,
  type Vector2,
} from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { WalkStatus } from '../bodies/locomotion.js';
import type { BehaviourFields } from '../format/bindings.js';
import { placeChosenIn, type Behaviour, type BehaviourProgress } from './behaviour.js';
import { ranked, walkingDistance } from './escape.js';

const DIRECTIONS = 24;
const MOST_TRIED = 6;
/** Where there is no room for the whole distance, these shares of it will do. */
const SHARES = [1, 0.75, 0.5];
const THERE = 1e-6;

/**
 * The nearest place that far from the other, in any direction. So a wall at its back sends it
 * sideways, and out of a corner.
 */
function placeAt(actor: Actor, other: Vector2, wanted: number, old?: Vector2): Vector2 | undefined {
  const { position, ground, stage, radius } = actor;
  if (stage.isSideView)
    return [other[0] + (position[0] < other[0] ? -wanted : wanted), position[1]];
  const gap = distance(position, other);
  const away = angleOf(subtract(position, other));
  // It would rather not pass the other, lose sight of them, or change its mind.
  const drawbacks = (place: Vector2): number =>
    2 * (gap - distanceToShape({ shape: 'segment', from: position, to: place }, other)) +
    (stage.terrain.isVisible(place, other) ? 0 : wanted) +
    (old ? distance(old, place) / 2 : 0);
  for (const far of SHARES.map((share) => share * wanted)) {
    if (far < wanted && far < gap + radius) break;
    const ring = Array.from({ length: DIRECTIONS }, (_, index) =>
      add(other, scale(atAngle(away + (2 * Math.PI * index) / DIRECTIONS), far)),
    ).filter((place) => ground.fits(place));
    const near = ranked(ring, (place) => distance(position, place) + drawbacks(place));
    const [best] = ranked(
      near.slice(0, MOST_TRIED),
      (place) => walkingDistance(actor, place) + drawbacks(place),
    );
    if (best) return best;
  }
  return undefined;
}

/** Returns whether it could. It walks backwards, so as to keep the other in sight. */
function backAway(
  actor: Actor,
  other: Vector2,
  wanted: number,
  pace: number,
  progress: BehaviourProgress,
): boolean {
  if (!progress.goal || distance(progress.threat!, other) > actor.radius)
    [progress.goal, progress.threat] = [placeAt(actor, other, wanted, progress.goal), other];
  const { facing } = actor;
  const walk = progress.goal && actor.locomotion.walkTo(progress.goal, pace);
  actor.facing = facing;
  if (walk === 'arrived') progress.moves = progress.goal = progress.threat = undefined;
  return walk === 'walking' || walk === 'arrived';
}

/** Walks towards the other, or where no way leads to them, as over a moat, to a place that far from them. */
export function comeWithin(
  actor: Actor,
  other: Vector2,
  wanted: number,
  pace: number,
  progress: BehaviourProgress,
): WalkStatus {
  const { locomotion, stage } = actor;
  if (!progress.threat || distance(progress.threat, other) > actor.radius) {
    const old = progress.goal;
    progress.goal = progress.threat = undefined;
    const walk = locomotion.walkTo(other, pace);
    if (walk !== 'noWay' || stage.isSideView) return walk;
    [progress.goal, progress.threat] = [placeAt(actor, other, wanted, old), other];
  }
  return progress.goal ? locomotion.walkTo(progress.goal, pace) : 'noWay';
}

/** Sets out only when it is off by more than the tolerance, and then goes all the way. Fails when cornered. */
export const keepDistance: Behaviour<BehaviourFields['keepDistance']> = {
  defaults: { target: '', distance: 6, tolerance: 1, pace: 1, finishes: false },
  lacks: 'it knows of nobody to keep its distance from',
  tick(actor, { target, distance: wanted, tolerance, pace, finishes }, progress) {
    const other = placeChosenIn(target, actor);
    if (!other) return 'failure';
    const { position, stage } = actor;
    const gap = stage.isSideView ? Math.abs(other[0] - position[0]) : distance(position, other);
    const off = gap - wanted;
    if (progress.moves === 'away' ? off >= -THERE : off <= THERE)
      progress.moves = progress.goal = progress.threat = undefined;
    if (Math.abs(off) > tolerance + THERE) progress.moves = off < 0 ? 'away' : 'nearer';
    if (progress.moves === 'nearer') {
      // No further than it needs to, or a small tolerance would send it back.
      const most = Math.min(pace, off / (actor.speed * stage.dt));
      const walk = comeWithin(actor, other, wanted, most, progress);
      if (walk !== 'walking') actor.face(other);
      return finishes && walk === 'noWay' ? 'failure' : 'running';
    }
    const isRetreating = progress.moves === 'away';
    if (isRetreating && !backAway(actor, other, wanted, pace, progress)) {
      progress.whyFailed = 'it is cornered';
      actor.face(other);
      return 'failure';
    }
    actor.face(other);
    return finishes && !isRetreating ? 'success' : 'running';
  },
};
