import { describeEstimate, showReading } from './estimate.js';
import type { Outcome } from './referee.js';
import type { Answer, Step, Target } from './search.js';

interface Wording {
  target: Target;
  steps: Step[];
  /** The seconds that a run may last. */
  limit: number;
  show?: (value: number) => string;
}

/** With fewer undecided runs, longer ones would change little. */
const TELLING_SHARE = 0.1;

/** Nothing unless so many runs were cut short that it could mislead. */
export function describeCutShort(outcomes: Outcome[], which: string): string | undefined {
  const share = outcomes.filter(({ decided }) => !decided).length / outcomes.length;
  if (share < TELLING_SHARE) return undefined;
  return `Time ran out in ${Math.round(100 * share)}% of ${which}, so longer ones may give another answer.`;
}

/** The verdict first, and then what it rests on. */
export function describeAnswer(
  answer: Answer,
  { target, steps, limit, show = String }: Wording,
): [string, ...string[]] {
  const { verdict, value, estimate, hasNoEffect, jump, between, alsoBetween } = answer;
  const values = steps.map((step) => step.value);
  const range = `from ${show(Math.min(...values))} to ${show(Math.max(...values))}`;
  const span = ([from, to]: [number, number]): string => `between ${show(from)} and ${show(to)}`;
  const nearest = hasNoEffect ? '' : ` The nearest is ${show(value)}.`;
  const ofSteps = steps.flatMap((step) => step.outcomes);
  const cutShort =
    target.measure === 'seconds'
      ? undefined
      : verdict === 'found'
        ? describeCutShort(answer.outcomes, 'those runs')
        : describeCutShort(ofSteps, "the steps' runs");
  const mayMeet = !hasNoEffect && estimate.low <= target.wanted && target.wanted <= estimate.high;
  const verdicts = {
    found: `${show(value)} does it.`,
    none: `No value that was played ${range} does it${cutShort ? ` within ${showReading('seconds', limit, limit)}` : ''}.${nearest}`,
    unsure:
      between || mayMeet
        ? `The best guess is ${show(value)}.`
        : `These runs cannot tell whether a value does it.${nearest}`,
  };
  return [
    verdicts[verdict],
    `At ${show(value)}, on fresh seeds, ${describeEstimate(target, estimate, limit)}.`,
    ...[
      hasNoEffect ? `The number made no difference to that.` : [],
      jump ? `The outcome jumps past the target ${span(jump)}.` : [],
      verdict === 'unsure' && between ? `The outcome passes the target ${span(between)}.` : [],
      alsoBetween.length > 0
        ? `It also passes the target ${alsoBetween.map(span).join(', and ')}.`
        : [],
      cutShort ?? [],
      verdict === 'unsure' ? 'More seeds would make it surer.' : [],
    ].flat(),
  ];
}
