/** Checks what passes over the live link. Unknown fields are dropped, so that the protocol can grow. */
import { isPlainObject } from 'remeda';
import { z } from 'zod';
import { LIMITS, type EditorMessage, type GameMessage } from '../../runtime/link/protocol.js';
import { gameTickSchema, text, whole } from '../format/game-tick.js';

const agentInfo = z.object({
  id: whole,
  name: text,
  tree: text.nullable(),
  isHeld: z.boolean().optional(),
  pinned: z.array(text).optional(),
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
