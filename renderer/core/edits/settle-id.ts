import type { Path } from '../../../runtime/brain/format/problems.js';
import { isSamePath, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { isMentionOf, type Mention } from '../../../schemas/names/mention.js';
import { replaceMentions } from '../../../schemas/names/rename.js';
import { namesOf } from '../../../schemas/names/table.js';
import { newId } from './names.js';

/** Gives a repeated id to one of its holders, and new ids to the others. */
export function settleId(draft: Project, id: string, holders: Path[], chosen: Path): void {
  for (const holder of holders) {
    const { declarations, uses } = namesOf(draft);
    const own = declarations.find(({ path }) => isSamePath(path, [...holder, 'id']))!;
    // What names the id itself stays, and so goes to the chosen one.
    const followers =
      own.name === id ? [] : uses.filter((use) => isMentionOf(use, own.scope, own.name));
    const next = holder === chosen ? id : newId();
    const isFree = ({ form, path }: Mention): boolean =>
      form !== 'field' || valueAt(draft, [...path.slice(0, -1), next]) === undefined;
    replaceMentions(draft, [own, ...followers.filter(isFree)], next);
  }
}
