/** Lists for an option that is scored once per candidate. */
import type { KeyDefinition } from '../../../brain/format/definition.js';
import { distance, type Vector2 } from '../../../senses/vector.js';
import type { Actor } from '../bodies/actor.js';
import type { Fact, Facts } from './fact.js';
import { isHiddenAt } from './surroundings.js';

export interface PlaceCandidate {
  id: string;
  position: Vector2;
  distance: number;
}

const DISTANCE: KeyDefinition = { type: 'number', min: 0, max: 20 };
const SHARED_FIELDS: Record<string, KeyDefinition> = {
  position: { type: 'vector' },
  distance: DISTANCE,
};

function candidate(actor: Actor, id: string, position: Vector2): PlaceCandidate {
  return { id, position, distance: distance(actor.position, position) };
}

function people(who: 'hostiles' | 'allies'): Fact<object> {
  return {
    type: 'list',
    fields: {
      ...SHARED_FIELDS,
      seen: { type: 'boolean', default: true },
      age: { type: 'number', min: 0, max: 20 },
      health: { type: 'number', default: 1, min: 0, max: 1 },
    },
    defaults: {},
    read: (actor) =>
      actor.awareness[who].map(({ body, position, time, isSeen }) => ({
        ...candidate(actor, body.id, position),
        seen: isSeen,
        age: isSeen ? 0 : actor.stage.time - time,
        health: actor.awareness.healthOf(body),
      })),
  };
}

export const CANDIDATE_FACTS: Facts<'hostiles' | 'allies' | 'coverSpots' | 'places'> = {
  hostiles: people('hostiles'),
  allies: people('allies'),
  coverSpots: {
    type: 'list',
    fields: {
      ...SHARED_FIELDS,
      hidden: { type: 'boolean', default: true },
      threatDistance: DISTANCE,
    },
    defaults: {},
    read: (actor) =>
      (actor.stage.scene.coverSpots ?? []).map((spot, index) => ({
        ...candidate(actor, `cover ${index + 1}`, spot),
        hidden: isHiddenAt(spot, actor),
        threatDistance: actor.awareness.threat && distance(actor.awareness.threat.position, spot),
      })),
  },
  places: {
    type: 'list',
    fields: { ...SHARED_FIELDS, tag: { type: 'string' } },
    defaults: { tag: '' },
    read: (actor, settings) =>
      actor.stage
        .placesTagged(settings.tag)
        .map(({ id, position, tag }) => ({ ...candidate(actor, id, position), tag })),
  },
};
