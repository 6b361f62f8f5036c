/** A project's declarations and uses, by name. */
import { pushTo } from '../conflicts/items.js';
import { pathKey } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { nameKey } from '../names/mention.js';
import { sitesOf, type Site } from '../names/sites.js';
import { namesOf } from '../names/table.js';

export interface NameIndex {
  /** In the file's order. */
  declared: Map<string, Site>;
  uses: Map<string, Site[]>;
}

export function indexNames(project: Project): NameIndex {
  const { declarations, uses } = namesOf(project);
  const index: NameIndex = { declared: new Map(), uses: new Map() };
  sitesOf(project, [...declarations, ...uses]).forEach((site, place) => {
    if (place < declarations.length) index.declared.set(nameKey(site.mention), site);
    else pushTo(index.uses, nameKey(site.mention), site);
  });
  return index;
}

/** Whether a side uses one of the base's names in a place where the base did not. */
export function isUsedAnew(key: string, base: NameIndex, side: NameIndex): boolean {
  const olds = new Set(base.uses.get(key)!.map(({ address }) => pathKey(address)));
  return side.uses.get(key)?.some(({ address }) => !olds.has(pathKey(address))) ?? false;
}
