/** What an NPC knows of the ground that it stands on. */
import { distance, type Vector2 } from '../../../senses/vector.js';
import { Actor } from '../bodies/actor.js';
import type { Place } from '../bodies/stage.js';
import { plain, type Facts } from './fact.js';

/** In radii: how near a place counts as being at it. */
const AT_PLACE = 2;

/** With no threat known, any place will do. */
export function isHiddenAt(point: Vector2, { awareness: { threat }, stage }: Actor): boolean {
  return !threat || !stage.terrain.isVisible(threat.position, point);
}

export function nearestPlace({ stage, position }: Actor, tag: string): Place | undefined {
  return stage
    .placesTagged(tag)
    .sort((a, b) => distance(position, a.position) - distance(position, b.position))[0];
}

/** In side view a place may lie anywhere along the body's height. */
function isWithin({ position, size }: Actor, point: Vector2, reach: number): boolean {
  if (!size) return distance(position, point) <= reach;
  return Math.abs(position[0] - point[0]) <= reach && Math.abs(position[1] - point[1]) <= size[1];
}

export const SURROUNDING_FACTS: Facts<
  'isSeen' | 'inCover' | 'ledgeAhead' | 'wallAhead' | 'distanceToPlace' | 'atPlace'
> = {
  isSeen: plain('boolean', (actor) =>
    actor.stage.bodies.some(
      (body) =>
        body instanceof Actor &&
        !body.isDown &&
        body.awareness.hostiles.some((known) => known.body === actor && known.isSeen),
    ),
  ),
  inCover: plain('boolean', (actor) => {
    const { stage, hideout, radius, position } = actor;
    const spots = [...(stage.scene.coverSpots ?? []), ...(hideout ? [hideout] : [])];
    return spots.some((spot) => isWithin(actor, spot, radius / 2)) && isHiddenAt(position, actor);
  }),
  ledgeAhead: plain('boolean', (actor) => actor.probe().footing === 'ledge'),
  wallAhead: plain('boolean', (actor) => actor.probe().footing === 'wall'),
  distanceToPlace: {
    type: 'number',
    defaults: { tag: '' },
    read(actor, { tag }) {
      const place = nearestPlace(actor, tag);
      return place && distance(actor.position, place.position);
    },
  },
  atPlace: {
    type: 'boolean',
    defaults: { tag: '' },
    read: (actor, { tag }) =>
      actor.stage
        .placesTagged(tag)
        .some(({ position }) => isWithin(actor, position, AT_PLACE * actor.radius)),
  },
};
