/**
 * What the sandbox is doing, published once a frame. Each node, wire and number subscribes to its
 * own part, so a tick redraws only what changed.
 */
import type { Outcome, Status } from '../../../runtime/brain/format/definition.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import type { Run } from './run.js';

export interface LiveBody {
  health: number;
  maxHealth: number;
}

export interface LiveState {
  tick: number;
  time: number;
  /** The watched NPC's. So are the statuses, blackboard and scores. */
  npc:
    | (LiveBody & {
        id: string;
        doing: string | undefined;
        sight: string;
        percepts: string[];
        answers: Record<string, boolean>;
        /** The keys that the designer holds against their facts. */
        held: string[];
      })
    | undefined;
  player: LiveBody | undefined;
  statuses: ReadonlyMap<string, Status>;
  /** By node id. */
  forced: ReadonlyMap<string, Outcome>;
  /** The node that the trace is at, while a tick is shown node by node. */
  cursor: string | undefined;
  /** With the fields of each list's best candidate, such as `hostiles.distance`. */
  blackboard: Record<string, unknown>;
  /** By decision, then by option. */
  scores: Record<string, Record<string, number>>;
  problem: string | undefined;
}

export const NOTHING_LIVE: LiveState = {
  tick: 0,
  time: 0,
  npc: undefined,
  player: undefined,
  statuses: new Map(),
  forced: new Map(),
  cursor: undefined,
  blackboard: {},
  scores: {},
  problem: undefined,
};

/** What can be done with the run. It changes seldom. */
export const NO_FLAGS = {
  hasTicks: false,
  hasEarlier: false,
  isInPast: false,
  isWhole: false,
  isOutdated: false,
  hasEarlierRun: false,
  /** A restart would keep a picked seed, or something that the designer holds or forces. */
  hasCarryOver: false,
  isInGame: false,
};

export type RunFlags = typeof NO_FLAGS;

/** For views that read the run itself. While it plays, this changes only a few times a second. */
export interface ThrottledRun {
  run: Run | undefined;
  npc: Npc | undefined;
}
