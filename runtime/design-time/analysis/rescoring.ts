/** Scores what an option read in a run by the curves of a newer project, with no world at hand. */
import { isDeepEqual, omit } from 'remeda';
import { BrainAgent } from '../../brain/agent.js';
import type { OptionDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { highest, NONE, OUT } from '../../brain/scoring/ranking.js';
import type { SourceBrain } from '../resolve/source.js';
import { programOf, STUDIED, studiedDecision } from './study.js';

export interface ReadOption {
  decision: string;
  option: string;
  /** Of each curve's input, for a curve that has none of its own. */
  ranges: [number, number][];
  /** One for each record. `isHeld` marks the one that inertia favours. */
  readings: { inputs: number[]; isAllowed: boolean; isHeld: boolean }[];
}

export interface Rescored {
  /** Before inertia. */
  scores: number[];
  /** An index, unless no score counts. */
  winner: number | undefined;
}

export type Rescorer = (readings: ReadOption['readings']) => Rescored;

function formulasOf(brain: SourceBrain, { decision, option }: ReadOption): unknown {
  const found = own(brain.decisions, decision)?.options?.find(({ id }) => id === option);
  return found && [found.each, found.when, found.considerations?.map(({ input }) => input)];
}

/** Whether what was read under one project would be read under the other. */
export function readsAlike(a: SourceBrain, b: SourceBrain, read: ReadOption): boolean {
  return isDeepEqual(formulasOf(a, read), formulasOf(b, read));
}

/** Each curve reads a key in place of its formula. */
function onKeys(option: OptionDefinition, { ranges }: ReadOption): OptionDefinition {
  return {
    ...omit(option, ['each', 'into', 'when']),
    considerations: option.considerations?.map((consideration, index) => ({
      range: ranges[index],
      ...consideration,
      input: `input${index}`,
    })),
  };
}

/** Nothing if the brain does not run that option. */
export function rescorerOf(
  brain: SourceBrain,
  variant: string | undefined,
  read: ReadOption,
): Rescorer | undefined {
  if (!formulasOf(brain, read)) return undefined;
  const { decision } = studiedDecision(brain, read.decision, variant);
  const option = decision.options?.find(({ id }) => id === read.option);
  if (!option) return undefined;
  const names = read.ranges.map((_, index) => `input${index}`);
  const program = programOf({
    blackboard: Object.fromEntries(names.map((name) => [name, { type: 'number' }])),
    decision: { ...decision, options: [onKeys(option, read)] },
  });
  const { options, minScore, inertia } = program.decision(STUDIED);
  const agent = new BrainAgent(program, {});
  const keys = names.map((name) => program.declared.keys.get(name)!);
  return (readings) => {
    const scores = readings.map(({ inputs, isAllowed }) => {
      inputs.forEach((input, index) => keys[index]!.write!(agent, input));
      return isAllowed ? options[0]!.score(agent) : 0;
    });
    const winner = highest(
      scores.map((score, index) =>
        score > minScore ? score + (readings[index]!.isHeld ? inertia : 0) : OUT,
      ),
    );
    return { scores, winner: winner === NONE ? undefined : winner };
  };
}
