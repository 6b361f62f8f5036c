import { mapValues, pickBy } from 'remeda';
import { z } from 'zod';
import type { KeyDefinition, ValueType } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { canFollow } from '../../runtime/design-time/sandbox/facts/index.js';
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
  formulaSchema,
  keyChanges,
  kindsOf,
  mapOf,
  number,
  objectOf,
  type Described,
  type Field,
  type Fields,
} from './field.js';
import { holding, refersTo } from './names.js';

const amounts = mapOf(z.union([z.number(), formulaSchema]), refersTo('blackboard'));

export const EFFECT_FIELDS: Fields<Effects> = {
  effects: custom(
    'On success, add',
    "Added to number keys when the action succeeds, within each key's lowest and highest.",
    amounts,
  ),
  effectsPerSecond: custom(
    'Each second, add',
    'Added for each second that it runs; when it uses a place, once it is there.',
    amounts,
  ),
  sets: custom(
    'On success, set',
    'Written to keys when the action succeeds.',
    mapOf(holding('argument', z.unknown()), refersTo('blackboard')),
  ),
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
      kindsOf('behaviour', BEHAVIOUR_WORDING, (tag, settings) => ({
        ...tag,
        ...settings,
        ...EFFECT_FIELDS,
      })),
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

/** The type of argument that can take a setting's place. */
function argumentTypeOf(field: Field): ValueType | undefined {
  if (field.kind === 'reference') return field.keyType;
  if (field.kind === 'number') return 'number';
  if (field.kind === 'flag') return 'boolean';
  return ['choice', 'tag', 'team'].includes(field.kind) ? 'string' : undefined;
}

export const FROM_ARGUMENT = 'its argument';

/** A binding's settings. One that an argument would fill has no default. */
export function settingFields(
  binding: Binding,
  params: Record<string, Pick<KeyDefinition, 'type'>> | undefined,
): Fields {
  return mapValues(wordingOf(binding).fields as Fields, (field, name) => {
    const type = own(params, name)?.type;
    return type && type === argumentTypeOf(field)
      ? { ...field, default: undefined, whenEmpty: FROM_ARGUMENT }
      : field;
  });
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

const answerNumbers = objectOf(
  numbersOf(pickBy(FACT_WORDING, (_, fact) => canFollow('boolean', fact))),
);

const actionNumbers = objectOf({
  ...numbersOf(BEHAVIOUR_WORDING),
  effects: { ...EFFECT_FIELDS.effects, schema: keyChanges },
  effectsPerSecond: { ...EFFECT_FIELDS.effectsPerSecond, schema: keyChanges },
  sets: {
    ...EFFECT_FIELDS.sets,
    schema: mapOf(z.union([z.number(), z.array(z.number())]), refersTo('blackboard')),
  },
});

/** What a variant changes in the bindings. */
export const bindingOverridesSchema = objectOf({
  keys: { ...BINDINGS_FIELDS.keys, schema: mapOf(factNumbers, refersTo('blackboard')) },
  actions: { ...BINDINGS_FIELDS.actions, schema: mapOf(actionNumbers, refersTo('actions')) },
  conditions: {
    ...BINDINGS_FIELDS.conditions,
    schema: mapOf(answerNumbers, refersTo('conditions')),
  },
});
