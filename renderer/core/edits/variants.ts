import { isDraft, original } from 'immer';
import type { Project } from '../../../schemas/format/project.js';
import { pruneVariants } from '../../../schemas/variants/prune-variants.js';
import { plainOf } from './plain.js';

/** Drops the variants' numbers for what this edit has removed. */
export function dropOrphanedNumbers(draft: Project): void {
  if (!isDraft(draft)) pruneVariants(draft);
  else if (draft.variants)
    pruneVariants(draft, original(draft as object) as Project, plainOf(draft));
}
