import { own } from '../../brain/format/own.js';
import { messageOf } from '../../brain/format/problems.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { Check, CheckedProject, CheckOf, CheckType, CheckOutcome } from './definition.js';
import { checkMoment } from './moment.js';
import { checkOutcome } from './outcome.js';
import { checkNever, checkReaches, checkSteady } from './scenes.js';
import { checkChoice, checkCrossover } from './situations.js';
import { AS_WRITTEN, type Titles } from './titles.js';

export type CheckResult = CheckOutcome & { name: string };

type Runner<C> = (project: CheckedProject, check: C, titles: Titles) => CheckOutcome;

const RUNNERS: { [T in CheckType]: Runner<CheckOf<T>> } = {
  chooses: checkChoice,
  crossover: checkCrossover,
  moment: checkMoment,
  reaches: checkReaches,
  never: checkNever,
  steady: checkSteady,
  outcome: checkOutcome,
};

/** A check that names something missing fails, and says what. */
export function runCheck(project: CheckedProject, check: Check, titles = AS_WRITTEN): CheckOutcome {
  const { variants = {} } = project;
  try {
    if (check.variant !== undefined && !own(variants, check.variant))
      throw new Error(unknownName('variant', check.variant, Object.keys(variants)));
    return (RUNNERS[check.type] as Runner<Check>)(project, check, titles);
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

/** `onProgress` is told each result as it comes. */
export function runChecks(
  project: CheckedProject,
  onProgress?: (result: CheckResult) => void,
  titles = AS_WRITTEN,
): CheckResult[] {
  return Object.entries(project.checks ?? {}).map(([name, check]) => {
    const result = { name, ...runCheck(project, check, titles) };
    onProgress?.(result);
    return result;
  });
}
