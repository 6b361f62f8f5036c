/** What a tree has to do with, for the Project panel to list only that. */
import { agentsOf } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { reachOf } from '../../../../runtime/design-time/analysis/tree-study.js';
import { pathKey } from '../../../../schemas/format/paths.js';
import { SHARED_NOUNS } from '../../../../schemas/libraries/parts.js';
import type { Derived } from '../../../core/document/derived.js';
import { shownAmong } from '../../../core/document/view.js';

/** What a check, a variant or a situation must name to be about a tree. Most trees share a key. */
const ABOUT: Record<string, string[]> = {
  checks: ['trees', 'decisions', 'scenes'],
  variants: ['trees', 'decisions', 'curves', 'blackboard', 'variants'],
  situations: ['blackboard'],
};

/** The `pathKey` of each section and name. */
export function usedBy(tree: string, { project, uses, nodes }: Derived): Set<string> {
  const leadsTo = new Map<string, string[]>();
  function link(from: string, to: string): void {
    if (!leadsTo.has(from)) leadsTo.set(from, []);
    leadsTo.get(from)!.push(to);
  }
  for (const { path, scope, name } of uses) {
    // A field, an option or a node stands for what it belongs to.
    const [kind, owner] = [...scope, name].map(String) as [string, string];
    const named = kind === 'nodes' ? ['trees', nodes.get(owner)?.tree ?? ''] : [kind, owner];
    const [section, user] = [String(path[0]), pathKey(path.slice(0, 2))];
    if (section in SHARED_NOUNS) link(user, pathKey(named));
    else if (ABOUT[section]?.includes(named[0]!)) link(pathKey(named), user);
  }
  const runsIt = new Map<string | undefined, boolean>();
  for (const [name, scene] of Object.entries(project.scenes ?? {}))
    for (const npc of agentsOf(scene)) {
      const main = shownAmong(project, 'trees', npc.tree);
      if (!runsIt.has(main)) runsIt.set(main, reachOf(project, main ?? '').trees.includes(tree));
      if (runsIt.get(main)) link(pathKey(['trees', tree]), pathKey(['scenes', name]));
    }
  const used = new Set([pathKey(['trees', tree])]);
  for (const each of used) for (const next of leadsTo.get(each) ?? []) used.add(next);
  return used;
}
