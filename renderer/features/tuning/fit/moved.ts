import { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import type { MovedCrossover } from '../../../../runtime/design-time/fit/terms.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describePair } from '../situation/wording.js';

/** Along whole numbers, a switch is told by the first that the upper option wins. */
function describeTakeover({ lookOf }: Tuning, { input, before, after }: MovedCrossover): string {
  const { below, above, at } = (after ?? before)!;
  const takesOver = `takes over from ${lookOf(below).title} when ${input} reaches ${Math.ceil(at)}`;
  const { title } = lookOf(above);
  if (before && after) return `${title} ${takesOver}, not ${Math.ceil(before.at)}`;
  return `${title} ${after ? 'now' : 'no longer'} ${takesOver}`;
}

export function describeMoved(tuning: Tuning, moved: MovedCrossover): string {
  const { input, before, after } = moved;
  const axis = new InputAxis(tuning.study.blackboard[input]!);
  if (axis.isInteger) return describeTakeover(tuning, moved);
  const pair = describePair(tuning, (before ?? after)!);
  if (before && after)
    return `${pair}: ${axis.format(before.at)} → ${axis.format(after.at)} ${input}`;
  return after
    ? `${pair}: new at ${axis.format(after.at)} ${input}`
    : `${pair}: gone from ${axis.format(before!.at)} ${input}`;
}
