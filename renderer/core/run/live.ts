/**
 * What the run is doing, published once a frame. Each node, wire and number subscribes to its own
 * part, so a tick redraws only what changed.
 */
import type { Intervention } from '../../../runtime/design-time/recording/script.js';
import { PLAYER_ID } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { WatchedNpc } from '../session/messages.js';
import { describePercepts, describeSight, lookOfAction } from '../wording/npcs.js';
import type { RunView } from './run-view.js';

export interface LiveBody {
  health: number;
  maxHealth: number;
}

export interface LiveState extends Pick<
  WatchedNpc,
  'statuses' | 'forced' | 'cursor' | 'blackboard' | 'readings' | 'scores' | 'problem'
> {
  tick: number;
  time: number;
  /** The watched one. The statuses, blackboard and scores are its too. */
  npc:
    | (LiveBody &
        Pick<WatchedNpc, 'id' | 'answers' | 'held' | 'awaited' | 'places'> & {
          doing: string | undefined;
          sight: string;
          percepts: string[];
          /** It is a game's, and the game cannot be reached. */
          isReadOnly?: boolean;
        })
    | undefined;
  player: (LiveBody & { isAtGoal: boolean }) | undefined;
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
  readings: {},
  scores: {},
  problem: undefined,
};

export function liveStateOf({ tick, time, npcs, player, watched, project }: RunView): LiveState {
  const general = {
    tick,
    time,
    player: player && {
      health: player.health,
      maxHealth: player.maxHealth,
      isAtGoal: player.isAtGoal,
    },
  };
  if (!watched) return { ...NOTHING_LIVE, ...general };
  const {
    id,
    answers,
    held,
    awaited,
    places,
    statuses,
    forced,
    cursor,
    blackboard,
    readings,
    scores,
    problem,
  } = watched;
  const body = npcs.find((npc) => npc.id === id)!;
  const npc = {
    id,
    answers,
    held,
    awaited,
    places,
    health: body.health,
    maxHealth: body.maxHealth,
    doing: lookOfAction(body, project)?.title,
    sight: describeSight(watched),
    percepts: describePercepts(watched.percepts),
  };
  return { ...general, npc, statuses, forced, cursor, blackboard, readings, scores, problem };
}

/** A control shows what it was set to at once, before the session has answered. */
export function withIntervention(live: LiveState, change: Intervention): LiveState {
  const { npc, player, blackboard } = live;
  if (change.change === 'setHealth' && change.who === PLAYER_ID)
    return { ...live, player: player && { ...player, health: change.health } };
  if (change.who !== npc?.id) return live;
  if (change.change === 'setHealth') return { ...live, npc: { ...npc, health: change.health } };
  if (change.change === 'setKey')
    return { ...live, blackboard: { ...blackboard, [change.key]: change.value } };
  if (change.change === 'answer')
    return {
      ...live,
      npc: { ...npc, answers: { ...npc.answers, [change.condition]: change.value } },
    };
  return live;
}
