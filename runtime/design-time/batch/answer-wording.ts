import { describeEstimate } from './estimate.js';
import type { Answer, Step, Target } from './search.js';

interface Wording {
  target: Target;
  steps: Step[];
  /** The seconds that a run may last. */
  limit: number;
  show?: (value: number) => string;
}

/** The verdict first, and then what it rests on. */
export function describeAnswer(
  { verdict, value, estimate, hasNoEffect, jump, alsoBetween }: Answer,
  { target, steps, limit, show = String }: Wording,
): [string, ...string[]] {
  const values = steps.map((step) => step.value);
  const range = `from ${show(Math.min(...values))} to ${show(Math.max(...values))}`;
  const between = ([from, to]: [number, number]): string => `between ${show(from)} and ${show(to)}`;
  const nearest = hasNoEffect ? '' : ` The nearest is ${show(value)}.`;
  const verdicts = {
    found: `${show(value)} does it.`,
    none: `No value that was played ${range} does it.${nearest}`,
    unsure: `These runs cannot tell whether a value does it.${nearest}`,
  };
  const outcomes = steps.flatMap((step) => step.outcomes);
  const undecided = outcomes.filter(({ decided }) => !decided).length / outcomes.length;
  const mayBeCutShort = verdict !== 'found' && target.measure !== 'seconds' && undecided >= 0.1;
  return [
    verdicts[verdict],
    `At ${show(value)}, on fresh seeds, ${describeEstimate(target, estimate, limit)}.`,
    ...[
      hasNoEffect ? `The number made no difference to that.` : [],
      jump ? `The outcome jumps past the target ${between(jump)}.` : [],
      alsoBetween.length > 0
        ? `It also passes the target ${alsoBetween.map(between).join(', and ')}.`
        : [],
      mayBeCutShort ? `Time ran out in ${Math.round(100 * undecided)}% of the steps' runs.` : [],
      verdict === 'unsure' ? 'More seeds would tell more.' : [],
    ].flat(),
  ];
}
