import { mapKeys, mapValues } from 'remeda';
import type { RunResult } from '../../../../runtime/design-time/batch/measure.js';
import type { Batch } from '../../../../runtime/design-time/batch/pool.js';
import type { Project } from '../../../../schemas/format/project.js';
import {
  nameAfter,
  renamedProject,
  renamesFor,
  type Rename,
} from '../../../../schemas/names/rename.js';

export interface Finished {
  /** As it was when they were played, under today's names. */
  project: Project;
  batch: Batch;
  results: RunResult[];
}

export function renamedResults({ project, batch, results }: Finished, rename: Rename): Finished {
  const renames = renamesFor(project, rename);
  const variant = (name: string | null): string | null =>
    name && nameAfter(renames, ['variants'], name);
  const npc = (id: string): string => nameAfter(renames, ['scenes', batch.scene, 'npcs'], id);
  const action = (name: string): string => nameAfter(renames, ['actions'], name);
  return {
    project: renames.reduce(renamedProject, project),
    batch: {
      ...batch,
      scene: nameAfter(renames, ['scenes'], batch.scene),
      variants: batch.variants.map(variant),
    },
    results: results.map((result) => ({
      ...result,
      variant: variant(result.variant),
      npcs: mapValues(mapKeys(result.npcs, npc), (each) => ({
        ...each,
        shares: mapKeys(each.shares, action),
      })),
    })),
  };
}
