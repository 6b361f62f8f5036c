import { z } from 'zod';
import type { Bindings, Effects } from '../../runtime/design-time/sandbox/format/bindings.js';
import { BEHAVIOUR_WORDING } from './behaviours.js';
import { FACT_WORDING } from './facts.js';
import { custom, kindsOf, mapOf, type Fields } from './field.js';

export const EFFECT_FIELDS: Fields<Effects> = {
  effects: custom(
    'On success, add',
    "Added to number keys when the action succeeds, within each key's lowest and highest.",
    mapOf(z.number()),
  ),
  effectsPerSecond: custom(
    'Each second, add',
    'Added for each second that it runs; when it uses a place, once it is there.',
    mapOf(z.number()),
  ),
  sets: custom('On success, set', 'Written to keys when the action succeeds.', mapOf(z.unknown())),
};

const factSchema = kindsOf('fact', FACT_WORDING).meta({ id: 'fact' });

export const BINDINGS_FIELDS: Fields<Bindings> = {
  keys: custom('Keys', 'The sandbox fact that each key follows.', mapOf(factSchema)),
  actions: custom(
    'Actions',
    'What the sandbox does for each action.',
    mapOf(
      kindsOf('behaviour', BEHAVIOUR_WORDING, (tag, own) => ({ ...tag, ...own, ...EFFECT_FIELDS })),
    ),
  ),
  conditions: custom('Game conditions', 'The yes-or-no fact that answers each.', mapOf(factSchema)),
};
