/** The jobs that analyse one decision or one tree. */
import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { findAskedSituation } from '../../../runtime/design-time/analysis/asked-situation.js';
import {
  findCrossovers,
  type Crossovers,
} from '../../../runtime/design-time/analysis/crossovers.js';
import { drawDecisionMap } from '../../../runtime/design-time/analysis/decision-map.js';
import { findFindings, findFlips } from '../../../runtime/design-time/analysis/findings.js';
import { testFlicker } from '../../../runtime/design-time/analysis/flicker.js';
import { findHysteresis, type Hysteresis } from '../../../runtime/design-time/analysis/inertia.js';
import type { Parameter } from '../../../runtime/design-time/analysis/parameters.js';
import { leversOf } from '../../../runtime/design-time/analysis/sensitivity.js';
import { solve, type Goal, type Solved } from '../../../runtime/design-time/analysis/solver.js';
import { findStandingFindings } from '../../../runtime/design-time/analysis/standing-findings.js';
import { fixedSweepOf, type Study } from '../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../runtime/design-time/analysis/sweep.js';
import { findTakeovers } from '../../../runtime/design-time/analysis/takeovers.js';
import {
  findPicks,
  type Picks,
  type Supposed,
} from '../../../runtime/design-time/analysis/tree-picks.js';

const crossovers = (study: Study): Crossovers => findCrossovers(fixedSweepOf(study));

export const STUDY_JOBS = {
  crossovers,
  /**
   * The same job under another name, so that the inspector's request and the chart's do not cancel
   * each other.
   */
  inspectedCrossovers: crossovers,
  crossoversOfEach: (studies: Study[]): Crossovers[] =>
    studies.map((study) => findCrossovers(fixedSweepOf(study))),
  hysteresis: (study: Study): Hysteresis => findHysteresis(fixedSweepOf(study)),
  /** During a drag it tries the parameter in use alone, for as long as that works. */
  solve(study: Study, goal: Goal, inUse?: Parameter): Solved {
    const quick = inUse && solve(study, goal, inUse);
    return quick?.solutions ? quick : solve(study, goal);
  },
  flips: findFlips,
  takeovers: findTakeovers,
  asked: findAskedSituation,
  picks: findPicks,
  picksOfEach: (
    brain: BrainDefinition,
    input: string,
    cases: { situation: Situation; supposed: Supposed }[],
  ): Picks[] =>
    cases.map(({ situation, supposed }) => findPicks(brain, input, situation, supposed)),
  findings: findFindings,
  standingFindings: findStandingFindings,
  levers: leversOf,
  flicker: testFlicker,
  map: drawDecisionMap,
};
