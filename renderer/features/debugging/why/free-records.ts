/** A check knows of no claims, so the records that others hold are left out of its lists. */
import { mapValues, pickBy } from 'remeda';
import { plainScore } from '../../../../runtime/brain/scoring/option.js';
import { candidateScores } from '../../../../runtime/design-time/analysis/candidates.js';
import {
  programOf,
  STUDIED,
  type StudiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import { agentIn, type Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import type { Verdict } from '../../../../runtime/design-time/sandbox/trace-step.js';
import { readsClaimsOfRecords } from './verdict.js';

const SLACK = 1e-6;

/**
 * A record that would score more than its option did was not free. Nothing if a curve reads the claims,
 * or if the lists that are left do not give the tick's scores.
 */
export function withFreeRecords(
  subject: StudiedDecision,
  situation: Situation,
  verdict: Verdict,
): Situation | undefined {
  const { blackboard, decision } = subject;
  const { options = [] } = decision;
  if (readsClaimsOfRecords({ options: options.map((each) => ({ ...each, when: undefined })) }))
    return undefined;
  const program = programOf(subject);
  const compiled = program.decision(STUDIED);
  const given = pickBy(situation, (_, name) => blackboard[name]!.type !== 'ref');
  const scoredOf = (id: string): Verdict['options'][number] | undefined =>
    verdict.options.find((each) => each.id === id);
  const held = new Set<unknown>(
    candidateScores(compiled, agentIn(program, given)).flatMap(({ option, record, score }) => {
      const { isOpen = true, total = 0 } = scoredOf(option) ?? {};
      const isClaimed = readsClaimsOfRecords({
        options: options.filter(({ id }) => id === option),
      });
      return isClaimed && (!isOpen || score > total + SLACK) ? [record] : [];
    }),
  );
  const free = mapValues(given, (value) =>
    Array.isArray(value) ? value.filter((record) => !held.has(record)) : value,
  );
  const state = agentIn(program, free);
  const isTrue = compiled.options.every(
    (option) => Math.abs(plainScore(option, state) - (scoredOf(option.id)?.total ?? 0)) <= SLACK,
  );
  return isTrue ? free : undefined;
}
