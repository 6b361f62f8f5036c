/** One target's knobs, and the one way from examples to changes that the real checks have passed. */
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { CheckedProject } from '../checks/definition.js';
import { runCheck } from '../checks/index.js';
import { isMet } from './demands.js';
import type { Example } from './examples.js';
import { Knobs } from './knobs.js';
import { Model } from './model.js';
import { round, simplify } from './polish.js';
import { search } from './search.js';
import type { Change, Edit, FitRequest, Target } from './terms.js';

/** How many times the examples may be scored. */
export const EFFORT = { full: 120_000, part: 16_000 };
/** However large the decision, a full effort is no more work than this. */
const MOST_WORK = 6e8;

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
  return effort * Math.min(model.size, MOST_WORK / EFFORT.full);
}

export class Task {
  readonly locked: number[];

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

  attempt(examples: Example[], effort: number, locked = this.locked): Attempt {
    const model = new Model(this.knobs, examples, locked);
    const work = workFor(model, effort);
    // Even a search that fell short of a margin may have found numbers that pass.
    if (!search(model, work)) for (const demand of model.demands) demand.level = 0;
    if (model.holds) {
      simplify(model, work / 4);
      round(model);
    }
    return this.judge(model);
  }

  /** Whether they can pass together, by any margin. */
  canMeet(examples: Example[], effort: number): boolean {
    const model = new Model(this.knobs, examples, this.locked);
    for (const demand of model.demands) demand.level = 0;
    return search(model, workFor(model, effort)) && this.judge(model).unmet.length === 0;
  }
}
