import type { Frame } from './frame.js';

export interface NodeCoverage {
  /** How often it started. */
  visits: number;
  /** For how long it was running. */
  seconds: number;
}

/** By node id, for all NPCs together. A node that never ran is not in it. */
export function coverageOf(frames: Frame[]): Map<string, NodeCoverage> {
  const coverage = new Map<string, NodeCoverage>();
  const of = (id: string): NodeCoverage =>
    coverage.get(id) ?? coverage.set(id, { visits: 0, seconds: 0 }).get(id)!;
  for (const { npcs, dt } of frames)
    for (const { started, running } of npcs) {
      for (const id of started) of(id).visits++;
      for (const id of running) of(id).seconds += dt;
    }
  return coverage;
}
