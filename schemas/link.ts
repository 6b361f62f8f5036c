/** Checks what a game sends over the live link. Unknown fields are dropped, so that the protocol can grow. */
import { z } from 'zod';
import { LIMITS, type EditorMessage, type GameMessage } from '../runtime/link/protocol.js';
// Sets zod up for a strict CSP.
import './format/field.js';

const text = z.string().max(10 * LIMITS.text);
const whole = z.int().min(0);
const seconds = z.number().min(0);
const keys = z.record(text, z.unknown());

const event = z.union([
  z.tuple([z.literal('enter'), z.string()]),
  z.tuple([z.literal('halt'), z.string()]),
  z.tuple([z.literal('exit'), z.enum(['success', 'failure', 'running'])]),
  z.tuple([z.literal('transition'), whole]),
  z.tuple([
    z.literal('decide'),
    z.object({
      decision: text,
      scores: z.record(text, z.number()),
      previous: text.nullable(),
      choice: text.nullable(),
      keptBy: z.enum(['commit', 'minDuration']).optional(),
    }),
  ]),
  z.tuple([z.literal('keys'), keys]),
  z.tuple([z.literal('problem'), text]),
]);

export const gameMessageSchema: z.ZodType<GameMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: whole,
    code: text,
    brain: text,
    variant: text.optional(),
    writtenVariant: text.optional(),
    trees: z.array(text),
    decisions: z.array(text),
  }),
  z.object({
    type: z.literal('agents'),
    agents: z.array(z.object({ id: whole, name: text, tree: text.nullable() })).max(LIMITS.agents),
  }),
  z.object({
    type: z.literal('tick'),
    agent: whole,
    revision: whole,
    time: seconds,
    dt: seconds,
    keys,
    events: z.array(event).max(LIMITS.events),
  }),
  z.object({ type: z.literal('loaded'), revision: whole, error: text.optional() }),
]);

export const editorMessageSchema: z.ZodType<EditorMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('watch'), agent: whole.nullable() }),
  z.object({ type: z.literal('brain'), revision: whole, brain: z.looseObject({}) }),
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
