/** Reads what a designer types for a place on a chart's axis. */
import type { InputAxis } from '../../runtime/analysis/axis.js';
import { lerp } from '../../runtime/brain/math.js';
import { parseNumber } from '../ui/numbers.js';
import type { Parsed } from '../ui/use-typing.js';

/** A percentage is a share of the range. On an axis that reads in percent, 50 is 50% too. */
function parseLevel(axis: InputAxis, text: string): Parsed<number> {
  const typed = parseNumber(text);
  if (typed === undefined)
    return { error: `Type a number, such as ${axis.format(axis.ticks()[1] ?? 1)}.` };
  const [low, high] = axis.range;
  let value = axis.isPercentage && typed > 1 ? typed / 100 : typed;
  if (text.includes('%')) value = lerp(low, high, typed);
  return value >= low && value <= high
    ? { value }
    : { error: `It must be from ${axis.format(low)} to ${axis.format(high)}.` };
}

/** An integer key switches between two values: `4 | 5`, `4.5` and `5` are one place. */
export function parseSwitch(axis: InputAxis, text: string): Parsed<number> {
  if (!axis.isInteger) return parseLevel(axis, text);
  const parsed = parseLevel(axis, text.split('|').at(-1)!);
  return 'error' in parsed ? parsed : { value: Math.ceil(parsed.value) - 0.5 };
}

export function parseDistance(axis: InputAxis, text: string): Parsed<number> {
  const typed = parseNumber(text);
  if (typed === undefined || typed <= 0) return { error: 'Type a number above 0.' };
  if (text.includes('%')) return { value: typed * (axis.range[1] - axis.range[0]) };
  return { value: axis.isPercentage && typed > 1 ? typed / 100 : typed };
}

export function parseLevels(axis: InputAxis, text: string): Parsed<number[] | undefined> {
  const levels = text
    .split(/[;\s]+|,\s+/)
    .filter(Boolean)
    .map((part) => parseLevel(axis, part));
  const value = levels.flatMap((level) => ('value' in level ? level.value : []));
  return (
    levels.find((level) => 'error' in level) ?? { value: value.length > 0 ? value : undefined }
  );
}
