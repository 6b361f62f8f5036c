/** The numbers of a decision that shape its scores, which the solver may change. */
import type { CurveKind } from '../../brain/curves/curve-kind.js';
import { CURVE_KINDS } from '../../brain/curves/index.js';
import type { CurveDefinition, OptionDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { Path } from '../../brain/format/problems.js';
import { copyJson } from '../json/values.js';
import type { Interval } from './interval.js';
import type { StudiedDecision } from './study.js';

export interface Parameter {
  option: string;
  /** The curve's place in its option. Missing for the option's weight. */
  consideration?: number;
  /** The point's place in a `points` curve. */
  point?: number;
  name: string;
  value: number;
}

const USUAL_RANGES: Record<string, Interval> = {
  weight: [0, 2],
  exponent: [0, 8],
  steepness: [-30, 30],
  width: [0, 0.5],
  frequency: [-4, 4],
  in: [-5, 5],
  out: [-5, 5],
};

/** Where a designer would expect it. It is the scale that its changes are measured on. */
export function usualRange({ name }: Parameter): Interval {
  return own(USUAL_RANGES, name) ?? [0, 1];
}

/** A curve's own numbers with their defaults filled in. */
export function numbersOf(curve: CurveDefinition = { type: 'linear' }): Record<string, number> {
  const { defaults }: CurveKind = CURVE_KINDS[curve.type];
  const all = Object.entries({ from: 0, to: 1, ...defaults });
  return Object.fromEntries(
    all.map(([name, fallback]) => [
      name,
      (Reflect.get(curve, name) as number | undefined) ?? fallback,
    ]),
  );
}

export function parametersOf({
  id: option,
  weight = 1,
  considerations = [],
}: OptionDefinition): Parameter[] {
  const inCurves = considerations.flatMap(({ curve }, consideration): Parameter[] => [
    ...Object.entries(numbersOf(curve)).map(([name, value]) => ({
      option,
      consideration,
      name,
      value,
    })),
    ...((curve?.type === 'points' && curve.keys) || []).flatMap((key, point) =>
      (['y', 'x'] as const).map((name) => ({
        option,
        consideration,
        point,
        name,
        value: key[name],
      })),
    ),
  ]);
  return [...inCurves, { option, name: 'weight', value: weight }];
}

export function isSameParameter(a: Parameter, b: Parameter | undefined): boolean {
  return (
    a.option === b?.option &&
    a.consideration === b.consideration &&
    a.point === b.point &&
    a.name === b.name
  );
}

/** From the option that holds it. */
export function pathInOption({ consideration, point, name }: Parameter): Path {
  if (consideration === undefined) return [name];
  return [
    'considerations',
    consideration,
    'curve',
    ...(point === undefined ? [] : ['keys', point]),
    name,
  ];
}

export function curveWith(
  curve: CurveDefinition = { type: 'linear' },
  { point, name }: Parameter,
  value: number,
): CurveDefinition {
  if (point === undefined || curve.type !== 'points') return { ...curve, [name]: value };
  return {
    ...curve,
    keys: curve.keys?.map((key, index) => (index === point ? { ...key, [name]: value } : key)),
  };
}

/** The named curve that a parameter belongs to, unless the variant has it apart for this use. */
export function sharedCurveOf(
  { curveUses = [] }: StudiedDecision,
  parameter: Parameter,
): string | undefined {
  const field = parameter.point === undefined ? parameter.name : 'keys';
  const use = curveUses.find(
    ({ option, consideration }) =>
      option === parameter.option && consideration === parameter.consideration,
  );
  return use?.apart.includes(field) ? undefined : use?.name;
}

/** A parameter, and the same number in the decision's other uses of its named curve. */
export function movedTogether(subject: StudiedDecision, parameter: Parameter): Parameter[] {
  const curve = sharedCurveOf(subject, parameter);
  if (curve === undefined) return [parameter];
  const field = parameter.point === undefined ? parameter.name : 'keys';
  return subject.curveUses!.flatMap(({ name, option, consideration, apart }) =>
    name === curve && !apart.includes(field) ? { ...parameter, option, consideration } : [],
  );
}

/** Each number once, though several of these options may use its named curve. */
export function distinctParameters(
  subject: StudiedDecision,
  options: OptionDefinition[],
): Parameter[] {
  const seen = new Set<string>();
  return options.flatMap(parametersOf).filter((parameter) => {
    const curve = sharedCurveOf(subject, parameter);
    const identity = JSON.stringify([curve, parameter.point, parameter.name]);
    return curve === undefined || (!seen.has(identity) && seen.add(identity));
  });
}

export function withParameter<S extends StudiedDecision>(
  subject: S,
  parameter: Parameter,
  value: number,
): S {
  const decision = copyJson(subject.decision);
  const options = new Map([...decision.options!].reverse().map((option) => [option.id, option]));
  for (const moved of movedTogether(subject, parameter)) {
    const option = options.get(moved.option);
    const consideration = option?.considerations?.[moved.consideration ?? -1];
    if (consideration) consideration.curve = curveWith(consideration.curve, moved, value);
    else if (option) option.weight = value;
  }
  return { ...subject, decision };
}
