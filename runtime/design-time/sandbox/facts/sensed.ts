/** What an NPC knows of others. */
import { distance } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import { positionOf, type SenseEvent } from '../bodies/awareness.js';
import { plain, type Fact } from './fact.js';

/** True for some seconds after a time. */
function recent(
  seconds: number,
  timeOf: (actor: Actor) => number | undefined,
  moment?: Fact<object>['moment'],
): Fact<{ seconds?: number }> {
  return {
    type: 'boolean',
    defaults: { seconds },
    moment,
    // Before the first tick it has not sensed anything yet.
    read: (actor, settings) =>
      actor.stage.tick > 0
        ? actor.stage.time - (timeOf(actor) ?? -Infinity) <= settings.seconds + 1e-6
        : undefined,
  };
}

function momentOf(
  kind: SenseEvent['kind'],
  counts: (actor: Actor, event: SenseEvent) => boolean = () => true,
): Fact<object>['moment'] {
  return (actor) =>
    actor.awareness.events.find((event) => event.kind === kind && counts(actor, event));
}

export const SENSED_FACTS = {
  seesHostile: plain('boolean', ({ awareness }) => awareness.threat?.isSeen === true),
  sawHostile: recent(5, ({ awareness, stage }) =>
    awareness.threat?.isSeen ? stage.time : awareness.newest('sight', 'hostile')?.time,
  ),
  knowsHostile: plain('boolean', ({ awareness }) => awareness.threat !== undefined),
  hostilesSeen: plain(
    'number',
    ({ awareness }) => awareness.hostiles.filter(({ isSeen }) => isSeen).length,
  ),
  ticksSeen: plain('number', ({ awareness }) => awareness.ticksSeen),
  distance: plain(
    'number',
    ({ awareness: { threat }, position }) => threat && distance(position, threat.position),
  ),
  lastKnownPosition: plain('vector', ({ awareness }) => awareness.threat?.position),
  predictedPosition: plain(
    'vector',
    ({ awareness: { threat, memory }, stage }) =>
      threat && (memory.predict(threat.body, stage.time) ?? threat.position),
  ),
  heard: recent(
    3,
    ({ awareness }) => awareness.newest('hearing', 'anyone')?.time,
    momentOf('heard'),
  ),
  heardPosition: plain('vector', ({ awareness }) => {
    const noise = awareness.newest('hearing', 'anyone');
    return noise && positionOf(noise);
  }),
  wasHit: recent(
    0,
    ({ awareness, perceiver }) => (perceiver.feels ? awareness.lastTimes.hit : undefined),
    momentOf('hit', ({ perceiver }) => perceiver.feels),
  ),
  touchesHostile: plain('boolean', ({ awareness: { hostiles, memory } }) =>
    hostiles.some(({ body }) => memory.isActive(body, 'touch')),
  ),
  wasTold: recent(
    3,
    ({ awareness }) => awareness.newest('sharing', 'hostile', ({ told }) => told!.time)?.told!.time,
    momentOf('told', ({ awareness }, { who }) =>
      awareness.hostiles.some(({ body }) => body.id === who),
    ),
  ),
  noticedHostile: recent(0, ({ awareness }) => awareness.lastTimes.noticed, momentOf('noticed')),
  lostHostile: recent(0, ({ awareness }) => awareness.lastTimes.lost, momentOf('lost')),
};
