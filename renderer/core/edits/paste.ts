/** Puts a clip into a project. Nothing that the project has is overwritten. */
import type {
  NodeDefinition,
  OptionDefinition,
  TransitionDefinition,
} from '../../../runtime/brain/format/definition.js';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import type { Clip } from '../../../schemas/files/clip.js';
import { indexNodes, listNodes } from '../../../schemas/format/node-places.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { replaceMentions } from '../../../schemas/names/rename.js';
import { findUses } from '../../../schemas/names/uses.js';
import { addFrame, dropLeftovers } from './canvas.js';
import { pathsOfDeclaration } from './copy.js';
import { renewOption, renewTransitions } from './fresh-ids.js';
import { mergeNames, type Declared } from './merge-names.js';
import { newId } from './names.js';
import type { BroughtOption } from './options.js';
import { restoreTransitions } from './states.js';
import { addNode, type Destination } from './tree.js';

export interface PasteOptions {
  tree: string;
  to: Destination;
  /** It was copied from this very project. */
  isOwn: boolean;
  /** It was cut from this project, and this is its first paste. */
  isMove?: boolean;
}

export interface Pasted {
  ids: string[];
  declared: Declared[];
}

interface Unpacked {
  nodes: NodeDefinition[];
  options: Record<string, OptionDefinition>;
  transitions: Record<string, TransitionDefinition>;
  /** A temporary project round those same objects, so that the table of names finds them. */
  project: Project;
}

/** No designer can give this name, so it can hold the clip's loose parts. */
const LOOSE = '*';

function unpack({ format, version }: Project, clip: Clip): Unpacked {
  const {
    nodes,
    options = {},
    transitions = {},
    blackboard,
    actions,
    conditions,
    curves,
    decisions,
    trees,
    bindings,
    variants,
  } = copyJson(clip);
  const holder: NodeDefinition = {
    id: LOOSE,
    type: 'stateMachine',
    transitions: Object.values(transitions),
    children: nodes,
  };
  const project: Project = {
    format,
    version,
    blackboard,
    actions,
    conditions,
    curves,
    trees,
    bindings,
    variants,
    decisions: { ...decisions, [LOOSE]: { options: Object.values(options) } },
    editor: { parked: { [LOOSE]: [{ x: 0, y: 0, node: holder }] } },
  };
  // The clip's own objects, so that a new name for a key reaches the numbers that a node gives it.
  for (const [id, byVariant] of Object.entries(clip.overrides ?? {}))
    for (const [name, { node }] of Object.entries(byVariant))
      setAt(project, ['variants', name, 'nodes', id], node);
  return { nodes, options, transitions, project };
}

/**
 * Only a move keeps ids, so that checks still find its nodes and its diff is small. Returns the new
 * ids by the old.
 */
function renewIds(
  target: Project,
  brought: Project,
  { overrides }: Clip,
  isMove: boolean,
): Map<string, string> {
  const taken = new Set(indexNodes(target).keys());
  const newIds = new Map<string, string>();
  const idUses = findUses(brought).filter(({ scope }) => scope.at(-1) === 'nodes');
  for (const { id, node } of listNodes(brought)) {
    if (id === LOOSE) continue;
    if (!isMove || !node.id || taken.has(node.id)) {
      node.id = newId();
      renewTransitions(
        node,
        Object.values(own(overrides, id) ?? {}).map((each) => each.node),
      );
    }
    taken.add(node.id);
    newIds.set(id, node.id);
  }
  for (const use of idUses) replaceMentions(brought, [use], newIds.get(use.name) ?? use.name);
  fillIds(brought);
  for (const [name, { options = [] }] of Object.entries(brought.decisions ?? {}))
    for (const option of name === LOOSE ? [] : options) {
      const path = ['decisions', name, 'options', option.id];
      renewOption(
        option,
        Object.values(brought.variants ?? {}).map((each) => valueAt(each, path)),
      );
    }
  return newIds;
}

function broughtOption(
  { overrides }: Clip,
  definition: OptionDefinition | undefined,
  id: string,
  keepsIds: boolean,
): BroughtOption | undefined {
  const numbers = Object.entries(own(overrides, id) ?? {}).map(
    ([name, { option }]) => [name, option] as const,
  );
  return definition && { definition, overrides: Object.fromEntries(numbers), keepsIds };
}

/** Only for the variants that this project has too. `under` leads to the things in a variant. */
function restoreOverrides(
  draft: Project,
  under: Path,
  newIds: Map<string, string>,
  numbersOf: (variant: string, oldId: string) => unknown,
): void {
  for (const [name, variant] of Object.entries(draft.variants ?? {}))
    for (const [oldId, id] of newIds) {
      const numbers = numbersOf(name, oldId);
      if (numbers) setAt(variant, [...under, id], numbers);
    }
}

export function pasteNodes(
  draft: Project,
  given: Clip,
  { tree, to, isOwn, isMove = false }: PasteOptions,
): Pasted {
  const clip = copyJson(given);
  const { nodes, options, transitions, project: brought } = unpack(draft, clip);
  const declared = mergeNames(draft, tree, clip, brought, isOwn);
  const newIds = renewIds(draft, brought, clip, isMove);
  for (const path of declared.flatMap(({ section, name }) => pathsOfDeclaration(section, name))) {
    setAt(draft, path, valueAt(brought, path));
    for (const [name, variant] of Object.entries(draft.variants ?? {}))
      setAt(variant, path, valueAt(brought, ['variants', name, ...path]));
  }

  for (const [index, node] of nodes.entries()) {
    // A tree has one root, so the rest are parked beside it.
    const where: Destination =
      to.kind === 'root' && index > 0 ? { kind: 'parked', tree, x: 0, y: 0 } : to;
    const oldId = clip.nodes[index]!.id ?? '';
    addNode(draft, node, where, broughtOption(clip, own(options, oldId), oldId, node.id === oldId));
  }
  const parent = to.kind === 'child' ? indexNodes(draft).get(to.parent)!.node : undefined;
  const newStates = new Map(nodes.map((node, index) => [clip.nodes[index]!.case, node.case]));
  restoreOverrides(draft, ['nodes'], newIds, (variant, id) =>
    valueAt(clip, ['overrides', id, variant, 'node']),
  );
  if (parent?.type === 'stateMachine')
    restoreOverrides(
      draft,
      ['nodes', parent.id!, 'transitions'],
      restoreTransitions(parent, transitions, newStates, isMove),
      (variant, id) => valueAt(clip, ['transitionOverrides', variant, id]),
    );
  for (const frame of clip.frames ?? [])
    addFrame(draft, tree, {
      ...frame,
      id: newId(),
      nodes: frame.nodes.flatMap((id) => newIds.get(id) ?? []),
    });
  dropLeftovers(draft);
  return { ids: nodes.map(({ id }) => id!), declared };
}
