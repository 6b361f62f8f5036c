/** What is amiss in a decision whatever the chart shows. */
import type { DecisionDefinition, OptionDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { SourceBrain } from '../resolve/source.js';
import { asCharted, keysAlong } from './axes.js';
import { findCrossovers, type Region } from './crossovers.js';
import { MOST_SEARCHED, oddRegions } from './findings.js';
import { InputSpace } from './input-space.js';
import { leftOutOptionsOf } from './left-out.js';
import { chancesToWin, weightForShare, type WinSearch } from './losers.js';
import { keysNamed, namesInFormula, namesInOption } from './named-keys.js';
import {
  axesAmong,
  inputsOfSubject,
  studiedDecision,
  sweepOf,
  type StudiedDecision,
  type Study,
} from './study.js';

/** A search that finds a win ends early, so more may be tried than may lose. */
const MOST_TRIED = 60;

export interface Loser {
  option: string;
  weight: number;
  isProved: boolean;
  /** The least that lets it win along the input, or else anywhere. */
  weightToWin: number | undefined;
  isAlongInput: boolean;
  weightForTenth: number | undefined;
}

export interface StandingFindings {
  /** The first number that it reads. The other keys are at their starting values. */
  input: string | undefined;
  /** As the chart has them. */
  keys: Study['blackboard'];
  losers: Loser[];
  /** Further options that never win along the input, and were not looked into. */
  otherLosers: string[];
  gaps: Region[];
  slivers: Region[];
}

/** Each decision with only the keys that it names, so that no other edit changes it. */
export function decisionsAlone(brain: SourceBrain, variant?: string): Map<string, StudiedDecision> {
  const { format, version, curves, variants, decisions = {} } = brain;
  if (Object.keys(decisions).length === 0) return new Map();
  const leftOut = leftOutOptionsOf(brain);
  const places = new Map(Object.keys(brain.blackboard ?? {}).map((name, index) => [name, index]));
  return new Map(
    Object.entries(decisions).map(([name, definition]) => {
      const names = (definition.options ?? [])
        .flatMap(namesInOption)
        .filter((each) => places.has(each))
        .sort((a, b) => places.get(a)! - places.get(b)!);
      const blackboard = keysNamed(brain.blackboard, names, definition);
      const alone = { format, version, blackboard, curves, variants, decisions };
      const whole = studiedDecision(alone, name, variant);
      const options = whole.decision.options!.filter(({ id }) => !leftOut.get(name)?.has(id));
      return [name, { ...whole, decision: { ...whole.decision, options } }];
    }),
  );
}

/** A search takes such a key to end at 1, which holds only where a curve clamps it there. */
function readsOpenKey({ blackboard, decision }: StudiedDecision): boolean {
  const isOpen = (name: string): boolean => {
    const key = own(blackboard, name);
    return key?.type === 'number' && key.max === undefined;
  };
  return (decision.options ?? [])
    .flatMap(({ when, considerations = [] }) => [
      when,
      ...considerations.map(({ input = '', range }) => (range || !isOpen(input) ? input : '')),
    ])
    .some((formula) => namesInFormula(formula).some(isOpen));
}

/** It leaves the others a turn while it cools down, or while its list is empty. */
const standsAside = ({ cooldown, each }: OptionDefinition): boolean =>
  Boolean(cooldown) || each !== undefined;

/** The only option that has the same score everywhere is there for when the others give out. */
function fallbackOf({ options = [] }: DecisionDefinition): string | undefined {
  const [first, second] = options.filter(
    ({ considerations = [], when, each }) =>
      considerations.length === 0 && when === undefined && each === undefined,
  );
  return second ? undefined : first?.id;
}

function findLosers(
  study: Study,
  suspects: string[],
  aside: Set<string>,
): Pick<StandingFindings, 'losers' | 'otherLosers'> {
  const { options = [], onFailure } = study.decision;
  const afterFailures = onFailure === 'fail' ? undefined : fallbackOf(study.decision);
  const losers: Loser[] = [];
  let tried = 0;
  while (tried < Math.min(suspects.length, MOST_TRIED) && losers.length < MOST_SEARCHED) {
    const option = suspects[tried++]!;
    const anywhere = chancesToWin(study, option);
    if (anywhere.winsAt) continue;
    const rest = options.filter(
      ({ id }) => id === option || !(aside.has(id) || option === afterFailures),
    );
    const inTheirAbsence = { ...study, decision: { ...study.decision, options: rest } };
    if (rest.length < options.length && chancesToWin(inTheirAbsence, option).winsAt) continue;
    const here: WinSearch | undefined = study.input
      ? chancesToWin(study, option, [study.input])
      : undefined;
    losers.push({
      option,
      weight: options.find(({ id }) => id === option)!.weight ?? 1,
      isProved: anywhere.isProved,
      weightToWin: here?.weightToWin ?? anywhere.weightToWin,
      isAlongInput: here?.weightToWin !== undefined,
      weightForTenth: here && weightForShare(study, option, 0.1),
    });
  }
  return { losers, otherLosers: losers.length > 0 ? suspects.slice(tried) : [] };
}

export function findStandingFindings(whole: StudiedDecision): StandingFindings {
  const subject = asCharted(whole);
  const { options = [] } = whole.decision;
  const [input] = axesAmong(inputsOfSubject(subject), subject.blackboard);
  const keys = keysAlong(subject.blackboard, input ?? '');
  const study = { ...subject, blackboard: keys, input: input ?? '', situation: {} };
  const sweep = input === undefined ? undefined : sweepOf(study);
  const along = sweep && findCrossovers(sweep);
  // A search cannot run through the clock, a position or any text.
  const canSearch = !readsOpenKey(subject) && new InputSpace(study).isComplete;
  const suspects = canSearch ? (along?.neverWins ?? options.map(({ id }) => id)) : [];
  const { gaps = [], slivers = [] } = along ? oddRegions(sweep, along.regions) : {};
  // It is meant to choose nothing under "Must beat", or while no option applies at all.
  const isMeant = Boolean(whole.decision.minScore) || along?.regions.length === 1;
  const fallback = fallbackOf(whole.decision);
  return {
    input,
    keys,
    ...findLosers(study, suspects, new Set(options.filter(standsAside).map(({ id }) => id))),
    gaps: isMeant ? [] : gaps,
    slivers: slivers.filter(({ winner }) => winner !== fallback),
  };
}
