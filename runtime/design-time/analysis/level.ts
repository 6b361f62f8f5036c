/** Finds the values of one parameter at which the choice between two options tips, at one input. */
import { compileCurve, type Curve } from '../../brain/curves/index.js';
import { lerp } from '../../brain/curves/math.js';
import { Reader } from '../../brain/format/reader.js';
import { createJoin, plainScore, type Option } from '../../brain/scoring/option.js';
import type { JsonObject } from '../json/values.js';
import { curveWith, movedTogether, usualRange, type Parameter } from './parameters.js';
import { bisect } from './sampling.js';
import type { Study } from './study.js';
import type { Sweep } from './sweep.js';

const STEPS = 192;
/** Beyond its usual range, a parameter is tried in strides that grow to a thousand times that. */
const FAR_STEPS = 60;
const HALVINGS = 64;

function trialValues(parameter: Parameter, near: number[]): number[] {
  const [low, high] = usualRange(parameter);
  const within = Array.from({ length: STEPS + 1 }, (_, step) => lerp(low, high, step / STEPS));
  const strides = Array.from(
    { length: FAR_STEPS },
    (_, step) => (high - low) * 10 ** (-2 + step / 12),
  );
  const beyond = strides.flatMap((stride) => [low - stride, high + stride, stride / 1000]);
  return [...new Set([...within, ...beyond, ...near, parameter.value])].sort((a, b) => a - b);
}

/** An option's score at the sweep's position with another value, or NaN where that is not valid. */
function scorer(
  study: Study,
  { state }: Sweep,
  option: Option,
  parameter: Parameter,
): (value: number) => number {
  const places = movedTogether(study, parameter).flatMap((each) =>
    each.option === option.id ? [each.consideration] : [],
  );
  const score = plainScore(option, state);
  if (places.length === 0) return () => score;
  const definition = study.decision.options!.find(({ id }) => id === option.id)!;
  const records = option.candidates?.(state) ?? [undefined];
  const readings = records.flatMap((record) => {
    state.record = record;
    // Where each curve that changes is read. NaN for the rest.
    const xs = option.considerations.map(({ input, normalize }, place) =>
      places.includes(place) ? normalize(Number(input.evaluate(state))) : NaN,
    );
    const values = option.considerations.map((each) => each.value(state));
    return option.when.evaluate(state) ? { values, xs } : [];
  });
  state.record = undefined;
  const best = (scoreOf: (reading: (typeof readings)[number]) => number): number =>
    Math.max(0, ...readings.map(scoreOf));

  if (parameter.consideration === undefined) {
    const unweighted = best(({ values }) =>
      createJoin(option.combine, option.compensate, 1)(values),
    );
    return (weight) => (weight < 0 ? NaN : weight * unweighted);
  }
  return (value) => {
    const curves = new Map<number, Curve>();
    for (const place of places as number[]) {
      const changed = curveWith(definition.considerations![place]!.curve, parameter, value);
      const fields = new Reader(changed as unknown as JsonObject);
      curves.set(place, compileCurve(fields));
      if (fields.log.finish().length > 0) return NaN;
    }
    return best(({ values, xs }) =>
      option.join(
        values.map((each, place) =>
          Number.isNaN(xs[place]) ? each : curves.get(place)!.at(xs[place]!),
        ),
      ),
    );
  };
}

/** Nearest to the present value first. `rival` is null for "no choice". */
export function tippingValues(
  study: Study,
  sweep: Sweep,
  parameter: Parameter,
  rival: string | null,
  at: number,
): number[] {
  const { options, minScore } = sweep.decision;
  const [option, other] = [parameter.option, rival].map((name) =>
    options.find(({ id }) => id === name),
  );
  // Not rounded for an integer key, so that the lines cross halfway between two whole values.
  sweep.key.write?.(sweep.state, at);
  const scoreWith = scorer(study, sweep, option!, parameter);
  // The rival may use the same named curve.
  const theirsWith = other ? scorer(study, sweep, other, parameter) : () => minScore;
  function barWith(value: number): number {
    const theirs = theirsWith(value);
    const rivalRank = other && theirs > minScore ? other.rank : -Infinity;
    return option!.rank === rivalRank ? theirs : option!.rank > rivalRank ? minScore : Infinity;
  }
  const wins = (value: number): boolean => scoreWith(value) > barWith(value);

  // A narrow curve does all its changing close to where the input stands on it.
  const changed = option!.considerations[parameter.consideration ?? -1];
  const x = changed?.normalize(Number(changed.input.evaluate(sweep.state)));
  const valid = trialValues(parameter, x === undefined || Number.isNaN(x) ? [] : [x])
    .map((value) => ({ value, score: scoreWith(value), bar: barWith(value) }))
    .filter(({ score }) => !Number.isNaN(score));
  return valid
    .slice(1)
    .flatMap(({ value, score, bar }, index) => {
      const previous = valid[index]!;
      return score > bar === previous.score > previous.bar
        ? []
        : bisect(previous.value, value, wins, HALVINGS)[0];
    })
    .sort((a, b) => Math.abs(a - parameter.value) - Math.abs(b - parameter.value));
}
