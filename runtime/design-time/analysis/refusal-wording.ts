/** Says why the solver cannot move a crossover. */
import type { Goal, Refusal } from './solver.js';

/** How the caller writes options and inputs. */
export interface Wording {
  option: (id: string | null) => string;
  input: (value: number) => string;
}

export function describeRefusal(
  refusal: Refusal,
  { below, above, at }: Goal,
  { option, input }: Wording,
  subject = 'any one number',
): string {
  const pair = `${option(below)} and ${option(above)}`;
  switch (refusal.why) {
    case 'outOfRange':
      return `${input(at)} is at or past an end of the key's range, so nothing could switch there.`;
    case 'notBetweenWholeValues':
      return `This key holds whole numbers, so it switches halfway between two, such as at ${Math.floor(at) + 0.5}.`;
    case 'shut':
      return `${option(refusal.option)} cannot be chosen at ${input(at)}, because its "Only when" is false there.`;
    case 'thirdWins':
      return `${option(refusal.option)} would win at ${input(at)}, so ${pair} would not switch there.`;
    case 'noSwitch':
      return `${pair} can be made level at ${input(at)}, but the choice would not switch from one to the other there.`;
    case 'neverLevel':
      return `No valid value of ${subject} makes ${pair} level at ${input(at)}. A gate or a rank may be what decides.`;
  }
}
