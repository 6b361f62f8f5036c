/** Behaviours that go to a place. */
import type { Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { nearestPlace } from '../facts/surroundings.js';
import type { BehaviourFields } from '../format/bindings.js';
import type { KeySetting } from '../format/settings.js';
import { placeChosenIn, spend, valueIn, WALK_STATUS, type Behaviour } from './behaviour.js';

function destination(actor: Actor, target: KeySetting, tag: string): Vector2 | undefined {
  return target === '' ? nearestPlace(actor, tag)?.position : placeChosenIn(target, actor);
}

/** Succeeds on arriving. If what it went for vanishes on the way, as a pickup does, it goes on to where that was. */
export const goTo: Behaviour<BehaviourFields['goTo']> = {
  defaults: { pace: 1, target: '', tag: '', position: '' },
  lacks: 'it has no such place to go to',
  tick(actor, { pace, target, tag, position }, progress) {
    const held = valueIn(position, actor) as Vector2 | undefined;
    if (position !== '') progress.goal = held && [held[0], held[1]];
    else if (target !== '' || !progress.goal)
      progress.goal = destination(actor, target, tag) ?? progress.goal;
    return progress.goal ? WALK_STATUS[actor.locomotion.walkTo(progress.goal, pace)] : 'failure';
  },
};

/** Goes to a place, stays for a time, and succeeds. */
export const use: Behaviour<BehaviourFields['use']> = {
  defaults: { pace: 1, target: '', tag: '', seconds: 3 },
  lacks: 'it has no such place to go to',
  tick(actor, { pace, target, tag, seconds }, progress) {
    progress.goal ??= destination(actor, target, tag);
    const walk = progress.goal ? actor.locomotion.walkTo(progress.goal, pace) : 'noWay';
    progress.isOnItsWay = walk !== 'arrived';
    if (walk !== 'arrived') return WALK_STATUS[walk];
    return spend(seconds, actor, progress) ? 'success' : 'running';
  },
};
