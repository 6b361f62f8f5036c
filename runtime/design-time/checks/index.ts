import { own } from '../../brain/format/own.js';
import { messageOf } from '../../brain/format/problems.js';
import { unknownName } from '../../brain/format/suggest.js';
import type { Check, CheckedProject, CheckOf, CheckType, CheckOutcome } from './definition.js';
import { checkMoment } from './moment.js';
import { checkOutcome } from './outcome.js';
import { checkNever, checkReaches, checkSteady } from './scenes.js';
import { checkChoice, checkCrossover } from './situations.js';

export type CheckResult = CheckOutcome & { name: string };

const RUNNERS: { [T in CheckType]: (project: CheckedProject, check: CheckOf<T>) => CheckOutcome } =
  {
    chooses: checkChoice,
    crossover: checkCrossover,
    moment: checkMoment,
    reaches: checkReaches,
    never: checkNever,
    steady: checkSteady,
    outcome: checkOutcome,
  };

/** A check that names something missing fails, and says what. */
export function runCheck(project: CheckedProject, check: Check): CheckOutcome {
  const { variants = {} } = project;
  try {
    if (check.variant !== undefined && !own(variants, check.variant))
      throw new Error(unknownName('variant', check.variant, Object.keys(variants)));
    return (RUNNERS[check.type] as (project: CheckedProject, check: Check) => CheckOutcome)(
      project,
      check,
    );
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

/** `onProgress` is told each result as it comes. */
export function runChecks(
  project: CheckedProject,
  onProgress?: (result: CheckResult) => void,
): CheckResult[] {
  return Object.entries(project.checks ?? {}).map(([name, check]) => {
    const result = { name, ...runCheck(project, check) };
    onProgress?.(result);
    return result;
  });
}
