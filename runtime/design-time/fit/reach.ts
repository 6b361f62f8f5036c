/** Encloses every score that a fit could give an option in a `chooses` check. */
import type { CurveKind } from '../../brain/curves/curve-kind.js';
import { CURVE_KINDS } from '../../brain/curves/index.js';
import { clamp01, lerp } from '../../brain/curves/math.js';
import type { CurveDefinition } from '../../brain/format/definition.js';
import { Reader } from '../../brain/format/reader.js';
import { createJoin } from '../../brain/scoring/option.js';
import { spanOf, type Interval } from '../analysis/interval.js';
import { numbersOf, parametersOf, type Parameter } from '../analysis/parameters.js';
import type { Example } from './examples.js';
import { placeKey } from './knobs.js';
import { END_GAP } from './ranges.js';
import type { Task } from './task.js';

/** Everything that a number may become. */
function reachOf(task: Task, example: Example, parameter: Parameter): Interval {
  const knob = task.knobs.settingOf(example).knobs.get(placeKey(parameter));
  const { value } = parameter;
  if (knob === undefined || task.locked.includes(knob)) return [value, value];
  return spanOf([value, ...task.knobs.all[knob]!.range]);
}

/** At any one input these only rise or only fall with each of their numbers, so their extremes lie at corners. */
const CORNERED = new Set(['linear', 'easeIn', 'easeOut', 'logistic', 'step']);

function reachOfCurve(curve: CurveDefinition, reaches: Map<string, Interval>, x: number): Interval {
  if (!CORNERED.has(curve.type)) return [0, 1];
  const kind: CurveKind = CURVE_KINDS[curve.type];
  const corners = Object.keys(kind.defaults).reduce<Record<string, number>[]>(
    (some, name) =>
      some.flatMap((each) => reaches.get(name)!.map((end) => ({ ...each, [name]: end }))),
    [{}],
  );
  const shapes = corners.map((numbers) => kind.shape(numbers, new Reader({})).at(x));
  const { from = 0, to = 1 } = numbersOf(curve);
  const [low, high] = (from <= to ? ['from', 'to'] : ['to', 'from']).map((end) =>
    reaches.get(end)!,
  ) as [Interval, Interval];
  // The two ends stay apart, so they cannot both sink to 0.
  const gap = Math.min(END_GAP, Math.abs(to - from)) * 0.999;
  const lowest = [low[0], gap > 0 ? Math.max(high[0], low[0] + gap) : high[0]];
  const highest = [gap > 0 ? Math.min(low[1], high[1] - gap) : low[1], high[1]];
  return spanOf(
    [lowest, highest].flatMap((ends) => {
      const [start, end] = from <= to ? ends : [ends[1], ends[0]];
      return shapes.map((shape) => clamp01(lerp(start!, end!, shape)));
    }),
  );
}

export function reachOfScore(task: Task, example: Example, index: number): Interval {
  const option = task.knobs.settingOf(example).options[index]!;
  const { considerations, combine, compensate } = example.compiled.options[index]!;
  const parameters = parametersOf(option);
  function reachAt(x: number, place: number): Interval {
    if (Number.isNaN(x)) return [0, 0];
    const reaches = parameters
      .filter(({ consideration }) => consideration === place)
      .map((each): [string, Interval] => [each.name, reachOf(task, example, each)]);
    if (reaches.every(([, [low, high]]) => low === high))
      return spanOf([considerations[place]!.curve.at(x)]);
    const { curve = { type: 'linear' } } = option.considerations![place]!;
    return reachOfCurve(curve, new Map(reaches), x);
  }
  const weights = reachOf(task, example, parameters.at(-1)!);
  const records = example.readings[0]![index]!.map((xs) => xs.map(reachAt));
  const end = (side: 0 | 1): number => {
    const join = createJoin(combine, compensate, weights[side]);
    return records.reduce((best, all) => Math.max(best, join(all.map((each) => each[side]))), 0);
  };
  return [end(0), end(1)];
}
