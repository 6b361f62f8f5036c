/** A tick as a game reports it. Unknown fields and events are dropped, so that the protocol can grow. */
import { isArray } from 'remeda';
import { z } from 'zod';
import { NON_FINITE } from '../../runtime/brain/snapshots/snapshot.js';
import { LIMITS, type TraceEvent } from '../../runtime/link/protocol.js';
// Sets zod up for a strict CSP.
import './field.js';

export const text = z.string().max(10 * LIMITS.text);
export const whole = z.int().min(0);
const seconds = z.number().min(0);
const keys = z.record(text, z.unknown());
// A term and a claim's name are as long as the brain has them.
const terms = z.record(z.string(), z.unknown());
const anyNumber = z.union([z.number(), z.enum(NON_FINITE)]);
const claimed = {
  name: z.string(),
  record: z.union([text, z.number()]).nullish(),
  others: z.array(text),
};
const places = z.array(z.object({ ...claimed, isOwn: z.boolean() }));
const breakdown = z.object({
  isOpen: z.boolean(),
  curves: z.array(
    z.object({ raw: z.union([anyNumber, z.boolean()]), x: anyNumber, value: z.number() }),
  ),
  total: z.number(),
});

const EVENT_VALUES = {
  enter: z.string(),
  halt: z.string(),
  exit: z.enum(['success', 'failure', 'running']),
  transition: whole,
  decide: z.object({
    decision: text,
    scores: z.record(text, z.number()),
    previous: text.nullable(),
    choice: text.nullable(),
    keptBy: z.enum(['commit', 'minDuration']).optional().catch(undefined),
    failed: z.record(text, z.number()).optional(),
    params: keys.optional(),
    terms: terms.optional(),
    breakdowns: z.record(text, breakdown).optional(),
  }),
  claim: z.object({ ...claimed, max: whole, isTaken: z.boolean() }),
  note: z
    .object({
      left: seconds,
      amount: seconds,
      done: whole,
      order: z.array(z.string()),
      event: text,
      since: z.number(),
      isAnswered: z.boolean(),
    })
    .partial(),
  places,
  keys,
  problem: text,
} satisfies Record<TraceEvent[0], z.ZodType>;

const event = z.union(
  Object.entries(EVENT_VALUES).map(([kind, value]) => z.tuple([z.literal(kind), value])),
) as z.ZodType<TraceEvent>;

function knownEvents(events: unknown): unknown {
  if (!isArray(events)) return events;
  return events.flatMap((each) => {
    if (!isArray(each) || typeof each[0] !== 'string') return [each];
    return Object.hasOwn(EVENT_VALUES, each[0]) ? [each.slice(0, 2)] : [];
  });
}

export const gameTickSchema = z.object({
  type: z.literal('tick'),
  agent: whole,
  revision: whole,
  time: seconds,
  dt: seconds,
  keys,
  events: z.preprocess(knownEvents, z.array(event).max(LIMITS.events)),
  cut: z.array(text).optional(),
  halted: z.array(z.string()).optional(),
  params: z.record(text, keys).optional(),
  terms: z.record(text, terms).optional(),
  times: z.record(z.string(), z.number()).optional(),
  places: places.optional(),
  arrivals: z.array(z.object({ event: text, from: text.nullish() })).optional(),
});
