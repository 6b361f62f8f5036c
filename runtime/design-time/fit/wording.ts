/** Says why a fit cannot be done, in the same words for the editor and the CLI. */
import type { Parameter } from '../analysis/parameters.js';
import type { Conflict, Obstacle, Offer } from './terms.js';

/** How the caller writes these. */
export interface FitWording {
  check: (name: string) => string;
  option: (id: string) => string;
  parameter: (parameter: Parameter) => string;
}

export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

const either = (items: string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

export function describeObstacle(obstacle: Obstacle, wording: FitWording): string {
  const { check, option, parameter } = wording;
  switch (obstacle.is) {
    case 'gate':
      return `In ${check(obstacle.check)}, ${option(obstacle.option)} cannot be chosen, because its "Only when" is false: ${obstacle.when}.`;
    case 'emptyList':
      return `In ${check(obstacle.check)}, ${option(obstacle.option)} has nothing to score, because the list "${obstacle.list}" is empty.`;
    case 'mustBeat':
      return obstacle.option === undefined
        ? `In ${check(obstacle.check)}, nothing is chosen only if no option scores above "Must beat", which is ${obstacle.minScore}.`
        : `In ${check(obstacle.check)}, ${option(obstacle.option)} does not score above "Must beat", which is ${obstacle.minScore}.`;
    case 'rank':
      return `In ${check(obstacle.check)}, ${option(obstacle.higher)} has a higher rank than ${option(obstacle.option)}, so it wins whenever it counts at all.`;
    case 'lock':
      return `A lock is in the way. It can be done by changing ${listed(obstacle.parameters.map(parameter))}.`;
    case 'sameSituation':
      return `To ${listed(obstacle.options.map(option))} they are the same situation, so they get the same choice.`;
    case 'direction':
      return `From one to the other, the curves of ${listed(obstacle.options.map(option))} only move against the wanted choice, and a fit does not turn a curve round.`;
    case 'side': {
      const [from, to] = obstacle.switchAt;
      const where = from === to ? `at ${from}` : `between ${from} and ${to}`;
      return `${check(obstacle.crossover)} keeps the switch ${where} ${obstacle.input}, and ${check(obstacle.check)} wants ${option(obstacle.option)} at ${obstacle.at}, which is on the side of ${option(obstacle.other)}.`;
    }
    case 'unread':
      return `They differ in ${listed(obstacle.keys)}, which no curve of ${either(obstacle.options.map(option))} reads.`;
  }
}

export function describeOffer(offer: Offer, { option }: FitWording): string {
  const result = offer.isEnough
    ? 'every example can be met'
    : 'these two can be met, though other examples still cannot';
  return `With a curve on ${offer.key} in ${option(offer.option)}, ${result}.`;
}

/** A sentence for the checks, one for each obstacle, and one for the offer. */
export function describeConflict(conflict: Conflict, wording: FitWording): string[] {
  const { checks, isProved, isSmallest, obstacles, offer } = conflict;
  const names = listed(checks.map(wording.check));
  const pass = checks.length > 1 ? 'pass together' : 'pass';
  return [
    isProved
      ? `${names} cannot ${pass}, whatever numbers a fit chooses. That is proved.`
      : `No numbers were found that make ${names} ${pass}. That is searched, not proved.`,
    ...(isSmallest ? [] : ['Fewer of them may be enough for that.']),
    ...obstacles.map((obstacle) => describeObstacle(obstacle, wording)),
    ...(offer ? [describeOffer(offer, wording)] : []),
  ];
}
