/** The live link's messages. docs/live-link.md explains them. */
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

export type TraceEvent =
  | ['enter', instance: string]
  | ['halt', instance: string]
  | ['exit', Status]
  | ['transition', index: number]
  | ['decide', Omit<DecisionTrace, 'keptBy'> & Partial<Pick<DecisionTrace, 'keptBy'>>]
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
}

export interface AgentInfo {
  id: number;
  name: string;
  tree: string | null;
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
}

export type GameMessage =
  | Hello
  | GameTick
  | { type: 'agents'; agents: AgentInfo[] }
  | { type: 'loaded'; revision: number; error?: string };

export type EditorMessage =
  { type: 'watch'; agent: number | null } | { type: 'brain'; revision: number; brain: object };
