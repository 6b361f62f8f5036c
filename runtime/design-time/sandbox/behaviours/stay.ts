/** Behaviours that keep the NPC where it is. */
import type { BehaviourFields } from '../format/bindings.js';
import { spend, windUp, type Behaviour } from './behaviour.js';

/** Plays any action that has no binding, so that every tree runs at once. */
export const standIn: Behaviour<BehaviourFields['standIn']> = {
  defaults: { seconds: 1, result: 'success' },
  tick: (actor, { seconds, result }, progress) =>
    windUp({ kind: 'wait' }, seconds, actor, progress) ? result : 'running',
};

export const idle: Behaviour<BehaviourFields['idle']> = { defaults: {}, tick: () => 'running' };

/** Tells the allies in range at once, and succeeds when the shout is over. */
export const shout: Behaviour<BehaviourFields['shout']> = {
  defaults: { range: 12, about: 'threat', seconds: 0.5 },
  lacks: 'it knows of no threat',
  tick(actor, { range, about, seconds }, progress) {
    if (progress.spent === undefined) {
      const { threat } = actor.awareness;
      if (about === 'threat' && !threat) return 'failure';
      actor.stage.shout(actor, range, about === 'threat' ? threat?.body : undefined);
    }
    return spend(seconds, actor, progress) ? 'success' : 'running';
  },
};

export const makeNoise: Behaviour<BehaviourFields['makeNoise']> = {
  defaults: { loudness: 1 },
  tick(actor, { loudness }) {
    actor.stage.makeNoise(actor, loudness);
    return 'success';
  },
};
