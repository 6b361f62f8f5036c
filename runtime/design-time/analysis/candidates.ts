/** Options that are scored once per record of a list. */
import type { KeyDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import type { Decision } from '../../brain/scoring/decision.js';
import type { Candidate } from '../../brain/scoring/option.js';
import type { AgentState } from '../../brain/state/state.js';
import { syntaxOf } from '../../link/terms.js';
import { partsOf } from './stand-ins.js';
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

/** In the test of a `count`, `it` is another record and stays. */
function readingFrom(list: string, formula: string): string {
  return partsOf(syntaxOf(formula))
    .filter(
      ({ syntax, parent, isCounted }) =>
        syntax.kind === 'name' && syntax.name === 'it' && parent?.kind === 'field' && !isCounted,
    )
    .map(({ syntax }) => syntax.start)
    .sort((a, b) => b - a)
    .reduce(
      (text, start) => text.slice(0, start) + list + text.slice(start + 'it'.length),
      formula,
    );
}

/** Each list becomes a single candidate whose fields are keys, such as `hostiles.distance`, and so can be swept. */
export function withOneCandidate(whole: StudiedDecision): StudiedDecision {
  const { blackboard, decision } = whole;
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
  return { ...whole, blackboard: keys, decision: { ...decision, options } };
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
