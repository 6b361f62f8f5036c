import type { Bindings, Effects } from '../../runtime/design-time/sandbox/format/bindings.js';
import { BEHAVIOUR_WORDING } from './behaviours.js';
import { FACT_WORDING } from './facts.js';
import { custom, keyChanges, keyValues, kindsOf, mapOf, type Fields } from './field.js';
import { refersTo } from './names.js';

export const EFFECT_FIELDS: Fields<Effects> = {
  effects: custom(
    'On success, add',
    "Added to number keys when the action succeeds, within each key's lowest and highest.",
    keyChanges,
  ),
  effectsPerSecond: custom(
    'Each second, add',
    'Added for each second that it runs; when it uses a place, once it is there.',
    keyChanges,
  ),
  sets: custom('On success, set', 'Written to keys when the action succeeds.', keyValues()),
};

const factSchema = kindsOf('fact', FACT_WORDING).meta({ id: 'fact' });

export const BINDINGS_FIELDS: Fields<Bindings> = {
  keys: custom(
    'Keys',
    'The sandbox fact that each key follows.',
    mapOf(factSchema, refersTo('blackboard')),
  ),
  actions: custom(
    'Actions',
    'What the sandbox does for each action.',
    mapOf(
      kindsOf('behaviour', BEHAVIOUR_WORDING, (tag, own) => ({ ...tag, ...own, ...EFFECT_FIELDS })),
      refersTo('actions'),
    ),
  ),
  conditions: custom(
    'Game conditions',
    'The yes-or-no fact that answers each.',
    mapOf(factSchema, refersTo('conditions')),
  ),
};
