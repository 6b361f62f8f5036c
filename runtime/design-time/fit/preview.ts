/** What a change does to a decision, beyond its examples. */
import { lerp } from '../../brain/curves/math.js';
import { plainScore } from '../../brain/scoring/option.js';
import { highest, keepTopRank, OUT } from '../../brain/scoring/ranking.js';
import { nextRandom } from '../../brain/state/random.js';
import { chartedDecision, keysAlong } from '../analysis/axes.js';
import { findCrossovers, matchCrossovers, type Crossovers } from '../analysis/crossovers.js';
import { InputSpace } from '../analysis/input-space.js';
import {
  axesAmong,
  fixedSweepOf,
  inputsOfSubject,
  type StudiedDecision,
} from '../analysis/study.js';
import { InputAxis } from '../analysis/axis.js';
import type { CheckedProject } from '../checks/definition.js';
import { runCheck } from '../checks/index.js';
import type { Titles } from '../checks/titles.js';
import { isExample } from './examples.js';
import type { MovedCrossover, NamedMessage, Preview, Target, View } from './terms.js';

const SAMPLES = 4000;
const MOST_VIEWS = 12;

/** The same situations for any numbers, since the draws depend on the keys alone. */
function sampledWinners(subject: StudiedDecision): (string | null)[] {
  const space = new InputSpace({ ...subject, input: '', situation: {} });
  const { decision, state, dimensions } = space;
  return Array.from({ length: SAMPLES }, () => {
    space.moveTo(
      dimensions.map(({ range: [low, high], isWhole }) => {
        const share = nextRandom(state);
        return isWhole ? Math.floor(lerp(low, high + 1, share)) : lerp(low, high, share);
      }),
    );
    const standings = decision.options
      .map((option) => plainScore(option, state))
      .map((score) => (score > decision.minScore ? score : OUT));
    keepTopRank(standings, decision.options);
    return decision.optionId(highest(standings));
  });
}

export function viewsOf(subject: StudiedDecision, situation: View['situation']): View[] {
  return axesAmong(inputsOfSubject(subject), subject.blackboard)
    .slice(0, MOST_VIEWS)
    .map((input) => ({ input, situation }));
}

export function sweptAlong(subject: StudiedDecision, view: View): Crossovers {
  const blackboard = keysAlong(subject.blackboard, view.input);
  const situation = Object.fromEntries(
    Object.entries(view.situation).filter(([name]) => Object.hasOwn(blackboard, name)),
  );
  return findCrossovers(fixedSweepOf({ ...subject, blackboard, ...view, situation }));
}

function movedAlong(subjects: StudiedDecision[], view: View): MovedCrossover[] {
  const [old, now] = subjects.map((subject) => sweptAlong(subject, view).crossovers);
  // Less than this does not show in a label.
  const unseen = new InputAxis(subjects[0]!.blackboard[view.input]!).lastDigit / 10;
  return matchCrossovers(old!, now!).flatMap(([before, after]) =>
    before && after && Math.abs(before.at - after.at) <= unseen
      ? []
      : { ...view, ...(before && { before }), ...(after && { after }) },
  );
}

/** As the chart has the decision. Without views, it looks along each number key from the starting values. */
export function preview(
  before: CheckedProject,
  after: CheckedProject,
  { decision, variant }: Target,
  views?: View[],
): Preview {
  const subjects = [before, after].map((project) => chartedDecision(project, decision, variant));
  const [old, now] = subjects.map(sampledWinners);
  const counts = new Map<string, { from: string | null; to: string | null; count: number }>();
  old!.forEach((from, index) => {
    const to = now![index]!;
    const key = JSON.stringify([from, to]);
    if (from !== to) counts.set(key, { from, to, count: (counts.get(key)?.count ?? 0) + 1 });
  });
  return {
    crossovers: (views ?? viewsOf(subjects[0]!, {})).flatMap((view) => movedAlong(subjects, view)),
    changedShare: old!.filter((from, index) => from !== now![index]).length / SAMPLES,
    samples: SAMPLES,
    shifts: [...counts.values()]
      .sort((a, b) => b.count - a.count)
      .map(({ from, to, count }) => ({ from, to, share: count / SAMPLES })),
  };
}

/** The checks that play a tree or a scene, which a fit cannot aim at, that pass before and fail after. */
export function playedChecksBroken(
  before: CheckedProject,
  after: CheckedProject,
  titles?: Titles,
): NamedMessage[] {
  return Object.entries(before.checks ?? {}).flatMap(([name, check]) => {
    if (isExample(check)) return [];
    const { ok, message } = runCheck(after, check, titles);
    return ok || !runCheck(before, check).ok ? [] : { check: name, message };
  });
}
