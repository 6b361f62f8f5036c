import { InputAxis } from '../../runtime/analysis/axis.js';
import type { Crossover, Region } from '../../runtime/analysis/crossovers.js';
import type { Parameter } from '../../runtime/analysis/parameters.js';
import { significant } from '../../runtime/analysis/rounding.js';
import type { Lever } from '../../runtime/analysis/sensitivity.js';
import type { Solution } from '../../runtime/analysis/solver.js';
import type { Situation } from '../../runtime/analysis/sweep.js';
import type { CurveType } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import { rangeOf } from '../../runtime/brain/values.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from '../../schemas/format/curves.js';
import type { Fields } from '../../schemas/format/field.js';
import { formatValue } from '../ui/numbers.js';
import type { Tuning } from './WithTuning.js';

/** The shapes for which `from` and `to` are the values at the two ends. */
const END_TO_END: CurveType[] = [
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

/** Such as "Attack at 0%". */
export function describeParameter(
  { study, lookOf }: Tuning,
  { option, consideration, point, name }: Parameter,
): string {
  const { title } = lookOf(option);
  const { considerations = [] } = study.decision.options!.find(({ id }) => id === option) ?? {};
  const {
    input = '',
    range,
    curve: { type } = { type: 'linear' as const },
  } = considerations[consideration ?? -1] ?? {};
  if (consideration === undefined) return `${title}, weight`;
  const owner = considerations.length > 1 || input !== study.input ? `${title} on ${input}` : title;
  const end = own(endLabels(type, range ?? rangeOf(own(study.blackboard, input) ?? {})), name);
  if (end) return `${owner} ${end}`;
  const fields: Fields =
    point === undefined ? { ...CURVE_END_FIELDS, ...CURVES[type].fields } : CURVE_KEY_FIELDS;
  return `${owner}, ${point === undefined ? '' : `point ${point + 1} `}${(own(fields, name)?.label ?? name).toLowerCase()}`;
}

export function describePair(
  { lookOf }: Tuning,
  { below, above }: Pick<Crossover, 'below' | 'above'>,
): string {
  return `${lookOf(below).title} / ${lookOf(above).title}`;
}

export function describeLever(tuning: Tuning, { parameter, nudge, shift }: Lever): string {
  const signed = (value: number, text: string): string => (value < 0 ? '−' : '+') + text;
  return `${describeParameter(tuning, parameter)}: ${signed(nudge, String(Math.abs(nudge)))} moves it by ${signed(shift, tuning.axis.formatFinely(Math.abs(shift), 0))}`;
}

/** Such as "Heal up to 37.5%, then Attack". */
export function describeRegions({ lookOf, axis }: Tuning, regions: Region[]): string {
  return regions
    .map(({ winner, to }, index) => {
      const { title } = lookOf(winner);
      if (index === regions.length - 1)
        return index === 0 ? `${title} throughout` : `then ${title}`;
      return `${title} up to ${axis.format(axis.isInteger ? Math.floor(to) : to)}`;
    })
    .join(', ');
}

export function describeSituation(situation: Situation): string {
  return Object.entries(situation)
    .map(([name, value]) => `${name} ${formatValue(value)}`)
    .join(', ');
}

function briefly(value: number): string {
  return String(significant(value, 4));
}

/** Such as "Attack at 0%: 0.4 → 0.2". */
export function describeSolution(tuning: Tuning, { parameter, value }: Solution): string {
  return `${describeParameter(tuning, parameter)}: ${briefly(parameter.value)} → ${briefly(value)}`;
}
