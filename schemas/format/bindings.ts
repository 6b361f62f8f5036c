import { z } from 'zod';
import { NOT_NEGATIVE } from '../../runtime/brain/reader.js';
import { BEHAVIOURS } from '../../runtime/sandbox/behaviours/index.js';
import { FACTS } from '../../runtime/sandbox/facts.js';
import type {
  BehaviourFields,
  BehaviourName,
  Bindings,
  FactFields,
  FactName,
} from '../../runtime/sandbox/scene.js';
import {
  choice,
  custom,
  kindsOf,
  mapOf,
  number,
  type Described,
  type Field,
  type Fields,
} from './field.js';

function amount(label: string, help: string, fallback: number): Field {
  return number(label, help, { default: fallback, rule: NOT_NEGATIVE });
}

function pace(behaviour: { defaults: { pace: number } }): Field {
  return amount('Pace', "Multiplies the NPC's speed.", behaviour.defaults.pace);
}

export const FACT_WORDING: { [F in FactName]: Described<FactFields[F]> } = {
  health: { title: 'Health', help: "The NPC's health in points.", fields: {} },
  healthFraction: {
    title: 'Health, 0 to 1',
    help: "The NPC's health as a fraction of full.",
    fields: {},
  },
  seesHostile: { title: 'Sees the player', help: 'The player is in sight now.', fields: {} },
  sawHostile: {
    title: 'Saw the player',
    help: 'The player is in sight, or was a short time ago.',
    fields: {
      seconds: amount(
        'Within',
        'Seconds for which it remembers.',
        FACTS.sawHostile.defaults.seconds,
      ),
    },
  },
  ticksSeen: {
    title: 'Ticks in sight',
    help: 'For how many ticks in a row it has seen the player.',
    fields: {},
  },
  distance: {
    title: 'Distance to player',
    help: "To where it last saw the player; until then, the key's starting value.",
    fields: {},
  },
  lastKnownPosition: { title: 'Last seen at', help: 'Where it last saw the player.', fields: {} },
  position: { title: 'Own position', help: 'Where the NPC stands.', fields: {} },
  wasHit: { title: 'Was hit', help: 'The player struck it this tick.', fields: {} },
  inCover: { title: 'In cover', help: 'It stands on a cover spot.', fields: {} },
};

const { standIn, patrol, chase, search, flee, strike, takeCover, heal } = BEHAVIOURS;

export const BEHAVIOUR_WORDING: { [B in BehaviourName]: Described<BehaviourFields[B]> } = {
  standIn: {
    title: 'Stand-in',
    help: 'Stands still for a time, then gives a set result.',
    fields: {
      seconds: amount('Seconds', 'How long it runs.', standIn.defaults.seconds),
      result: choice('Result', 'How it ends.', { success: 'Success', failure: 'Failure' }),
    },
  },
  idle: { title: 'Idle', help: 'Stands still until it is interrupted.', fields: {} },
  patrol: {
    title: 'Patrol',
    help: "Walks the NPC's route until it is interrupted.",
    fields: { pace: pace(patrol) },
  },
  chase: {
    title: 'Chase',
    help: 'Runs to the player, or to where it last saw the player.',
    fields: { pace: pace(chase) },
  },
  search: {
    title: 'Search',
    help: 'Goes to where it last saw the player, and looks round.',
    fields: {
      pace: pace(search),
      seconds: amount('Seconds', 'How long it looks round.', search.defaults.seconds),
    },
  },
  flee: {
    title: 'Flee',
    help: 'Keeps away from where it last saw the player, until it is interrupted.',
    fields: {
      pace: pace(flee),
      distance: amount('Safe at', 'The distance at which it stops.', flee.defaults.distance),
    },
  },
  strike: {
    title: 'Strike',
    help: 'Closes in on the player and lands one blow.',
    fields: {
      reach: amount('Reach', 'How near it must be.', strike.defaults.reach),
      damage: amount('Damage', 'The health that the blow takes.', strike.defaults.damage),
      seconds: amount('Seconds', 'How long the swing takes.', strike.defaults.seconds),
    },
  },
  takeCover: {
    title: 'Take cover',
    help: 'Goes to the nearest cover spot, preferring one that hides it.',
    fields: { pace: pace(takeCover) },
  },
  heal: {
    title: 'Heal',
    help: 'Stands still for a time, then regains health.',
    fields: {
      amount: amount('Amount', 'The health that it regains.', heal.defaults.amount),
      seconds: amount('Seconds', 'How long it takes.', heal.defaults.seconds),
    },
  },
};

export const EFFECTS_FIELD = custom(
  'Effects',
  'Added to number keys when the action succeeds.',
  mapOf(z.number()),
);

export const BINDINGS_FIELDS: Fields<Bindings> = {
  keys: custom(
    'Keys',
    'The sandbox fact that each key follows.',
    mapOf(kindsOf('fact', FACT_WORDING)),
  ),
  actions: custom(
    'Actions',
    'What the sandbox does for each action.',
    mapOf(
      kindsOf('behaviour', BEHAVIOUR_WORDING, (tag, own) => ({
        ...tag,
        ...own,
        effects: EFFECTS_FIELD,
      })),
    ),
  ),
};
