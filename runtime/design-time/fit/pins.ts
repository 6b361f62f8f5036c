/** A pin is a `crossover` check with `at`. */
import type { CheckedProject, CheckOf } from '../checks/definition.js';
import { runCheck } from '../checks/index.js';
import { BOUND_SLACK, subjectFor, sweepFor } from '../checks/situations.js';
import { examplesIn, isAbout } from './examples.js';
import type { Target } from './terms.js';

export type Pin = CheckOf<'crossover'> & { at: number };

export function allPins(project: CheckedProject): [name: string, pin: Pin][] {
  return examplesIn(project).filter(
    (entry): entry is [string, Pin] => entry[1].type === 'crossover' && entry[1].at !== undefined,
  );
}

export function hasPins(project: CheckedProject): boolean {
  return allPins(project).length > 0;
}

/** Those of one decision in one variant, or in the base. */
export function pinsOf(project: CheckedProject, target: Target): [name: string, pin: Pin][] {
  return allPins(project).filter(([, pin]) => isAbout(pin, target));
}

/** Each move is measured from the pin, so that many small ones do not add up. */
export function pinsMovedBy(before: CheckedProject, after: CheckedProject): string[] {
  return allPins(before).flatMap(([name, pin]) => {
    const [old, now] = [runCheck(before, pin), runCheck(after, pin)];
    if (!old.ok) return [];
    const [was, is] = [Math.abs(old.at! - pin.at), Math.abs(now.at! - pin.at)];
    const [low, high] = sweepFor(subjectFor(before, pin, []), pin).range;
    return now.ok && is <= was + BOUND_SLACK * (high - low) ? [] : name;
  });
}
