/** A group's claims as plain data. */
import type { AgentState } from '../brain/state/state.js';
import type { ClaimTrace } from '../brain/state/trace.js';
import { LIMITS, type ClaimAttempt, type Place } from './protocol.js';

type NameOf = (holder: { readonly self: unknown }) => string;

/** A record without an id is a game's own object, and cannot be named. */
export function recordId(record: unknown): Place['record'] {
  if (typeof record === 'string') return record.slice(0, LIMITS.text);
  return record === undefined || Number.isFinite(record) ? (record as number | undefined) : null;
}

/** The places that are held in an agent's group. */
export function placesOf(agent: AgentState, nameOf: NameOf): Place[] {
  return (agent.group?.claims.list() ?? [])
    .filter(({ holders }) => holders.length > 0)
    .map(({ name, record, holders }) => ({
      name,
      record: recordId(record),
      others: holders.filter((holder) => holder !== agent).map(nameOf),
      isOwn: holders.includes(agent),
    }));
}

export function attemptOf(
  { name, record, max, isTaken, holders }: ClaimTrace,
  nameOf: NameOf,
): ClaimAttempt {
  return { name, record: recordId(record), max, isTaken, others: holders.map(nameOf) };
}
