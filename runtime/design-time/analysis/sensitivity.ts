import { estimateCrossovers, type Crossover } from './crossovers.js';
import { usualRange, withParameter, type Parameter } from './parameters.js';
import { niceStep } from './rounding.js';
import { parametersFor } from './solver.js';
import { programOf, fixedSweepOf, type Study } from './study.js';

export interface Lever {
  parameter: Parameter;
  /** A fiftieth of the parameter's usual range, or near that. */
  nudge: number;
  /** How far that moves the crossover, in the key's units. */
  shift: number;
}

/** The parameters that move a crossover, the strongest first. */
export function leversOf(whole: Study, crossover: Crossover): Lever[] {
  const { below, above } = crossover;
  const { blackboard, input } = whole;
  // The other options could only hide the crossover, and would make this slow.
  const study = {
    ...whole,
    // Between whole values a small nudge would show no effect.
    blackboard: { ...blackboard, [input]: { ...blackboard[input]!, integer: false } },
    decision: {
      ...whole.decision,
      options: whole.decision.options?.filter(({ id }) => id === below || id === above),
    },
  };
  const { range } = fixedSweepOf(study);
  const faults = programOf(study).problems.length;

  const nearest = (among: Study, to: number): number | undefined =>
    estimateCrossovers(fixedSweepOf(among))
      .crossovers.flatMap((each) => (each.below === below && each.above === above ? each.at : []))
      .sort((a, b) => Math.abs(a - to) - Math.abs(b - to))[0];
  const at = nearest(study, crossover.at) ?? crossover.at;

  function shiftBy(parameter: Parameter, nudge: number): number | undefined {
    const nudged = withParameter(study, parameter, parameter.value + nudge);
    const moved = programOf(nudged).problems.length > faults ? undefined : nearest(nudged, at);
    return moved === undefined ? undefined : moved - at;
  }

  const strength = ({ shift }: Lever): number =>
    Math.round((1e7 * Math.abs(shift)) / (range[1] - range[0]));
  return parametersFor(study, crossover)
    .flatMap((parameter): Lever[] => {
      const [low, high] = usualRange(parameter);
      const size = niceStep((high - low) / 50);
      // Nudges in whichever direction the parameter's range allows.
      for (const nudge of parameter.value + size > high ? [-size, size] : [size, -size]) {
        const shift = shiftBy(parameter, nudge);
        if (shift !== undefined) return [{ parameter, nudge, shift }];
      }
      return [];
    })
    .filter((lever) => strength(lever) > 0)
    .sort((a, b) => strength(b) - strength(a));
}
