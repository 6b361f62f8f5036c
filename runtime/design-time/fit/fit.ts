/** Finds a small change that makes a decision's `chooses` and `crossover` checks pass together. */
import { produce } from 'immer';
import { distinctParameters } from '../analysis/parameters.js';
import { studiedDecision } from '../analysis/study.js';
import type { CheckedProject } from '../checks/definition.js';
import { runCheck } from '../checks/index.js';
import { copyJson } from '../json/values.js';
import { explain } from './conflict.js';
import { canRun, exampleOf, examplesIn, isAbout, type Example } from './examples.js';
import { searchedConflict, smallestOf } from './fighting.js';
import { gentlest } from './gentlest.js';
import { provedConflict } from './proofs.js';
import { checkTarget, EFFORT, Task } from './task.js';
import type { Edit, Fit, FitRequest, NamedMessage, Offer, Target } from './terms.js';
import { curvesFor } from './unread.js';

export const FIT_LIMITS = { checks: 200, keptChecks: 1000, options: 32, numbers: 600 };

function pastLimit(count: number, most: number, what: string): string | undefined {
  return count > most ? `A fit takes up to ${most} ${what}, and this has ${count}.` : undefined;
}

export function tooManyNumbers(project: CheckedProject, target: Target): string | undefined {
  const subject = studiedDecision({ ...project, blackboard: {} }, target.decision, target.variant);
  const { options = [] } = subject.decision;
  return (
    pastLimit(options.length, FIT_LIMITS.options, 'options') ??
    pastLimit(
      distinctParameters(subject, options).length,
      FIT_LIMITS.numbers,
      'weights and curve numbers',
    )
  );
}

/** Adds the offered curve to its option, in the base. */
export function addOffered(
  draft: CheckedProject,
  { decision }: Target,
  { option, consideration }: Pick<Offer, 'option' | 'consideration'>,
): void {
  const owner = draft.decisions![decision]!.options!.find(({ id }) => id === option)!;
  const taken = new Set(owner.considerations?.map(({ id }) => id));
  let serial = (owner.considerations?.length ?? 0) + 1;
  while (taken.has(`c${serial}`)) serial++;
  (owner.considerations ??= []).push({ id: `c${serial}`, ...copyJson(consideration) });
}

/** Each try is a whole fit, so that an offer's promise is one that has been kept. */
const MOST_OFFER_FITS = 3;

function offerFor(task: Task, pair: Example[], kept: Example[]): Offer | undefined {
  const { project, request, edit } = task;
  const helpful: Offer[] = [];
  for (const curve of pair.length === 2 ? curvesFor(task, pair) : []) {
    const added = produce(project, (draft: CheckedProject) => addOffered(draft, request, curve));
    if (!kept.every(({ check }) => runCheck(added, check).ok)) continue;
    const again = pair.map(({ name, check }) => exampleOf(added, name, check, false));
    if (!again.every(canRun) || !new Task(added, request, edit).canMeet(again, EFFORT.part))
      continue;
    if (fit(added, request, edit, false).ok) return { ...curve, isEnough: true };
    if (helpful.push({ ...curve, isEnough: false }) === MOST_OFFER_FITS) break;
  }
  return helpful[0];
}

/**
 * The target's own checks must pass. A check of another variant or decision that the numbers reach must
 * go on passing, if it passes now. Throws if the project lacks the decision or the variant.
 */
export function fit(
  project: CheckedProject,
  request: FitRequest,
  edit: Edit,
  explains = true,
): Fit {
  checkTarget(project, request);
  const checks = examplesIn(project);
  const mine = checks.filter(([, check]) => isAbout(check, request));
  const names = mine.map(([name]) => name);
  const tooMany = pastLimit(mine.length, FIT_LIMITS.checks, 'checks');
  const refusal = mine.length > 0 ? (tooMany ?? tooManyNumbers(project, request)) : undefined;
  if (refusal)
    return {
      ok: false,
      examples: names,
      failing: [],
      broken: [],
      elsewhere: [],
      unmet: [],
      refusal,
    };

  const read = mine.map(([name, check]) => exampleOf(project, name, check, false));
  const own = read.filter(canRun);
  const others = checks.filter(([, check]) => !isAbout(check, request));
  const considered = {
    examples: names,
    failing: own.flatMap(({ name, passes }) => (passes ? [] : name)),
    broken: read.filter((each): each is NamedMessage => !canRun(each)),
    elsewhere: others.flatMap(([name, check]) =>
      check.decision === request.decision && !runCheck(project, check).ok ? name : [],
    ),
  };
  if (considered.failing.length === 0) return { ok: true, ...considered, changes: [], narrow: [] };

  const task = new Task(project, request, edit);
  const reached = others.filter(([, check]) => task.knobs.reaches(check));
  const pastKept = pastLimit(
    reached.length,
    FIT_LIMITS.keptChecks,
    'checks of other variants and decisions',
  );
  if (pastKept) return { ok: false, ...considered, unmet: considered.failing, refusal: pastKept };
  const kept = reached
    .map(([name, check]) => exampleOf(project, name, check, true))
    .filter(canRun)
    .filter(({ passes }) => passes);
  const examples = [...own, ...kept];
  const proved = provedConflict(task, examples);
  const first = task.attempt(examples, proved ? EFFORT.part : EFFORT.full);
  const { unmet } = first;
  if (unmet.length === 0) {
    const { changes, narrow } = gentlest(task, examples, first);
    return { ok: true, ...considered, changes, narrow };
  }
  if (!explains) return { ok: false, ...considered, unmet };

  const fighting = proved ? smallestOf(task, proved) : searchedConflict(task, examples, unmet);
  if ('values' in fighting) {
    const { unmet: left, ...found } = task.attempt(
      examples,
      EFFORT.full,
      task.locked,
      fighting.values,
    );
    if (left.length === 0) return { ok: true, ...considered, ...found };
    const conflict = explain(task, { examples, isSmallest: false });
    return { ok: false, ...considered, unmet: left, conflict };
  }
  const offer = offerFor(task, fighting.examples, kept);
  const conflict = { ...explain(task, fighting), ...(offer && { offer }) };
  return { ok: false, ...considered, unmet, conflict };
}
