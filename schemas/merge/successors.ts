/**
 * A new node that has both a deleted one's place and its children is that node, made another kind.
 * So what the other side added under it, or moved out of it, merges.
 */
import { isDeepEqual, unique } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import { flatten, slotOf, type Flat } from '../conflicts/flat.js';
import { SIDES, type Side } from '../format/conflicts.js';
import type { Project } from '../format/project.js';
import { nameKey } from '../names/mention.js';
import { renameAllInProject, type Rename } from '../names/rename.js';
import type { NameIndex } from './name-index.js';
import { mapVersions, otherThan, type Versions } from './order.js';

function successorOf(id: string, base: Flat, { json: { parents } }: Flat): string | undefined {
  const isNew = (node: string | undefined): node is string =>
    node !== undefined && !own(base.json.nodes, node);
  const slot = slotOf(base.json.parents[id]!);
  const children = base.children.get(slotOf({ node: id })) ?? [];
  // Those that were deleted or moved far away say nothing.
  const near = children
    .flatMap((child) => own(parents, child) ?? [])
    .filter((parent) => isNew(parent.node) || slotOf(parent) === slot);
  const [successor, ...more] = unique(near.map(({ node }) => node));
  if (!isNew(successor) || more.length > 0 || near.length * 2 < children.length) return undefined;
  let place = parents[successor]!;
  while (isNew(place.node)) place = parents[place.node]!;
  return slotOf(place) === slot ? successor : undefined;
}

function successions(flats: Versions<Flat>, names: Versions<NameIndex>, side: Side): Rename[] {
  const [base, here, there] = [flats.base, flats[side], flats[otherThan(side)].json];
  const found = new Map<string, Rename>();
  for (const [from, node] of Object.entries(base.json.nodes)) {
    // Their children's roles would mean nothing under another.
    if (own(here.json.nodes, from) || ['utility', 'stateMachine'].includes(node.type)) continue;
    const uses = names[otherThan(side)].uses.get(nameKey({ scope: ['nodes'], name: from })) ?? [];
    const isLeftAlone =
      isDeepEqual(node, own(there.nodes, from)) &&
      isDeepEqual(base.json.parents[from], there.parents[from]) &&
      uses.every(({ address }) => address[0] === 'editor');
    const to = isLeftAlone ? successorOf(from, base, here) : undefined;
    if (to !== undefined && !own(there.nodes, to) && !found.has(to))
      found.set(to, { scope: ['nodes'], from, to });
  }
  return [...found.values()];
}

/** In place. Returns whether any id changed. */
export function giveSuccessorsIds(
  projects: Versions<Project>,
  names: Versions<NameIndex>,
): boolean {
  const flats = mapVersions(projects, flatten);
  const renames = SIDES.flatMap((side) => successions(flats, names, side));
  for (const project of Object.values(projects)) renameAllInProject(project, renames);
  return renames.length > 0;
}
