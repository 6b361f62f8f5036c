/** Behaviours that know the whole scene, as someone at the screen does. */
import { between, distance, type Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { BehaviourFields } from '../format/bindings.js';
import { detour, type Danger } from '../ground/detour.js';
import { Floor } from '../ground/floor.js';
import { WALK_STATUS, type Behaviour, type BehaviourProgress } from './behaviour.js';
import { DANGERS, hostilesOf } from './dangers.js';
import { walkOrJump } from './jump.js';

const PLAN_SECONDS = 0.3;
/** How far along the direct way it plans. */
const HORIZON = 30;
const LONGEST_LEG = 6;

/** Points along a way, at most half a unit apart, as far as the horizon. */
function pointsAlong(way: Vector2[]): Vector2[] {
  const points = [way[0]!];
  for (let [index, gone] = [1, 0]; index < way.length && gone < HORIZON; index++) {
    const [from, to] = [way[index - 1]!, way[index]!];
    const gap = distance(from, to);
    const count = Math.ceil(2 * gap);
    for (let step = 1; step <= count && gone < HORIZON; step++, gone += gap / count)
      points.push(between(from, to, step / count));
  }
  return points;
}

/** Where to walk next, and whether that leads into danger. */
function nextLeg(
  actor: Actor,
  floor: Floor,
  goal: Vector2,
  danger: Danger,
): { to: Vector2; isDangerous: boolean } {
  const { position, stage } = actor;
  const direct = pointsAlong([
    position,
    ...(stage.navigationFor(actor).path(position, goal) ?? []),
  ]);
  if (direct.length < 2 || !direct.some(danger)) return { to: goal, isDangerous: false };
  const way = detour(floor, direct, danger)?.filter((point) => distance(point, position) > 0.75);
  if (!way?.length) return { to: goal, isDangerous: direct.slice(0, 3).some(danger) };
  const safe = way
    .slice(0, LONGEST_LEG)
    .reverse()
    .find((to) => floor.isWalkable(position, to) && !pointsAlong([position, to]).some(danger));
  return { to: safe ?? way[0]!, isDangerous: !safe };
}

/** Waits at the edge of danger, for the time that it is given, and then goes through. */
function planLeg(
  actor: Actor,
  leg: ReturnType<typeof nextLeg>,
  isInDanger: boolean,
  patience: number,
  progress: BehaviourProgress,
): void {
  const isHeldUp = leg.isDangerous && !isInDanger;
  if (isHeldUp) progress.spent = (progress.spent ?? 0) + PLAN_SECONDS;
  else if (isInDanger) progress.spent = 0;
  progress.goal = isHeldUp && progress.spent! <= patience ? undefined : leg.to;
  progress.plannedAt = actor.stage.time;
}

/** Succeeds at the goal of the scene's player. */
export const goToGoal: Behaviour<BehaviourFields['goToGoal']> = {
  defaults: { pace: 1, avoids: 'nothing', patience: 10 },
  lacks: 'the player has no goal',
  tick(actor, { pace, avoids, patience }, progress) {
    const { stage, ground, locomotion, position } = actor;
    const goal = stage.scene.player?.goal;
    if (!goal) return 'failure';
    if (avoids === 'nothing' || !(ground instanceof Floor))
      return WALK_STATUS[walkOrJump(actor, goal, pace)];
    if (stage.time >= (progress.plannedAt ?? -Infinity) + PLAN_SECONDS - 1e-6) {
      const danger = DANGERS[avoids](actor);
      const leg = nextLeg(actor, ground, goal, danger);
      planLeg(actor, leg, danger(position), avoids === 'sight' ? patience : 0, progress);
    }
    const walk = progress.goal && locomotion.walkTo(progress.goal, pace);
    return walk && progress.goal === goal ? WALK_STATUS[walk] : 'running';
  },
};

/** Succeeds within reach of the nearest hostile to whom there is a way. */
export const seek: Behaviour<BehaviourFields['seek']> = {
  defaults: { pace: 1, reach: 1.5, onlySeen: false },
  lacks: 'no hostile is left',
  tick(actor, { pace, reach, onlySeen }, progress) {
    const { stage, position, awareness } = actor;
    // It keeps to one whom it goes for, though a corner hides them or another is a little nearer.
    const bias = (id: string): number => (id === progress.quarry ? 0.5 : 1);
    const foes = hostilesOf(actor)
      .filter(
        (body) =>
          !onlySeen || body.id === progress.quarry || awareness.memory.isActive(body, 'sight'),
      )
      .map((body) => ({ body, gap: distance(position, body.position) * bias(body.id) }))
      .sort((a, b) => a.gap - b.gap);
    for (const { body } of foes) {
      progress.quarry = body.id;
      const arm = Math.max(reach, (actor.radius + body.radius) * 1.1);
      if (stage.canStrike(actor, body, arm)) return (actor.face(body.position), 'success');
      if (walkOrJump(actor, body.position, pace) !== 'noWay') return 'running';
    }
    return 'failure';
  },
};
