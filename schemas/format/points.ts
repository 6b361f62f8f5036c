import { z } from 'zod';
import { NOT_NEGATIVE } from '../../runtime/brain/format/reader.js';
import {
  MOST_POINTS_ON_A_RING,
  MOST_RINGS,
  POINT_FACTS,
} from '../../runtime/design-time/sandbox/facts/points.js';
import type { FactFields } from '../../runtime/design-time/sandbox/format/bindings.js';
import { choice, number, numberSchema, type Described } from './field.js';

const { radii, count } = POINT_FACTS.pointsAround.defaults;

export const POINTS_AROUND: Described<FactFields['pointsAround']> & { words: string } = {
  title: 'Points to stand on',
  help: 'Points on rings, where it can walk. Each has position, distance, pathLength, threatDistance, hidden (from the threat) and allyDistance.',
  words: 'points positions stand ground vantage ring',
  fields: {
    around: choice(
      'Around',
      'Who is in the middle. With no threat known, there are no points round it.',
      {
        self: 'Itself',
        threat: 'The threat',
      },
    ),
    radii: {
      kind: 'numbers',
      label: 'Radii',
      help: `How far each ring is from the middle, for up to ${MOST_RINGS} rings. 0 is the middle itself.`,
      whenEmpty: radii.join(', '),
      schema: z
        .array(numberSchema(NOT_NEGATIVE))
        .min(1, 'must have at least one radius')
        .max(MOST_RINGS, `must have at most ${MOST_RINGS} radii`),
    },
    count: number(
      'Points on a ring',
      'In side view, a ring has one to the left and one to the right.',
      {
        default: count,
        rule: {
          expected: `a whole number from 1 to ${MOST_POINTS_ON_A_RING}`,
          accepts: (n) => Number.isInteger(n) && n >= 1 && n <= MOST_POINTS_ON_A_RING,
        },
      },
    ),
  },
};
