/** Why the choice switches at a crossover, where it is not simply that two scores cross. */
import type { Crossover } from './crossovers.js';
import { sweepOf, type Study } from './study.js';

export interface SwitchCause {
  option: string;
  /** Its "Only when" changes, or its score passes the decision's `minScore`, which may be 0. */
  reason: 'when' | 'minScore' | 'zero';
}

export function causeOfSwitch(study: Study, crossover: Crossover): SwitchCause | undefined {
  const sweep = sweepOf(study);
  const { options, minScore } = sweep.decision;
  const aside = sweep.isInteger ? 0.5 : (sweep.range[1] - sweep.range[0]) * 1e-7;
  const [below, above] = [-aside, aside].map((offset) =>
    sweep.scoresAt(crossover.at + offset).map((score, index) => ({
      isAllowed: options[index]!.when.evaluate(sweep.state),
      counts: score > minScore,
    })),
  );
  for (const [index, { id: option }] of options.entries()) {
    if (option !== crossover.below && option !== crossover.above) continue;
    const [from, to] = [below![index]!, above![index]!];
    if (from.isAllowed !== to.isAllowed) return { option, reason: 'when' };
    if (from.counts !== to.counts) return { option, reason: minScore > 0 ? 'minScore' : 'zero' };
  }
  return undefined;
}
