/** What led to a moment of a game, as a check holds it. */
import { z } from 'zod';
import { wholeFrom } from '../../runtime/brain/format/reader.js';
import type { MomentStep } from '../../runtime/design-time/checks/definition.js';
import { custom, keyValues, mapOf, number, type Fields } from './field.js';
import { refersTo } from './names.js';

const outcome = z.strictObject({
  result: z.enum(['success', 'failure']).optional(),
  values: keyValues().optional(),
});
const place = z.strictObject({
  name: refersTo('claims'),
  record: z.union([z.string(), z.number()]).optional(),
  count: z.int().min(1).max(10_000).optional(),
});

export const MOMENT_STEP_FIELDS: Fields<MomentStep> = {
  ticks: number('Ticks', 'How often it repeats.', { default: 1, rule: wholeFrom(1) }),
  values: custom('Values', 'The keys that the game sets. A true event is sent.', keyValues()),
  actions: custom(
    'Actions',
    'By action, its `result` if it finishes, and the `values` that it sets.',
    mapOf(outcome, refersTo('actions')),
  ),
  answers: custom(
    'Answers',
    'What game conditions answer from now on. At first that is false.',
    mapOf(z.boolean(), refersTo('conditions')),
  ),
  places: custom(
    'Places',
    'Those that others hold from now on, each a `name`, any `record` and a `count`.',
    z.array(place),
  ),
};
