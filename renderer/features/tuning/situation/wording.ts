import type { CurveType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import { NEVER } from '../../../../runtime/brain/state/state.js';
import type { Crossover, Region } from '../../../../runtime/design-time/analysis/crossovers.js';
import {
  sharedCurveOf,
  type Parameter,
} from '../../../../runtime/design-time/analysis/parameters.js';
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Lever } from '../../../../runtime/design-time/analysis/sensitivity.js';
import type { Solution } from '../../../../runtime/design-time/analysis/solver.js';
import type { StudiedDecision } from '../../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import {
  causeOfSwitch,
  type SwitchCause,
} from '../../../../runtime/design-time/analysis/switch-cause.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from '../../../../schemas/format/curves.js';
import type { Field, Fields } from '../../../../schemas/format/field.js';
import { humanize } from '../../../core/edits/names.js';
import { scaleOf } from '../../../core/units/unit-at.js';
import { endLabels } from '../../../../schemas/format/curve-ends.js';
import { formatValue } from '../../../ui/numbers.js';
import { shownValue, type Range } from '../../../ui/units.js';
import type { Tuning } from './WithTuning.js';

function curveOf(
  { blackboard, decision }: StudiedDecision,
  { option, consideration, point, name }: Parameter,
): { input: string; type: CurveType; range: Range; field: Field | undefined; count: number } {
  const { considerations = [] } = decision.options?.find(({ id }) => id === option) ?? {};
  const { input = '', range, curve } = considerations[consideration ?? -1] ?? {};
  const type = curve?.type ?? 'linear';
  const fields: Fields =
    point === undefined ? { ...CURVE_END_FIELDS, ...CURVES[type].fields } : CURVE_KEY_FIELDS;
  return {
    input,
    type,
    range: range ?? rangeOf(own(blackboard, input) ?? {}),
    field: own(fields, name),
    count: considerations.length,
  };
}

/** A parameter's value as its field shows it. */
function asShown({ study }: Tuning, parameter: Parameter, value: number): number {
  const { field, range } = curveOf(study, parameter);
  return shownValue(value, { scale: scaleOf(field?.unit, range) });
}

/** Such as "Attack at 0%". */
export function describeParameter(
  { study, lookOf }: Pick<Tuning, 'study' | 'lookOf'>,
  parameter: Parameter,
): string {
  const { option, consideration, point, name } = parameter;
  const { title } = lookOf(option);
  if (consideration === undefined) return `${title}, weight`;
  const { input, type, range, field, count } = curveOf(study, parameter);
  const owner = count > 1 || input !== study.input ? `${title} on ${input}` : title;
  const end = own(endLabels(type, range), name);
  const curve = sharedCurveOf(study, parameter);
  const named = curve === undefined ? '' : ` (curve ${humanize(curve)})`;
  if (end) return `${owner} ${end}${named}`;
  return `${owner}, ${point === undefined ? '' : `point ${point + 1} `}${(field?.label ?? name).toLowerCase()}${named}`;
}

const CAUSES: Record<SwitchCause['reason'], string> = {
  when: '"Only when" changes',
  minScore: 'score crosses "Must beat"',
  zero: 'score falls to 0',
};

/** Such as `Heal's "Only when" changes`, or nothing where two scores cross. */
export function describeCause({ study, lookOf }: Tuning, crossover: Crossover): string | undefined {
  const cause = causeOfSwitch(study, crossover);
  return cause && `${lookOf(cause.option).title}'s ${CAUSES[cause.reason]}`;
}

export function describePair(
  { lookOf }: Tuning,
  { below, above }: Pick<Crossover, 'below' | 'above'>,
): string {
  return `${lookOf(below).title} / ${lookOf(above).title}`;
}

export function describeLever(tuning: Tuning, { parameter, nudge, shift }: Lever): string {
  const signed = (value: number, text: string): string => (value < 0 ? '−' : '+') + text;
  const step = asShown(tuning, parameter, nudge) - asShown(tuning, parameter, 0);
  return `${describeParameter(tuning, parameter)}: ${signed(step, briefly(Math.abs(step)))} moves it by ${signed(shift, tuning.axis.formatFinely(Math.abs(shift), 0))}`;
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
    .map(([name, value]) => `${name} ${value === NEVER ? 'never' : formatValue(value)}`)
    .join(', ');
}

function briefly(value: number): string {
  return String(significant(value, 4));
}

/** Such as "Attack at 0%: 0.4 → 0.2". */
export function describeSolution(
  tuning: Tuning,
  { parameter, value }: Pick<Solution, 'parameter' | 'value'>,
): string {
  const [from, to] = [parameter.value, value].map((each) =>
    briefly(asShown(tuning, parameter, each)),
  );
  return `${describeParameter(tuning, parameter)}: ${from} → ${to}`;
}
