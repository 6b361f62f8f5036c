/** Behaviours that take or give health, after a wind-up. */
import {
  angleOf,
  atAngle,
  distance,
  subtract,
  toRadians,
  type Vector2,
} from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { positionOf, type KnownBody } from '../bodies/awareness.js';
import type { Body } from '../bodies/body.js';
import type { BehaviourFields } from '../format/bindings.js';
import { chosenIn, targetHostile, windUp, type Behaviour } from './behaviour.js';
import { comeWithin } from './keep-distance.js';
import { approach } from './pursue.js';

/** How many times its range a shot flies, so that a step back does not put the target out of reach. */
const CARRY = 1.5;
/** The share of its range at which it stands, where it cannot walk up to its target. */
const WELL_WITHIN = 0.9;

/** Two who stand against each other can always reach each other. */
function armOf(actor: Actor, body: Body, reach: number): number {
  return Math.max(reach, (actor.radius + body.radius) * 1.1);
}

function isFound({ awareness: { memory } }: Actor, body: Body): boolean {
  return memory.isActive(body, 'sight') || memory.isActive(body, 'touch');
}

/**
 * Closes in, swings for a time, and succeeds as the blow lands. Fails if nobody is there. It follows
 * one who leaves its reach, unless it is committed: then it swings where it stands, and may miss.
 */
export const strike: Behaviour<BehaviourFields['strike']> = {
  defaults: { target: '', reach: 1.5, damage: 10, seconds: 0.8, committed: false },
  lacks: 'it finds nobody to strike',
  tick(actor, { target, reach, damage, seconds, committed }, progress) {
    const quarry = targetHostile(target, actor);
    if (!quarry) return 'failure';
    const { body } = quarry;
    const arm = armOf(actor, body, reach);
    const isInReach = actor.stage.canStrike(actor, body, arm);
    const isSwinging = committed && progress.spent !== undefined;
    if (!isSwinging && !(isInReach && isFound(actor, body)))
      return approach(actor, quarry, 1) === 'walking' ? 'running' : 'failure';
    actor.face(isFound(actor, body) ? body.position : quarry.position);
    const shown = { kind: 'strike', reach: committed ? arm : undefined } as const;
    if (!windUp(shown, seconds, actor, progress)) return 'running';
    if (isInReach) actor.stage.strike(actor, body, damage);
    else actor.stage.miss(actor, arm);
    return 'success';
  },
};

/** Where a shot would meet them, if they went on as last seen. */
function meetingPoint(actor: Actor, { body, position, isSeen }: KnownBody, speed: number): Vector2 {
  const { awareness, stage } = actor;
  if (!isSeen || speed === 0) return position;
  const after = (point: Vector2): Vector2 => {
    const time = stage.time + distance(actor.position, point) / speed;
    return positionOf({ position: awareness.memory.predict(body, time) ?? position });
  };
  return after(after(after(position)));
}

/** Closes in until it has a clear shot, stands and aims, and succeeds as it fires. */
export const shoot: Behaviour<BehaviourFields['shoot']> = {
  defaults: {
    target: '',
    range: 10,
    damage: 10,
    seconds: 0.8,
    speed: 12,
    spread: 0,
    predict: false,
  },
  lacks: 'it finds nobody to shoot',
  tick(actor, { target, range, damage, seconds, speed, spread, predict }, progress) {
    const quarry = targetHostile(target, actor);
    if (!quarry) return 'failure';
    const { position, stage } = actor;
    const arm = armOf(actor, quarry.body, range);
    if (progress.spent === undefined) {
      if (distance(position, quarry.position) > arm) {
        const walk = comeWithin(actor, quarry.position, WELL_WITHIN * arm, 1, progress);
        return walk === 'walking' ? 'running' : 'failure';
      }
      const isSensed = isFound(actor, quarry.body);
      if (!isSensed || !stage.shots.hasWay(position, quarry.position)) {
        if (approach(actor, quarry, 1) === 'walking') return 'running';
        if (isSensed) progress.whyFailed = 'a wall would stop the shot';
        return 'failure';
      }
    }
    const aim = predict ? meetingPoint(actor, quarry, speed) : quarry.position;
    const isFacing = actor.face(quarry.position);
    if (!windUp({ kind: 'shoot', towards: aim }, seconds, actor, progress) || !isFacing)
      return 'running';
    const angle = angleOf(subtract(aim, position)) + toRadians(spread) * (actor.nextRandom() - 0.5);
    stage.shots.fire(actor, { heading: atAngle(angle), speed, damage, left: CARRY * arm });
    return 'success';
  },
};

/** Heals itself, or goes to its target. Health comes back only at the end, so an interrupted heal gives nothing. */
export const heal: Behaviour<BehaviourFields['heal']> = {
  defaults: { target: '', amount: 50, seconds: 1.5, range: 2 },
  lacks: 'it finds nobody to heal',
  tick(actor, { target, amount, seconds, range }, progress) {
    const { stage, position, awareness } = actor;
    const chosen = chosenIn(target, actor);
    const body = target === '' ? actor : stage.bodies.find(({ id }) => id === chosen?.id);
    if (!body || body.isDown || stage.attitude(actor, body) === 'hostile') return 'failure';
    if (body !== actor) {
      if (!isFound(actor, body) || distance(position, body.position) > armOf(actor, body, range)) {
        // A shared list may hold a friend whom only a teammate has sensed.
        const known = awareness.memory.lastKnown(body);
        const place = known ? positionOf(known) : chosen?.position;
        const walk = place && actor.locomotion.walkTo(place, 1);
        progress.isOnItsWay = true;
        if (walk === 'walking') return 'running';
        // They have gone, and would else be chosen again and again.
        if (walk === 'arrived' && !isFound(actor, body)) awareness.memory.forget(body);
        return 'failure';
      }
      actor.face(body.position);
    }
    const towards = body === actor ? undefined : body.position;
    if (!windUp({ kind: 'heal', towards }, seconds, actor, progress)) return 'running';
    body.setHealth(body.health + amount);
    return 'success';
  },
};
