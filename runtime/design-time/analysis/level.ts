/** Finds the values of one parameter at which the choice between two options tips, at one input. */
import { compileCurve } from '../../brain/curves/index.js';
import { lerp } from '../../brain/curves/math.js';
import { Reader } from '../../brain/format/reader.js';
import { createJoin, plainScore, type Option } from '../../brain/scoring/option.js';
import type { JsonObject } from '../json/values.js';
import { curveWith, usualRange, type Parameter } from './parameters.js';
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

/** The option's score at the sweep's position with another value, or NaN where that is not valid. */
function scorer(
  study: Study,
  { state }: Sweep,
  option: Option,
  parameter: Parameter,
): (value: number) => number {
  const { consideration: place } = parameter;
  const definition = study.decision.options!.find(({ id }) => id === option.id)!;
  const records = option.candidates?.(state) ?? [undefined];
  const readings = records.flatMap((record) => {
    state.record = record;
    const changed = option.considerations[place ?? -1];
    const input = Number(changed?.input.evaluate(state));
    const values = option.considerations.map((each) => each.value(state));
    return option.when.evaluate(state)
      ? { values, x: Number.isNaN(input) ? undefined : changed?.normalize(input) }
      : [];
  });
  state.record = undefined;
  const best = (score: (reading: (typeof readings)[number]) => number): number =>
    Math.max(0, ...readings.map(score));

  if (place === undefined) {
    const unweighted = best(({ values }) =>
      createJoin(option.combine, option.compensate, 1)(values),
    );
    return (weight) => (weight < 0 ? NaN : weight * unweighted);
  }
  return (value) => {
    const fields = new Reader(
      curveWith(
        definition.considerations![place]!.curve,
        parameter,
        value,
      ) as unknown as JsonObject,
    );
    const curve = compileCurve(fields);
    if (fields.log.finish().length > 0) return NaN;
    return best(({ values, x }) =>
      option.join(
        values.map((each, index) => (index === place && x !== undefined ? curve.at(x) : each)),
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
  const theirs = other ? plainScore(other, sweep.state) : minScore;
  const scoreWith = scorer(study, sweep, option!, parameter);
  const rivalRank = other && theirs > minScore ? other.rank : -Infinity;
  const bar = option!.rank === rivalRank ? theirs : option!.rank > rivalRank ? minScore : Infinity;
  const wins = (value: number): boolean => scoreWith(value) > bar;

  // A narrow curve does all its changing close to where the input stands on it.
  const changed = option!.considerations[parameter.consideration ?? -1];
  const x = changed?.normalize(Number(changed.input.evaluate(sweep.state)));
  const valid = trialValues(parameter, x === undefined || Number.isNaN(x) ? [] : [x])
    .map((value) => ({ value, score: scoreWith(value) }))
    .filter(({ score }) => !Number.isNaN(score));
  return valid
    .slice(1)
    .flatMap(({ value, score }, index) => {
      const previous = valid[index]!;
      return score > bar === previous.score > bar
        ? []
        : bisect(previous.value, value, wins, HALVINGS)[0];
    })
    .sort((a, b) => Math.abs(a - parameter.value) - Math.abs(b - parameter.value));
}
