/** What is kept of every tick, for the timeline, the plots and coverage. The rest is played again when it is wanted. */
import { own } from '../../brain/format/own.js';
import { DT } from '../../brain/state/state.js';
import { recordId } from '../../link/places.js';
import type { Place } from '../../link/protocol.js';
import type { Vector2 } from '../../senses/vector.js';
import type { SenseEvent } from '../sandbox/bodies/awareness.js';
import type { Arrival } from '../sandbox/event-log.js';
import type { Npc } from '../sandbox/npc.js';
import type { World } from '../sandbox/world.js';
import { actionView, type ActionView } from './node-view.js';

export type HeldPlace = Pick<Place, 'name' | 'record'>;

export interface NpcFrame {
  id: string;
  position: Vector2;
  isDown: boolean;
  action: ActionView | undefined;
  actionName: string | undefined;
  /** Where it waits, while no action runs. */
  wait: ActionView | undefined;
  state: string | undefined;
  events: SenseEvent[];
  arrivals: Arrival[];
  /** The places that it holds. */
  places: HeldPlace[];
  /** The number and yes-or-no keys. */
  keys: Record<string, number | boolean>;
  /** Of the decisions that were asked. */
  scores: Record<string, Record<string, number>>;
  /** Node ids. */
  started: string[];
  running: string[];
}

export interface Frame {
  tick: number;
  dt: number;
  npcs: NpcFrame[];
}

/** Most ticks are much like the one before, and share its parts to keep a long run small. */
function shared<T extends object>(now: T, before: T | undefined): T {
  const [names, count] = [Object.keys(now) as (keyof T)[], Object.keys(before ?? {}).length];
  const isSame =
    before && names.length === count && names.every((name) => Object.is(now[name], before[name]));
  return isSame ? before : now;
}

function sharedList<T extends readonly unknown[]>(now: T, before: T | undefined): T {
  const isSame =
    now.length === before?.length && now.every((item, index) => item === before[index]);
  return isSame ? before : now;
}

function npcFrame(
  { id, position, isDown, log, awareness, blackboard, agent, ownTeam }: Npc,
  before: NpcFrame | undefined,
): NpcFrame {
  const keys = Object.entries(blackboard).filter(([, value]) =>
    ['number', 'boolean'].includes(typeof value),
  );
  const [started, running]: [string[], string[]] = [[], []];
  for (const step of log.steps)
    if (step.kind === 'enter' && step.isStart) started.push(step.node.id);
  const scores = Object.entries(log.scores).map(
    ([decision, each]) => [decision, shared(each, own(before?.scores, decision))] as const,
  );
  for (const [node, status] of log.statuses) if (status === 'running') running.push(node);
  const places = ownTeam.claimLog
    .heldBy(agent)
    .map(({ name, record }, index) =>
      shared<HeldPlace>({ name, record: recordId(record) }, before?.places[index]),
    );
  return shared(
    {
      id,
      position: sharedList(position, before?.position),
      isDown,
      action: log.action && actionView(log.action),
      actionName: log.actionName,
      wait: log.wait && actionView(log.wait),
      state: log.state,
      events: sharedList(awareness.events, before?.events),
      arrivals: sharedList(log.events.arrivals, before?.arrivals),
      places: sharedList(places, before?.places),
      keys: shared(Object.fromEntries(keys) as NpcFrame['keys'], before?.keys),
      scores: shared(Object.fromEntries(scores), before?.scores),
      started: sharedList(started, before?.started),
      running: sharedList(running, before?.running),
    },
    before,
  );
}

export function frameOf({ stage, agents: npcs }: World, before: Frame | undefined): Frame {
  return {
    tick: stage.tick,
    // A game's ticks have their own lengths.
    dt: npcs[0]?.standIn ? npcs[0].agent.cells[DT]! : stage.dt,
    npcs: sharedList(
      npcs.map((npc, index) => npcFrame(npc, before?.npcs[index])),
      before?.npcs,
    ),
  };
}

export function npcIn(frame: Frame | undefined, id: string | undefined): NpcFrame | undefined {
  return frame?.npcs.find((npc) => npc.id === id);
}
