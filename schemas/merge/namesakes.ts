/** Two new things are not one because the editor gave both the same name. */
import { intersection, sortBy } from 'remeda';
import { contentOf } from '../conflicts/items.js';
import { SIDES, type Side } from '../format/conflicts.js';
import { pathKey } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { isPlaceholder } from '../names/placeholders.js';
import { renameAllInProject, type Rename } from '../names/rename.js';
import type { NameIndex } from './name-index.js';
import type { Versions } from './order.js';
import { unusedName } from './same-names.js';

/** What a cherry-picked copy would share: an NPC's place, or the nodes that the thing came with. */
function marksOf({ declared, uses }: NameIndex, key: string): string[] {
  const site = declared.get(key)!;
  if (site.mention.scope.at(-1) === 'npcs') return [contentOf(site.holder.position)];
  return [site, ...(uses.get(key) ?? [])].flatMap(({ address: [table, id, field] }) =>
    table === 'nodes' && (field === 'case' || field === 'decision') ? id! : [],
  );
}

/**
 * In place. Returns whether any changed. Neither keeps the name, or a later commit of the other's
 * branch would tune the wrong one.
 */
export function tellNamesakesApart(
  projects: Versions<Project>,
  names: Versions<NameIndex>,
): boolean {
  const renames: Record<Side, Rename[]> = { ours: [], theirs: [] };
  const given = new Set<string>();
  const isTaken = (key: string): boolean =>
    given.has(key) ||
    Object.values(names).some(({ declared, uses }) => declared.has(key) || uses.has(key));
  const shared = [...names.ours.declared].filter(
    ([key, { mention }]) =>
      isPlaceholder(String(mention.scope.at(-1)), mention.name) &&
      names.theirs.declared.has(key) &&
      !names.base.declared.has(key) &&
      // What stands in another new thing goes with that.
      (mention.scope.length === 1 || names.base.declared.has(pathKey(mention.scope.slice(0, -1)))),
  );
  for (const [key, { mention }] of sortBy(shared, ([each]) => each)) {
    const { scope, name: from } = mention;
    const marks = { ours: marksOf(names.ours, key), theirs: marksOf(names.theirs, key) };
    const isKnown = SIDES.every((side) => marks[side].length > 0);
    if (!isKnown || intersection(marks.ours, marks.theirs).length > 0) continue;
    for (const side of sortBy(SIDES, (each) => marks[each].join())) {
      const to = unusedName(from.replace(/\d+$/, ''), (name) => isTaken(pathKey([...scope, name])));
      given.add(pathKey([...scope, to]));
      renames[side].push({ scope, from, to });
    }
  }
  for (const side of SIDES) renameAllInProject(projects[side], renames[side]);
  return given.size > 0;
}
