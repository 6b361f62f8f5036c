/** What is kept of every tick, for the timeline, the plots and coverage. The rest is played again when it is wanted. */
import type { TracedNode } from '../brain/trace.js';
import type { SenseEvent } from '../sandbox/awareness.js';
import type { Npc } from '../sandbox/npc.js';
import type { World } from '../sandbox/world.js';
import type { Vector2 } from '../senses/vector.js';

export interface NpcFrame {
  id: string;
  position: Vector2;
  isDown: boolean;
  action: TracedNode | undefined;
  actionName: string | undefined;
  state: string | undefined;
  events: SenseEvent[];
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

function npcFrame({ id, position, isDown, log, awareness, blackboard }: Npc): NpcFrame {
  const keys = Object.entries(blackboard).filter(([, value]) =>
    ['number', 'boolean'].includes(typeof value),
  );
  const verdicts = log.steps.flatMap((step) => (step.kind === 'decide' ? step.verdict : []));
  return {
    id,
    position,
    isDown,
    action: log.action,
    actionName: log.actionName,
    state: log.state,
    events: awareness.events,
    keys: Object.fromEntries(keys) as NpcFrame['keys'],
    scores: Object.fromEntries(verdicts.map(({ decision, scores }) => [decision, scores])),
    started: log.steps.flatMap((step) =>
      step.kind === 'enter' && step.isStart ? step.node.id : [],
    ),
    running: [...log.statuses].flatMap(([node, status]) => (status === 'running' ? node : [])),
  };
}

export function frameOf({ stage, npcs }: World): Frame {
  return { tick: stage.tick, dt: stage.dt, npcs: npcs.map(npcFrame) };
}

export function npcIn(frame: Frame | undefined, id: string | undefined): NpcFrame | undefined {
  return frame?.npcs.find((npc) => npc.id === id);
}

/** Ticks in which an NPC does one thing. */
export interface Stretch {
  from: number;
  to: number;
  npc: NpcFrame;
}

export function stretchesOf(frames: Frame[], id: string): Stretch[] {
  const stretches: Stretch[] = [];
  for (const frame of frames) {
    const [npc, last] = [npcIn(frame, id), stretches.at(-1)];
    if (!npc) continue;
    const isSame =
      last?.npc.actionName === npc.actionName &&
      last?.npc.state === npc.state &&
      last?.npc.isDown === npc.isDown;
    if (last && isSame) last.to = frame.tick;
    else stretches.push({ from: frame.tick, to: frame.tick, npc });
  }
  return stretches;
}
