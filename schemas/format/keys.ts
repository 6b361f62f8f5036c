import { mapValues } from 'remeda';
import { z } from 'zod';
import type { CallbackDefinition, KeyDefinition } from '../../runtime/brain/format/definition.js';
import {
  choice,
  custom,
  description,
  flag,
  mapOf,
  number,
  objectOf,
  reference,
  type Fields,
} from './field.js';
import { KEY_TYPE_DESCRIPTIONS } from './key-types.js';
import { asSetting, declares, holding, refersTo } from './names.js';

export const KEY_TYPE_TITLES = mapValues(KEY_TYPE_DESCRIPTIONS, ({ title }) => title);

export const keySchema: z.ZodType = z.lazy(() => objectOf(KEY_FIELDS)).meta({ id: 'key' });

export const KEY_FIELDS: Fields<KeyDefinition> = {
  type: choice('Type', 'What the key holds.', KEY_TYPE_TITLES, { required: true }),
  default: custom(
    'Starts at',
    'Its value in a new NPC.',
    asSetting(holding('value', z.unknown())),
    { unit: 'keyValue' },
  ),
  min: number('Lowest', "The low end on charts and in checks. A game's values are not clamped.", {
    whenEmpty: '0 on charts',
  }),
  max: number('Highest', "The high end on charts and in checks. A game's values are not clamped.", {
    whenEmpty: '1 on charts',
  }),
  integer: flag('Whole numbers', 'Charts step from one whole value to the next.'),
  values: custom('One of', 'The texts that it may hold.', z.array(declares('values')), {
    whenEmpty: 'any text',
  }),
  fields: custom(
    'Fields',
    "What each of the list's records holds.",
    mapOf(keySchema, declares('fields')),
  ),
  of: reference(
    'Record of',
    'Makes it a target, whose fields formulas read as name.field.',
    'blackboard',
    {
      keyType: 'list',
      whenEmpty: 'no list',
      schema: refersTo('blackboard', { orParameter: true, isAside: true }),
    },
  ),
  shared: flag('Shared', 'The whole team has one value. An event reaches all its members.'),
  note: description,
};

export const CALLBACK_FIELDS: Fields<CallbackDefinition> = {
  note: description,
  params: custom(
    'Parameters',
    'Values that a node passes to the game.',
    mapOf(keySchema, declares('params')),
  ),
};
