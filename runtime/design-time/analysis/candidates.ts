/** Options that are scored once per record of a list. */
import { ExpressionError, tokenize } from '../../brain/expressions/tokens.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { Decision } from '../../brain/scoring/decision.js';
import type { Candidate } from '../../brain/scoring/option.js';
import type { AgentState } from '../../brain/state/state.js';
import type { StudiedDecision } from './study.js';

export function fieldKey(list: string, field: string): string {
  return `${list}.${field}`;
}

function fieldKeysOf(list: string, { fields = {} }: KeyDefinition): StudiedDecision['blackboard'] {
  return Object.fromEntries(
    Object.entries(fields).map(([field, key]) => [fieldKey(list, field), key]),
  );
}

/** The keys, and after them the fields of every list's candidate. */
export function withCandidateFields(
  blackboard: StudiedDecision['blackboard'],
): StudiedDecision['blackboard'] {
  const keys = { ...blackboard };
  for (const [name, key] of Object.entries(blackboard))
    if (key.type === 'list') Object.assign(keys, fieldKeysOf(name, key));
  return keys;
}

function readingFrom(list: string, formula: string): string {
  try {
    return tokenize(formula)
      .filter(
        ({ kind, text }, index, all) =>
          kind === 'name' && text === 'it' && all[index + 1]?.text === '.',
      )
      .reduceRight(
        (text, { start }) => text.slice(0, start) + list + text.slice(start + 'it'.length),
        formula,
      );
  } catch (error) {
    if (error instanceof ExpressionError) return formula;
    throw error;
  }
}

/** Each list becomes a single candidate whose fields are keys, such as `hostiles.distance`, and so can be swept. */
export function withOneCandidate({ blackboard, decision }: StudiedDecision): StudiedDecision {
  const keys = { ...blackboard };
  const options = decision.options?.map((option) => {
    const { each: list, when, considerations, ...rest } = option;
    if (list === undefined || own(blackboard, list)?.type !== 'list') return option;
    Object.assign(keys, fieldKeysOf(list, blackboard[list]!));
    delete rest.into;
    return {
      ...rest,
      ...(when !== undefined && { when: readingFrom(list, when) }),
      considerations: (considerations ?? []).map((each) =>
        each.input === undefined ? each : { ...each, input: readingFrom(list, each.input) },
      ),
    };
  });
  return { blackboard: keys, decision: { ...decision, options } };
}

/** Lists are scored as in the game, unless one of the names asks for a candidate's field. */
export function subjectNaming(whole: StudiedDecision, names: string[]): StudiedDecision {
  return names.every((name) => own(whole.blackboard, name)) ? whole : withOneCandidate(whole);
}

export interface CandidateScore {
  option: string;
  record: Candidate;
  score: number;
}

/** Before cooldown and inertia, the best first. */
export function candidateScores({ options }: Decision, state: AgentState): CandidateScore[] {
  const scores = options.flatMap((option) =>
    (option.candidates?.(state) ?? []).map((record) => {
      state.record = record;
      return { option: option.id, record, score: option.score(state) };
    }),
  );
  state.record = undefined;
  return scores.sort((a, b) => b.score - a.score);
}
