import type { Frame } from './frame.js';

export interface NodeCoverage {
  /** How often it started. */
  visits: number;
  /** For how long it was running. */
  seconds: number;
}

export type Coverage = Map<string, NodeCoverage>;

/** By node id, for all NPCs together, added to that of earlier frames. A node that never ran is not in it. */
export function coverageOf(frames: Frame[], earlier: Coverage = new Map()): Coverage {
  const coverage = new Map([...earlier].map(([id, node]) => [id, { ...node }]));
  const of = (id: string): NodeCoverage =>
    coverage.get(id) ?? coverage.set(id, { visits: 0, seconds: 0 }).get(id)!;
  for (const { npcs, dt } of frames)
    for (const { started, running } of npcs) {
      for (const id of started) of(id).visits++;
      for (const id of running) of(id).seconds += dt;
    }
  return coverage;
}
