/** Finds the value of a number that gives a wanted outcome. docs/balance.md has the method. */
import { firstBy, isDeepEqual, sumBy } from 'remeda';
import { clamp } from '../../brain/curves/math.js';
import { niceStep, significant } from '../analysis/rounding.js';
import { estimate, readingOf, type Estimate, type Measure } from './estimate.js';
import type { Batch } from './pool.js';
import type { Outcome } from './referee.js';

export interface Target extends Measure {
  wanted: number;
}

export interface Step {
  value: number;
  outcomes: Outcome[];
}

export interface Search {
  /** Played on the same seeds. */
  steps: Step[];
  seeds: Batch['seeds'];
  target: Target;
  /** The number's value today. Of several answers, the nearest to it is taken. */
  present: number;
  isWhole: boolean;
  play: (value: number, seeds: Batch['seeds']) => Promise<Outcome[]>;
}

export interface Answer extends Step {
  /** With `none` and `unsure`, the value is the nearest that was played. */
  verdict: 'found' | 'none' | 'unsure';
  /** Those of `outcomes`. They had no part in choosing the value. */
  seeds: Batch['seeds'];
  estimate: Estimate;
  /** Every step gave the same readings, seed for seed. */
  hasNoEffect: boolean;
  /** Two neighbouring values, between which the outcome leaps over the target. */
  jump?: [number, number];
  /** Two values round this one, between which the outcome surely passes the target. */
  between?: [number, number];
  /** Other pairs of values between which the outcome passes the target. */
  alsoBetween: [number, number][];
}

const ROUNDS = 6;
const ATTEMPTS = 3;
/** Runs for each seed of a step. */
const PER_ROUND = 2;
const PER_ATTEMPT = 10;
/** Of the wins, or else of the wanted amount. */
const NEAR = 0.05;
/** The whole interval of a value that is found lies within this many times that. */
const SURE = 3;
/** With fewer, the steps may agree by luck. */
const TELLING_SEEDS = 10;

/** What a search plays if its first answer holds, and at most. */
export function runsOfSearch(seedCount: number): { usual: number; most: number } {
  const usual = seedCount * (ROUNDS * PER_ROUND + PER_ATTEMPT);
  return { usual, most: usual * ATTEMPTS };
}

/** All that is known of one value. */
interface Point extends Estimate {
  at: number;
  /** -1 or 1 if its interval is wholly below or above the target. */
  side: number;
  /** How far it is above the target, from -1 to 1. */
  excess: number;
}

/** Bounded, so that a far median, or one past the end of the runs, cannot tilt the line. */
function relativeExcess(value: number, wanted: number): number {
  return clamp((value - wanted) / wanted || 0, -SURE * NEAR, SURE * NEAR);
}

function pointOf(target: Target, at: number, outcomes: Outcome[]): Point {
  const [found, { wanted }] = [estimate(target, outcomes), target];
  return {
    ...found,
    at,
    side: Number(found.low > wanted) - Number(found.high < wanted),
    excess: target.measure === 'wins' ? found.value - wanted : relativeExcess(found.value, wanted),
  };
}

/** The stretches that may hold the target: points that might meet it, with their sure neighbours. */
function stretchesOf(points: Point[]): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of points) {
    stretches.at(-1)!.push(point);
    if (point.side !== 0) stretches.push([point]);
  }
  return stretches.filter((each) => crosses(each) || each.some(({ side }) => side === 0));
}

function crosses(stretch: Point[]): boolean {
  return stretch[0]!.side * stretch.at(-1)!.side < 0;
}

/** Where a line through the points meets the target. Not finite if the line is level. */
function rootOf(stretch: Point[]): number {
  const total = sumBy(stretch, ({ runs }) => runs);
  const mean = (read: (point: Point) => number): number =>
    sumBy(stretch, (point) => point.runs * read(point)) / total;
  const [x, y] = [mean(({ at }) => at), mean(({ excess }) => excess)];
  const slope = mean(({ at, excess }) => (at - x) * (excess - y)) / mean(({ at }) => (at - x) ** 2);
  return x - y / slope;
}

class Searcher {
  private readonly played: Map<number, Outcome[]>;
  private nextSeed: number;
  /** Every value that it proposes is a multiple of this, or a step. */
  private readonly grain: number;
  private readonly near: number;

  constructor(private readonly search: Search) {
    const { steps, seeds, isWhole, target } = search;
    const values = steps.map(({ value }) => value);
    const grain = niceStep((Math.max(...values) - Math.min(...values)) / 100 || 1);
    this.grain = isWhole ? Math.max(1, grain) : grain;
    this.near = NEAR * (target.measure === 'wins' ? 1 : target.wanted) + 1e-9;
    this.played = new Map(steps.map(({ value, outcomes }) => [value, outcomes]));
    this.nextSeed = seeds[1] + 1;
  }

  private get points(): Point[] {
    return [...this.played]
      .map(([at, outcomes]) => pointOf(this.search.target, at, outcomes))
      .sort((a, b) => a.at - b.at);
  }

