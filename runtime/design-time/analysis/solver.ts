/** Changes one parameter so that a crossover stands where the designer wants it. */
import { findCrossovers, matchCrossovers, type Crossover, type Crossovers } from './crossovers.js';
import { tippingValues } from './level.js';
import {
  distinctParameters,
  isSameParameter,
  movedTogether,
  parametersOf,
  sharedCurveOf,
  usualRange,
  withParameter,
  type Parameter,
} from './parameters.js';
import { tidy } from './rounding.js';
import { fixedSweepOf, type Study } from './study.js';
import type { Sweep } from './sweep.js';

/** As fractions of the range. */
const ON_TARGET = 1e-9;
const UNMOVED = 1e-7;
const MOST_TRIES = 8;

export interface Goal {
  below: string | null;
  above: string | null;
  at: number;
  /** The two may also win on the other sides. */
  isEitherWay?: boolean;
}

export interface Solution {
  parameter: Parameter;
  value: number;
  /** How many other crossovers it moves, adds or removes. */
  disturbed: number;
}

export type Refusal =
  | { why: 'outOfRange' | 'notBetweenWholeValues' | 'neverLevel' | 'noSwitch' }
  | { why: 'shut' | 'thirdWins'; option: string };

export type Solved =
  | { solutions: [Solution, ...Solution[]]; refusal?: never }
  | { solutions?: never; refusal: Refusal };

function isBetween({ below, above }: Crossover, goal: Goal): boolean {
  return (
    (below === goal.below && above === goal.above) ||
    (goal.isEitherWay === true && below === goal.above && above === goal.below)
  );
}

class Solver {
  private readonly sweep: Sweep;
  private readonly width: number;
  private readonly others: Crossover[];

  constructor(
    private readonly study: Study,
    private readonly goal: Goal,
  ) {
    this.sweep = fixedSweepOf(study);
    this.width = this.sweep.range[1] - this.sweep.range[0];
    const { crossovers } = findCrossovers(this.sweep);
    const [moving] = crossovers
      .filter((each) => isBetween(each, goal))
      .sort((a, b) => Math.abs(a.at - goal.at) - Math.abs(b.at - goal.at));
    this.others = crossovers.filter((each) => each !== moving);
  }

  /** What rules out every parameter. */
  refusal(): Refusal | undefined {
    const { sweep, goal } = this;
    if (!(goal.at > sweep.range[0] && goal.at < sweep.range[1])) return { why: 'outOfRange' };
    if (sweep.isInteger && Math.abs(goal.at % 1) !== 0.5) return { why: 'notBetweenWholeValues' };
    const isShutAt = (id: string | null, side: number): boolean => {
      const option = sweep.decision.options.find((each) => each.id === id);
      sweep.moveTo(goal.at + side * this.width * UNMOVED);
      return option !== undefined && !option.candidates && !option.when.evaluate(sweep.state);
    };
    const shut = [goal.below, goal.above].find((id) => isShutAt(id, -1) && isShutAt(id, 1));
    return shut ? { why: 'shut', option: shut } : undefined;
  }

  solve(parameter: Parameter): Solution | Refusal {
    const { study, goal } = this;
    const rival = parameter.option === goal.below ? goal.above : goal.below;
    let refusal: Refusal = { why: 'neverLevel' };
    for (const exact of tippingValues(study, this.sweep, parameter, rival, goal.at).slice(
      0,
      MOST_TRIES,
    )) {
      for (const value of new Set([tidy(exact, 1e-12), exact])) {
        const after = findCrossovers(fixedSweepOf(withParameter(study, parameter, value)));
        const landed = after.crossovers.find(
          (each) => isBetween(each, goal) && Math.abs(each.at - goal.at) <= ON_TARGET * this.width,
        );
        if (landed)
          return {
            parameter,
            value,
            disturbed: this.countMoved(after.crossovers.filter((each) => each !== landed)),
          };
        if (refusal.why !== 'thirdWins') refusal = this.explain(after);
      }
    }
    return refusal;
  }

