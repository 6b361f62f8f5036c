import type { CurveType } from '../../runtime/brain/format/definition.js';
import { InputAxis } from '../../runtime/design-time/analysis/axis.js';

/** The shapes for which `from` and `to` are the values at the two ends. */
export const END_TO_END: CurveType[] = [
  'linear',
  'easeIn',
  'easeOut',
  'smoothstep',
  'logit',
  'step',
  'bezier',
];

export function endsOf(range: readonly [number, number]): string[] {
  return range.map(new InputAxis({ min: Math.min(...range), max: Math.max(...range) }).format);
}

/** The labels of a curve's `from` and `to`, where they are the values at its ends. */
export function endLabels(
  type: CurveType,
  range: readonly [number, number],
): Record<'from' | 'to', string> | undefined {
  const [from = '', to = ''] = endsOf(range);
  return END_TO_END.includes(type) ? { from: `at ${from}`, to: `at ${to}` } : undefined;
}