  async answer(): Promise<Answer> {
    const { steps, target, present } = this.search;
    const readings = steps.map(({ outcomes }) => outcomes.map((each) => readingOf(target, each)));
    const isSame = readings.every((each) => isDeepEqual(each, readings[0]));
    if (isSame && readings[0]!.length >= TELLING_SEEDS) {
      const values = steps.map(({ value }) => value);
      const value = clamp(present, Math.min(...values), Math.max(...values));
      return { ...(await this.confirm(value, [])), hasNoEffect: true };
    }
    for (let attempt = 1; ; attempt++) {
      for (let round = 0; round < ROUNDS; round++) {
        const value = this.propose();
        if (value === undefined) break;
        await this.play(value, PER_ROUND);
      }
      const proposed = attempt < ATTEMPTS ? this.propose() : undefined;
      const answer = await this.confirm(proposed ?? this.nearest().at);
      const isSettled = answer.verdict === 'none' && proposed === undefined;
      if (answer.verdict === 'found' || isSettled || attempt === ATTEMPTS) return answer;
    }
  }

  private miss(value: number): number {
    return Math.abs(value - this.search.target.wanted);
  }

  /** By its estimate and the far end of its interval, so that a lucky few runs do not win. */
  private nearest(points = this.points): Point {
    return firstBy(
      points,
      ({ value, low, high }) => this.miss(value) + Math.max(this.miss(low), this.miss(high)),
      ({ excess }) => Math.abs(excess),
      ({ at }) => Math.abs(at - this.search.present),
    )!;
  }

  /** The value that is most worth playing. None once every stretch is ruled out. */
  private propose(): number | undefined {
    const { present } = this.search;
    const offers = stretchesOf(this.points).flatMap((stretch) => {
      const value = this.proposeIn(stretch);
      return value === undefined ? [] : { value, stretch };
    });
    return firstBy(
      offers,
      ({ stretch }) => (crosses(stretch) ? 0 : 1 + this.miss(this.nearest(stretch).value)),
      ({ value }) => Math.abs(value - present),
    )?.value;
  }

  private proposeIn(stretch: Point[]): number | undefined {
    const { grain } = this;
    const [first, last] = [stretch[0]!, stretch.at(-1)!];
    const open = stretch.filter(({ side }) => side === 0);
    const excesses = stretch.map(({ excess }) => excess);
    const root = rootOf(stretch);
    const passes = Math.min(...excesses) < 0 && Math.max(...excesses) > 0;
    if (passes && root > first.at && root < last.at) {
      const [lowest, highest] = [
        Math.floor(first.at / grain + 1e-6) + 1,
        Math.ceil(last.at / grain - 1e-6) - 1,
      ];
      if (lowest <= highest)
        return significant(clamp(Math.round(root / grain), lowest, highest) * grain, 12);
    }
    if (open.length > 0) return firstBy(open, ({ excess }) => Math.abs(excess))!.at;
    if (last.at - first.at > 2 * grain)
      return significant(Math.round((first.at + last.at) / 2 / grain) * grain, 12);
    // Nothing lies between the two, so it is a jump unless either may be near enough.
    const { wanted } = this.search.target;
    const ends = stretch.filter(
      ({ low, high }) => this.miss(clamp(wanted, low, high)) <= this.near,
    );
    return ends.length > 0 ? this.nearest(ends).at : undefined;
  }

  private async play(value: number, perSeed: number): Promise<Pick<Answer, 'seeds' | 'outcomes'>> {
    const [first, last] = this.search.seeds;
    const count = (last - first + 1) * perSeed;
    const seeds: Batch['seeds'] = [this.nextSeed, this.nextSeed + count - 1];
    this.nextSeed += count;
    const outcomes = await this.search.play(value, seeds);
    this.played.set(value, [...(this.played.get(value) ?? []), ...outcomes]);
    return { seeds, outcomes };
  }

  /** `rivals` are the stretches that might still hold a better value. */
  private async confirm(value: number, rivals?: Point[][]): Promise<Answer> {
    const fresh = await this.play(value, PER_ATTEMPT);
    const found = estimate(this.search.target, fresh.outcomes);
    const stretches = rivals ?? stretchesOf(this.points);
    const isNear = this.miss(found.value) <= this.near;
    const isSure = Math.max(this.miss(found.low), this.miss(found.high)) <= SURE * this.near;
    const isRuledOut =
      !isNear &&
      pointOf(this.search.target, value, fresh.outcomes).side !== 0 &&
      stretches.every((stretch) => this.proposeIn(stretch) === undefined);
    const crossings = stretches
      .filter(crosses)
      .map((stretch): [number, number] => [stretch[0]!.at, stretch.at(-1)!.at]);
    const own = crossings.find(([from, to]) => from <= value && value <= to);
    return {
      ...fresh,
      value,
      verdict: isNear && isSure ? 'found' : isRuledOut ? 'none' : 'unsure',
      estimate: found,
      hasNoEffect: false,
      jump: isRuledOut ? (own ?? crossings[0]) : undefined,
      between: isRuledOut ? undefined : own,
      alsoBetween: isRuledOut ? [] : crossings.filter((each) => each !== own),
    };
  }
}

export function findValue(search: Search): Promise<Answer> {
  return new Searcher(search).answer();
}

/** Throws if no run could meet it. `limit` is the seconds that a run may last. */
export function checkTarget({ measure, wanted }: Target, limit: number): void {
  if (wanted < 0 || (measure === 'wins' && wanted > 1))
    throw new Error(
      measure === 'wins' ? 'A share of wins is from 0% to 100%.' : 'A target is 0 or more.',
    );
  if (measure === 'seconds' && wanted * (1 + SURE * NEAR) > limit)
    throw new Error(
      `To tell whether a fight lasts ${wanted} s, the runs must go on for ${Math.ceil(wanted * (1 + SURE * NEAR))} s or more.`,
    );
}
