import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { isMentionOf, type Mention } from '../../../schemas/names/mention.js';
import { replaceMentions } from '../../../schemas/names/rename.js';
import { namesOf } from '../../../schemas/names/table.js';

/** Sets a claim node's name. If it was the last node with the old one, `claims("…")` follows. */
export function nameClaim(draft: Project, path: Path, to: string | undefined): void {
  const from = valueAt(draft, path) as string | undefined;
  setAt(draft, path, to);
  // No formula can spell a name that has both kinds of quote.
  if (from === undefined || to === undefined || (to.includes('"') && to.includes("'"))) return;
  const { declarations, uses } = namesOf(draft);
  const isOld = (mention: Mention): boolean => isMentionOf(mention, ['claims'], from);
  if (!declarations.some(isOld)) replaceMentions(draft, uses.filter(isOld), to);
}
