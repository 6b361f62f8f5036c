import { z } from 'zod';
import type {
  ActionBinding,
  Bindings,
  Effects,
  KeyBinding,
} from '../../runtime/design-time/sandbox/format/bindings.js';
import { BEHAVIOUR_WORDING } from './behaviours.js';
import { FACT_WORDING, type Bindable } from './facts.js';
import {
  custom,
  keyChanges,
  keyValues,
  kindsOf,
  mapOf,
  number,
  objectOf,
  type Described,
  type Fields,
} from './field.js';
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

export type Binding = KeyBinding | ActionBinding;

export function wordingOf(binding: Binding): Bindable<object> {
  return 'fact' in binding ? FACT_WORDING[binding.fact] : BEHAVIOUR_WORDING[binding.behaviour];
}

/** The numbers that any of these kinds has, since a variant does not say which kind it changes. */
function numbersOf(kinds: Record<string, Described<object>>): Fields {
  const all = Object.values(kinds).flatMap(({ fields }) => Object.entries(fields as Fields));
  return Object.fromEntries(
    all.flatMap(([name, field]) =>
      field.kind === 'number'
        ? [[name, number(name, "In place of the binding's.", { rule: field.rule })]]
        : [],
    ),
  );
}

const factNumbers = objectOf(numbersOf(FACT_WORDING));

const actionNumbers = objectOf({
  ...numbersOf(BEHAVIOUR_WORDING),
  ...EFFECT_FIELDS,
  sets: {
    ...EFFECT_FIELDS.sets,
    schema: mapOf(z.union([z.number(), z.array(z.number())]), refersTo('blackboard')),
  },
});

/** What a variant changes in the bindings. */
export const bindingOverridesSchema = objectOf({
  keys: { ...BINDINGS_FIELDS.keys, schema: mapOf(factNumbers, refersTo('blackboard')) },
  actions: { ...BINDINGS_FIELDS.actions, schema: mapOf(actionNumbers, refersTo('actions')) },
  conditions: { ...BINDINGS_FIELDS.conditions, schema: mapOf(factNumbers, refersTo('conditions')) },
});
