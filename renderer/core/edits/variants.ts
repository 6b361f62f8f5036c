import { isDraft, original } from 'immer';
import type { Project } from '../../../schemas/format/project.js';
import { pruneVariants } from '../../../schemas/variants/prune-variants.js';

/** Drops the variants' numbers for what this edit has removed. */
export function dropOrphanedNumbers(draft: Project): void {
  pruneVariants(draft, isDraft(draft) ? (original(draft as object) as Project) : undefined);
}
