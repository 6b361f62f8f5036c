/** The live link's messages. docs/link-protocol.md explains them. */
import type { Status } from '../brain/format/definition.js';
import type { DecisionTrace } from '../brain/state/trace.js';

export const PROTOCOL = 1;
export const LINK_ADDRESS = '127.0.0.1';
export const LINK_PORT = 7417;

export const LIMITS = {
  gameMessageBytes: 1 << 20,
  editorMessageBytes: 1 << 24,
  agents: 500,
  events: 20_000,
  records: 1000,
  text: 200,
};

export const CLOSE_CODES = { wrongCode: 4001, wrongMessage: 4002 };

export type KeyValues = Record<string, unknown>;

/** Those who hold the places of one name, and of one record. */
export interface Place {
  name: string;
  /** The record's id, or null for one that has none. Missing for a claim without `per`. */
  record?: string | number | null;
  /** The names of the holders, apart from the agent itself. */
  others: string[];
  isOwn: boolean;
}

export interface ClaimAttempt extends Omit<Place, 'isOwn'> {
  max: number;
  isTaken: boolean;
}

/** What a node remembers as it answers. */
export interface NodeNote {
  /** Seconds, of a wait, a delay or a cooldown. */
  left?: number;
  /** What its formula gave. */
  amount?: number;
  /** The rounds of a loop, or how often a limit's child has finished. */
  done?: number;
  /** The ids of a shuffled node's children, as it drew them. */
  order?: string[];
  /** An `on` node's event as the blackboard names it, the seconds since it came, and whether the node has answered it. */
  event?: string;
  since?: number;
  isAnswered?: boolean;
}

/** A number that is not finite travels as text. */
type SentNumber = number | string;

export interface SentBreakdown {
  isOpen: boolean;
  curves: { raw: SentNumber | boolean; x: SentNumber; value: number }[];
  total: number;
}

export interface SentDecision
  extends Omit<DecisionTrace, 'keptBy'>, Partial<Pick<DecisionTrace, 'keptBy'>> {
  /** These two come with a decision that reads more than the keys. */
  terms?: KeyValues;
  breakdowns?: Record<string, SentBreakdown>;
}

export interface SentArrival {
  event: string;
  /** The name of the agent that sent it, or null for the game. Missing where that is not known. */
  from?: string | null;
}

export type TraceEvent =
  | ['enter', instance: string]
  | ['halt', instance: string]
  | ['exit', Status]
  | ['transition', index: number]
  | ['decide', SentDecision]
  | ['claim', ClaimAttempt]
  | ['note', NodeNote]
  | ['places', Place[]]
  | ['keys', KeyValues]
  | ['problem', message: string];

export interface Hello {
  type: 'hello';
  protocol: number;
  /** The newest version of the file format that it reads. 1 if it is left out. */
  formatVersion?: number;
  code: string;
  brain: string;
  variant?: string;
  writtenVariant?: string;
  trees: string[];
  decisions: string[];
  /** It follows the editor's commands. */
  takesCommands?: boolean;
}

export interface AgentInfo {
  id: number;
  name: string;
  tree: string | null;
  /** The editor holds it still. */
  isHeld?: boolean;
  /** The keys that keep the editor's value, whatever the game sets. */
  pinned?: string[];
}

export interface GameTick {
  type: 'tick';
  agent: number;
  /** Of the brain that it ran. 0 is the game's own. */
  revision: number;
  time: number;
  dt: number;
  keys: KeyValues;
  events: TraceEvent[];
  /** The lists that have more records than were sent. */
  cut?: string[];
  /** The instances that were halted since the tick before. */
  halted?: string[];
  /** The parameters of a testing node's tree, by the node's place among those entered. */
  params?: Record<string, KeyValues>;
  /** In the same way, the terms that a node's formulas read, such as `target.health`. */
  terms?: Record<string, KeyValues>;
  /** As the tick began: each `since` and `sinceAction` that the agent keeps, and the group's places. */
  times?: KeyValues;
  places?: Place[];
  /** The events that have come since the tick before. */
  arrivals?: SentArrival[];
}

export interface Loaded {
  type: 'loaded';
  revision: number;
  /** Why the game keeps its last brain. */
  error?: string;
  /** Why one agent does, though the game took it. */
  warning?: string;
}

export type GameMessage =
  | Hello
  | GameTick
  | { type: 'agents'; agents: AgentInfo[] }
  | Loaded
  /** Says why a command was not followed. */
  | { type: 'declined'; message: string };

/** What the designer does to one agent. */
export type Command =
  | { type: 'set'; agent: number; key: string; value: unknown }
  | { type: 'release'; agent: number; key: string }
  | { type: 'send'; agent: number; event: string }
  | { type: 'hold'; agent: number; isHeld: boolean };

export type EditorMessage =
  | { type: 'watch'; agent: number | null }
  | { type: 'brain'; revision: number; brain: object }
  | Command;
