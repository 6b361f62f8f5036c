import { create } from 'zustand';
import { useLive } from '../sandbox/live.js';

const MOST_STEPS = 600;

/** The watched NPC's blackboard in the latest frames of this run, the oldest first. */
export const useTrail = create<{ steps: Record<string, unknown>[] }>(() => ({ steps: [] }));

useLive.subscribe(({ tick, npc, blackboard }, before) => {
  const isSameRun = tick >= before.tick && npc?.id === before.npc?.id;
  const kept = isSameRun
    ? useTrail.getState().steps.slice(1 - MOST_STEPS, tick === before.tick ? -1 : undefined)
    : [];
  useTrail.setState({ steps: npc ? [...kept, blackboard] : [] });
});
