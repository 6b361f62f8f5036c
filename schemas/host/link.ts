/** Checks what a game sends over the live link. Unknown fields and events are dropped, so that the protocol can grow. */
import { isArray, isPlainObject } from 'remeda';
import { z } from 'zod';
import { NON_FINITE } from '../../runtime/brain/snapshots/snapshot.js';
import {
  LIMITS,
  type EditorMessage,
  type GameMessage,
  type TraceEvent,
} from '../../runtime/link/protocol.js';
// Sets zod up for a strict CSP.
import '../format/field.js';

const text = z.string().max(10 * LIMITS.text);
const whole = z.int().min(0);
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

const agentInfo = z.object({
  id: whole,
  name: text,
  tree: text.nullable(),
  isHeld: z.boolean().optional(),
  pinned: z.array(text).optional(),
});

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

const gameMessages = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: whole,
    formatVersion: whole.optional(),
    code: text,
    brain: text,
    variant: text.optional(),
    writtenVariant: text.optional(),
    trees: z.array(text),
    decisions: z.array(text),
    takesCommands: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('agents'),
    agents: z.array(agentInfo).max(LIMITS.agents),
  }),
  gameTickSchema,
  z.object({ type: z.literal('declined'), message: text }),
  z.object({
    type: z.literal('loaded'),
    revision: whole,
    error: text.optional(),
    warning: text.optional(),
  }),
]);

export const gameMessageSchema: z.ZodType<GameMessage> = gameMessages;

/** One that a later game may send, and that is ignored. */
export function isUnknownMessage(json: unknown): boolean {
  if (!isPlainObject(json) || typeof json.type !== 'string') return false;
  return gameMessages.options.every(({ shape }) => shape.type.value !== json.type);
}

export const editorMessageSchema: z.ZodType<EditorMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('watch'), agent: whole.nullable() }),
  z.object({ type: z.literal('brain'), revision: whole, brain: z.looseObject({}) }),
  z.object({ type: z.literal('set'), agent: whole, key: text, value: z.json() }),
  z.object({ type: z.literal('release'), agent: whole, key: text }),
  z.object({ type: z.literal('send'), agent: whole, event: text }),
  z.object({ type: z.literal('hold'), agent: whole, isHeld: z.boolean() }),
]);

export const SHORTEST_CODE = 8;
export const linkSettingsSchema = z.strictObject({
  port: z.int().min(1024).max(65535),
  code: z.string().min(SHORTEST_CODE).max(LIMITS.text),
});
export type LinkSettings = z.infer<typeof linkSettingsSchema>;

/** `game` numbers the connections. */
export type LinkEvent = { game: number } & (
  GameMessage | { type: 'left' } | { type: 'refused'; reason: string }
);
