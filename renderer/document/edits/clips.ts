/** Copying branches with all that they need, and pasting them into any project. */
import type { KeyDefinition, NodeDefinition } from '../../../runtime/brain/definition.js';
import { fillIds } from '../../../runtime/brain/ids.js';
import { copyJson } from '../../../runtime/brain/json.js';
import type { Path } from '../../../runtime/brain/problems.js';
import { CARRIED_SECTIONS, type CarriedSection, type Clip } from '../../../schemas/clip.js';
import type { Project } from '../../../schemas/format/project.js';
import { branchOf, indexNodes, listNodes, type NodePlace } from '../../../schemas/node-places.js';
import { findUses } from '../../../schemas/uses.js';
import { freeName, newId } from '../names.js';
import { setAt, startsWith, valueAt } from '../paths.js';
import { namesTaken, renameNamed } from './named.js';
import { optionServedBy, optionsOf } from './options.js';
import { addNode, placeOf, type Destination } from './tree.js';

const BINDING_OF: Partial<Record<CarriedSection, string>> = {
  blackboard: 'keys',
  actions: 'actions',
};

function bindingPath(section: CarriedSection, name: string): Path {
  return ['bindings', BINDING_OF[section] ?? section, name];
}

export function copyNodes(project: Project, places: NodePlace[]): Clip {
  const clip: Clip = { nodes: places.map(({ node }) => node) };
  const uses = findUses(project);
  const carried: Path[] = places.map(({ path }) => path);
  for (const place of places) {
    const option = optionServedBy(project, place);
    if (!option) continue;
    const { decision = '' } = place.parent!.node as { decision?: string };
    setAt(clip, ['options', place.id], option);
    carried.push(['decisions', decision, 'options', optionsOf(project, decision).indexOf(option)]);
  }
  // The list grows as it is read, since what is carried has needs of its own.
  for (const [index, owner] of carried.entries()) {
    for (const { scope, name } of uses.filter(({ path }) => startsWith(path, owner))) {
      // Out of its tree, a parameter can only be a key.
      const isParameter =
        index < places.length && startsWith(scope, ['trees', places[0]!.tree, 'params']);
      const section = CARRIED_SECTIONS.find((each) => scope.length === 1 && each === scope[0]);
      const definition = valueAt(project, [...scope, name]);
      if (isParameter && definition) setAt(clip, ['blackboard', name], definition);
      if (!section || !definition || valueAt(clip, [section, name])) continue;
      for (const path of [[section, name], bindingPath(section, name)]) {
        setAt(clip, path, valueAt(project, path));
        carried.push(path);
      }
    }
  }
  return copyJson(clip);
}

/** Comments and ids aside, and whatever the order of the fields. */
function essence(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    const isNode = 'type' in part || 'input' in part;
    const fields = Object.entries(part).filter(
      ([name]) => name !== 'note' && !(isNode && name === 'id'),
    );
    return Object.fromEntries(fields.sort(([a], [b]) => a.localeCompare(b)));
  });
}

/** Whether what a project has under a name can stand in for what a clip brings under it. */
function isAlike(section: CarriedSection, present: unknown, brought: unknown): boolean {
  if (section === 'blackboard')
    return (present as KeyDefinition).type === (brought as KeyDefinition).type;
  if (section === 'decisions' || section === 'trees') return essence(present) === essence(brought);
  return Object.entries(
    (valueAt(brought, ['params']) ?? {}) as Record<string, KeyDefinition>,
  ).every(([name, { type }]) => valueAt(present, ['params', name, 'type']) === type);
}

export interface PasteOptions {
  tree: string;
  to: Destination;
  /** It was copied from this very project, so every name means what it means here. */
  isOwn: boolean;
}

export interface Pasted {
  ids: string[];
  declared: { section: CarriedSection; name: string }[];
}

/** Stands for the copied nodes' own tree and decision while a clip is handled as a project. */
const LOOSE = '*';

function asProject({ format, version }: Project, clip: Clip): Project {
  const { nodes, options = {}, ...sections } = copyJson(clip);
  return {
    ...sections,
    format,
    version,
    decisions: { ...sections.decisions, [LOOSE]: { options: Object.values(options) } },
    editor: { parked: { [LOOSE]: nodes.map((node) => ({ x: 0, y: 0, node })) } },
  };
}

/** What the project already has is used as it is. Something else of the same name gets a new one. */
export function pasteNodes(draft: Project, clip: Clip, { tree, to, isOwn }: PasteOptions): Pasted {
  const brought = asProject(draft, clip);
  const optionOwners = Object.keys(clip.options ?? {});
  const declared: Pasted['declared'] = [];
  for (const section of CARRIED_SECTIONS) {
    // A tree's subtrees come after it, and must have their final names before it is compared.
    for (const name of Object.keys(clip[section] ?? {}).reverse()) {
      const parameter =
        section === 'blackboard' ? valueAt(draft, ['trees', tree, 'params', name]) : undefined;
      const present = parameter ?? valueAt(draft, [section, name]);
      if (present && (isOwn || isAlike(section, present, valueAt(brought, [section, name]))))
        continue;
      const taken = [...Object.keys(draft[section] ?? {}), ...namesTaken(brought, [section])];
      const free = present ? freeName(name, taken) : name;
      if (present) renameNamed(brought, [section], name, free);
      declared.unshift({ section, name: free });
    }
  }

  const tops = brought.editor!.parked![LOOSE]!.map(({ node }) => node);
  const options = tops.map(({ id }) => optionsOf(brought, LOOSE)[optionOwners.indexOf(id ?? '')]);
  // A node keeps its id where it can, so that a cut and a paste make a small diff.
  const takenIds = new Set(indexNodes(draft).keys());
  for (const { node } of listNodes(brought)) {
    if (!node.id || takenIds.has(node.id)) node.id = newId();
    takenIds.add(node.id);
  }
  fillIds(brought);

  for (const { section, name } of declared) {
    for (const path of [[section, name], bindingPath(section, name)])
      setAt(draft, path, valueAt(brought, path));
  }
  for (const [index, node] of tops.entries()) {
    // A tree has one root, so the rest are parked beside it.
    const where: Destination =
      to.kind === 'root' && index > 0 ? { kind: 'parked', tree, x: 0, y: 0 } : to;
    addNode(draft, node, where, options[index]);
  }
  return { ids: tops.map(({ id }) => id!), declared };
}

/** Puts a copy beside a branch. A copied utility node shares its decision. Gives the copy's id. */
export function duplicateNode(draft: Project, id: string, to: Destination): string {
  const place = placeOf(draft, id);
  const copy: NodeDefinition = copyJson(place.node);
  for (const node of branchOf(copy)) node.id = newId();
  addNode(draft, copy, to, optionServedBy(draft, place));
  return copy.id!;
}
