import { z } from 'zod';
import type {
  ConsiderationDefinition,
  DecisionDefinition,
  OptionDefinition,
} from '../../runtime/brain/format/definition.js';
import { FRACTION, NOT_NEGATIVE } from '../../runtime/brain/format/reader.js';
import { curveOrUseSchema } from './curves.js';
import {
  choice,
  custom,
  expression,
  flag,
  idField,
  mapOf,
  note,
  number,
  objectOf,
  pair,
  reference,
  text,
  type Fields,
} from './field.js';
import { keySchema } from './keys.js';
import { declares } from './names.js';

export const CONSIDERATION_FIELDS: Fields<ConsiderationDefinition> = {
  id: idField('considerations'),
  input: expression('Input', 'The key or formula that the curve reads.'),
  range: pair('Range', "The inputs at the curve's two ends.", {
    whenEmpty: "the key's range",
    unit: 'curveRange',
  }),
  curve: custom('Curve', 'Turns the input into a value from 0 to 1.', curveOrUseSchema, {
    whenEmpty: 'linear',
  }),
};

export const OPTION_FIELDS: Fields<OptionDefinition> = {
  id: custom('Name', 'What the game and the tree call this option.', declares('options'), {
    required: true,
  }),
  label: text('On the chart', 'What the chart calls this option, if not its name.'),
  note,
  when: expression('Only when', 'It scores 0 while this is false.', { whenEmpty: 'always' }),
  weight: number('Weight', 'Multiplies the score.', {
    default: 1,
    rule: NOT_NEGATIVE,
    unit: 'factor',
  }),
  combine: choice('Combine', "How its curves' values become one score.", {
    product: 'Multiply',
    min: 'Lowest',
    max: 'Highest',
    mean: 'Average',
    sum: 'Add up',
  }),
  compensate: flag(
    'Compensate',
    'Lifts each value, so that many curves do not drag the score down.',
  ),
  rank: number('Rank', 'A higher rank that scores at all beats every lower one.', { default: 0 }),
  cooldown: number('Cooldown', 'Seconds for which it scores 0 after it finishes or is dropped.', {
    default: 0,
    rule: NOT_NEGATIVE,
  }),
  minDuration: number(
    'Keep for',
    'Seconds for which it is kept once chosen, while it still scores.',
    {
      whenEmpty: 'as the decision',
      rule: NOT_NEGATIVE,
    },
  ),
  commit: flag('Commit', 'Once its node runs, only a higher rank can interrupt it.'),
  each: reference(
    'For each of',
    'Scores every record of this list, which formulas read as it.field.',
    'blackboard',
    {
      keyType: 'list',
      whenEmpty: 'no list',
    },
  ),
  into: reference('Best goes to', 'The key that receives the best record.', 'blackboard', {
    keyType: 'ref',
    whenEmpty: 'no key',
  }),
  considerations: custom(
    'Curves',
    'What makes it score high or low.',
    z.array(objectOf(CONSIDERATION_FIELDS)),
  ),
};

export const DECISION_FIELDS: Fields<DecisionDefinition> = {
  note,
  params: custom(
    'Parameters',
    'Values that its formulas read, and that each utility node can bind.',
    mapOf(keySchema, declares('params')),
  ),
  pick: choice('Pick', 'Take the best, or draw among the nearly best in proportion to score.', {
    highest: 'Highest score',
    weighted: 'Weighted draw',
  }),
  within: number(
    'Draw within',
    'How far below the best, as a fraction of it, an option joins the draw.',
    {
      default: 0.1,
      rule: FRACTION,
      unit: 'factor',
    },
  ),
  minScore: number('Must beat', 'Only scores above this count.', { default: 0, unit: 'score' }),
  inertia: number('Inertia', "Added to the current option's score, so that it does not flicker.", {
    unit: 'score',
    default: 0,
    rule: NOT_NEGATIVE,
  }),
  minDuration: number(
    'Keep for',
    'Seconds for which an option is kept once chosen, while it still scores.',
    {
      default: 0,
      rule: NOT_NEGATIVE,
    },
  ),
  onFailure: choice('If one fails', "What happens when the chosen option's node fails.", {
    next: 'Try the next best',
    fail: 'Fail too',
  }),
  retryAfter: number('Retry after', 'Seconds for which an option that failed sits out.', {
    default: 1,
    rule: NOT_NEGATIVE,
  }),
  options: custom('Options', 'A tie goes to the earlier one.', z.array(objectOf(OPTION_FIELDS))),
};
