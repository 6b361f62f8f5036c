/** Edits to the things that a project lists by name: keys, actions, decisions, trees and scenes. */
import type { JsonObject } from '../../../runtime/brain/json.js';
import type { NamedSection } from '../../../schemas/format/field.js';
import type { Project } from '../../../schemas/format/project.js';
import { pruneVariants } from '../../../schemas/prune-variants.js';
import { indexNodes } from '../../../schemas/node-places.js';
import { renameField } from './rename-field.js';
import { renameKeyUses } from './rename-key.js';

function npcsOf({ scenes = {} }: Project): JsonObject[] {
  return Object.values(scenes).flatMap(({ npcs = [] }) => npcs) as unknown as JsonObject[];
}

/** The maps that have an entry under a thing's name, its own section first. */
function mapsKeyedBy(draft: Project, section: NamedSection): unknown[] {
  const variants = Object.values(draft.variants ?? {});
  const others: Partial<Record<NamedSection, unknown[]>> = {
    blackboard: [
      draft.bindings?.keys,
      ...Object.values(draft.bindings?.actions ?? {}).map(({ effects }) => effects),
      ...npcsOf(draft).map(({ values }) => values),
      ...variants.map(({ blackboard }) => blackboard),
    ],
    actions: [draft.bindings?.actions],
    decisions: variants.map(({ decisions }) => decisions),
    trees: [draft.editor?.parked],
  };
  return [draft[section], ...(others[section] ?? [])].filter(Boolean);
}

const NODE_FIELD: Partial<Record<NamedSection, string>> = {
  actions: 'action',
  conditions: 'call',
  decisions: 'decision',
  trees: 'tree',
};
const NPC_FIELD: Partial<Record<NamedSection, string>> = { trees: 'tree', variants: 'variant' };

function repoint(
  owners: object[],
  field: string | undefined,
  from: string,
  to: string | undefined,
): void {
  for (const owner of owners as JsonObject[]) {
    if (field === undefined || owner[field] !== from) continue;
    if (to === undefined) delete owner[field];
    else owner[field] = to;
  }
}

export function renameNamed(draft: Project, section: NamedSection, from: string, to: string): void {
  if (section === 'blackboard') renameKeyUses(draft, from, to);
  repoint(
    [...indexNodes(draft).values()].map(({ node }) => node),
    NODE_FIELD[section],
    from,
    to,
  );
  repoint(npcsOf(draft), NPC_FIELD[section], from, to);
  if (section === 'trees') repoint([draft], 'main', from, to);
  for (const map of mapsKeyedBy(draft, section)) renameField(map, from, to);
}

/** Nodes and formulas that use it are left as they are, and show up as problems. */
export function deleteNamed(draft: Project, section: NamedSection, name: string): void {
  for (const map of mapsKeyedBy(draft, section)) delete (map as JsonObject)[name];
  repoint(npcsOf(draft), NPC_FIELD[section], name, undefined);
  if (section === 'trees') repoint([draft], 'main', name, undefined);
  pruneVariants(draft);
}