  private explain({ regions }: Crossovers): Refusal {
    const { below, above, at } = this.goal;
    const reach = ON_TARGET * this.width;
    const third = regions.find(
      ({ from, to, winner }) =>
        from <= at + reach && to >= at - reach && ![below, above, null].includes(winner),
    );
    return third ? { why: 'thirdWins', option: third.winner! } : { why: 'noSwitch' };
  }

  private countMoved(after: Crossover[]): number {
    return matchCrossovers(this.others, after).filter(
      ([old, now]) => !old || !now || Math.abs(old.at - now.at) > UNMOVED * this.width,
    ).length;
  }
}

/** Lower is better. A weight, or a curve on another key, would change every other situation too, and a named curve its other uses. */
function costsOf({ parameter, value, disturbed }: Solution, study: Study, sweep: Sweep): number[] {
  const [low, high] = usualRange(parameter);
  const curves = movedTogether(study, parameter).flatMap(
    ({ option, consideration }) =>
      sweep.decision.byId.get(option)?.considerations[consideration ?? -1] ?? [],
  );
  const reach = curves.length === 0 ? 1 : curves.some(({ input }) => sweep.varies(input)) ? 0 : 2;
  return [
    disturbed,
    Number(value < low || value > high),
    reach,
    Number(sharedCurveOf(study, parameter) !== undefined),
    Math.round((1e9 * Math.abs(value - parameter.value)) / (high - low)),
  ];
}

/** Each is tried on the whole decision, so their number must not grow with it. */
export const MOST_PARAMETERS = 200;

/** The two options' numbers. Of too many, it takes weights, then curves, then the nearest points. */
export function parametersFor(study: Study, { below, above, at }: Goal): Parameter[] {
  const options = (study.decision.options ?? []).filter(({ id }) => id === below || id === above);
  const all = distinctParameters(study, options);
  if (all.length <= MOST_PARAMETERS) return all;

  const sweep = fixedSweepOf({ ...study, decision: { options } });
  sweep.moveTo(at);
  const remoteness = ({ option, consideration, point }: Parameter): number => {
    if (consideration === undefined) return -Infinity;
    const place = options.findIndex(({ id }) => id === option);
    const { input, normalize } = sweep.decision.options[place]!.considerations[consideration]!;
    const { curve } = options[place]!.considerations![consideration]!;
    if (point === undefined || curve?.type !== 'points') return -1;
    return Math.abs(curve.keys![point]!.x - normalize(Number(input.evaluate(sweep.state))));
  };
  const ranked = all.map((parameter) => ({ parameter, remoteness: remoteness(parameter) }));
  ranked.sort((a, b) => a.remoteness - b.remoteness || 0);
  const taken = new Set(ranked.slice(0, MOST_PARAMETERS).map(({ parameter }) => parameter));
  return all.filter((parameter) => taken.has(parameter));
}

const TELLING: Refusal['why'][] = ['thirdWins', 'noSwitch', 'neverLevel'];

/** Every parameter that can do it, the best first. With `only`, that one alone is tried. */
export function solve(study: Study, goal: Goal, only?: Parameter): Solved {
  const solver = new Solver(study, goal);
  const refusal = solver.refusal();
  if (refusal) return { refusal };
  const parameters = only
    ? (study.decision.options ?? [])
        .filter(({ id }) => id === goal.below || id === goal.above)
        .flatMap(parametersOf)
        .filter((parameter) => isSameParameter(parameter, only))
    : parametersFor(study, goal);
  const results = parameters.map((parameter) => solver.solve(parameter));
  const sweep = fixedSweepOf(study);
  const [best, ...rest] = results
    .flatMap((result) =>
      'why' in result ? [] : { solution: result, costs: costsOf(result, study, sweep) },
    )
    .sort((a, b) => a.costs.map((cost, index) => cost - b.costs[index]!).find(Boolean) ?? 0)
    .map(({ solution }) => solution);
  if (best) return { solutions: [best, ...rest] };
  const refusals = (results as Refusal[]).sort(
    (a, b) => TELLING.indexOf(a.why) - TELLING.indexOf(b.why),
  );
  return { refusal: refusals[0] ?? { why: 'neverLevel' } };
}
