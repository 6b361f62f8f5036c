/**
 * What the sandbox is doing, published once a frame. Each node, wire and number subscribes to its
 * own part, so a tick redraws only what changed.
 */
import { create } from 'zustand';
import type { Status } from '../../runtime/brain/definition.js';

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
      })
    | undefined;
  player: LiveBody | undefined;
  statuses: ReadonlyMap<string, Status>;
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
  blackboard: {},
  scores: {},
  problem: undefined,
};

export const useLive = create<LiveState>(() => NOTHING_LIVE);
