/** One target's knobs, and the one way from examples to changes that the real checks have passed. */
import { clamp } from '../../brain/curves/math.js';
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { CheckedProject } from '../checks/definition.js';
import { runCheck } from '../checks/index.js';
import { isMet } from './demands.js';
import { descend } from './descent.js';
import type { Example } from './examples.js';
import { Knobs } from './knobs.js';
import { Model } from './model.js';
import { round, simplify } from './polish.js';
import { search } from './search.js';
import type { Change, Edit, FitRequest, Target } from './terms.js';

/** How many times the examples may be scored. */
export const EFFORT = { full: 120_000, part: 16_000 };
/** However large the decision, a full effort is no more work than this. */
export const MOST_WORK = 4e8;
/** About what running one real check is worth. */
const CHECK_WORK = 1e5;
/** Fewer numbers than this are searched through sooner. */
const MANY_KNOBS = 80;

/** A longer list is not made shorter by one tight spot. */
const FEW_CHANGES = 4;
/** Of the margin, tried in turn with the fewer numbers. */
const SHARES = [1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05];

export interface Attempt {
  changes: Change[];
  /** The checks that fail with them. */
  unmet: string[];
  narrow: string[];
}

export function checkTarget({ decisions, variants }: CheckedProject, target: Target): void {
  if (!own(decisions, target.decision))
    throw new Error(unknownName('decision', target.decision, Object.keys(decisions ?? {})));
  if (target.variant !== undefined && !own(variants, target.variant))
    throw new Error(unknownName('variant', target.variant, Object.keys(variants ?? {})));
}

export function workFor(model: Model, effort: number): number {
  const share = clamp(model.free.length / MANY_KNOBS, 0.25, 1);
  return share * effort * Math.min(model.size, MOST_WORK / EFFORT.full);
}

export class Task {
  readonly locked: number[];
  /** Spent so far on asking whether some examples can be met. */
  work = 0;

  constructor(
    readonly project: CheckedProject,
    readonly request: FitRequest,
    readonly edit: Edit,
    readonly knobs = new Knobs(project, request, edit),
  ) {
    this.locked = knobs.at(request.locked);
  }

  /** It runs the real checks on the project as it would be stored. */
  judge(model: Model): Attempt {
    const changes = this.knobs.changesTo(model.values);
    const edited = this.edit(this.project, this.request, changes);
    const { demands } = model;
    return {
      changes,
      unmet: demands.flatMap(({ example }) =>
        runCheck(edited, example.check).ok ? [] : example.name,
      ),
      narrow: demands.flatMap((demand) =>
        demand.example.isKept || isMet(demand, 1) ? [] : demand.example.name,
      ),
    };
  }

  /** `from` has values that are known to meet the examples, if by no margin. */
  attempt(examples: Example[], effort: number, locked = this.locked, from?: number[]): Attempt {
    const model = new Model(this.knobs, examples, locked);
    const work = workFor(model, effort);
    if (from) model.setAll(from);
    // Even a search that fell short of a margin may have found numbers that pass.
    if (!search(model, work)) {
      for (const demand of model.demands) demand.level = 0;
      if (from && !model.holds) model.setAll(from);
    }
    if (model.holds) {
      simplify(model, work / 4);
      round(model);
      const simpler = this.withLessMargin(model, examples, locked, work / 4);
      const other = simpler && this.judge(simpler);
      if (other?.unmet.length === 0) return other;
    }
    return this.judge(model);
  }

  /** Between two close examples, more room takes steeper lines. That is not worth more numbers. */
  private withLessMargin(
    found: Model,
    examples: Example[],
    locked: number[],
    work: number,
  ): Model | undefined {
    const count = found.changed.length;
    const isTight = found.demands.some(({ example, level }) => !example.isKept && level < 1);
    if (count < 2 || count > FEW_CHANGES || !isTight) return undefined;
    const model = new Model(this.knobs, examples, locked);
    const askFor = (share: number): void =>
      model.demands.forEach((demand, index) => {
        demand.level = demand.example.isKept ? found.demands[index]!.level : share;
      });
    askFor(SHARES.at(-1)!);
    search(model, work);
    askFor(SHARES.at(-1)!);
    if (!model.holds) return undefined;
    simplify(model, work);
    const [knobs, least] = [model.changed, [...model.values]];
    if (knobs.length >= count) return undefined;
    for (const share of SHARES) {
      model.setAll(least);
      askFor(share);
      if (descend(model, knobs)) break;
    }
    round(model);
    return model;
  }

  /** Values with which they pass together, by any margin. */
  valuesFor(examples: Example[], effort: number, from?: number[]): number[] | undefined {
    const model = new Model(this.knobs, examples, this.locked);
    for (const demand of model.demands) demand.level = 0;
    if (from) model.setAll(from);
    const isMet = search(model, workFor(model, effort)) && this.judge(model).unmet.length === 0;
    this.work += model.work + examples.length * CHECK_WORK;
    return isMet ? model.values : undefined;
  }

  canMeet(examples: Example[], effort: number): boolean {
    return examples.every(({ passes }) => passes) || this.valuesFor(examples, effort) !== undefined;
  }
}
