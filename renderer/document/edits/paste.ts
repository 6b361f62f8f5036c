/** Puts a clip into a project. Nothing that the project has is overwritten. */
import type {
  NodeDefinition,
  OptionDefinition,
  TransitionDefinition,
} from '../../../runtime/brain/definition.js';
import { fillIds } from '../../../runtime/brain/ids.js';
import { copyJson, own } from '../../../runtime/brain/json.js';
import type { Clip } from '../../../schemas/clip.js';
import type { Project } from '../../../schemas/format/project.js';
import { indexNodes, listNodes, servedOption } from '../../../schemas/node-places.js';
import { setAt, valueAt } from '../../../schemas/paths.js';
import { newId } from '../names.js';
import { addFrame, dropLeftovers } from './canvas.js';
import { pathsOfDeclaration } from './copy.js';
import { mergeNames, type Declared } from './merge-names.js';
import { graftTransitions } from './states.js';
import { addNode, type Destination } from './tree.js';

export interface PasteOptions {
  tree: string;
  to: Destination;
  /** It was copied from this very project. */
  isOwn: boolean;
}

export interface Pasted {
  ids: string[];
  declared: Declared[];
}

interface Unpacked {
  nodes: NodeDefinition[];
  options: Record<string, OptionDefinition>;
  transitions: Record<string, TransitionDefinition>;
  /** Holds those same objects, so that the ordinary renaming reaches them. */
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
    decisions,
    trees,
    bindings,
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
    trees,
    bindings,
    decisions: { ...decisions, [LOOSE]: { options: Object.values(options) } },
    editor: { parked: { [LOOSE]: [{ x: 0, y: 0, node: holder }] } },
  };
  return { nodes, options, transitions, project };
}

/** A node keeps its id where it can, so that a cut and a paste make a small diff. Gives new by old. */
function freeIds(target: Project, brought: Project): Map<string, string> {
  const taken = new Set(indexNodes(target).keys());
  const newIds = new Map<string, string>();
  for (const { id, node } of listNodes(brought)) {
    if (!node.id || taken.has(node.id)) node.id = newId();
    taken.add(node.id);
    newIds.set(id, node.id);
  }
  fillIds(brought);
  return newIds;
}

/** Only for the variants that this project has too. */
function restoreOverrides(
  draft: Project,
  { overrides = {} }: Clip,
  newIds: Map<string, string>,
): void {
  const places = indexNodes(draft);
  for (const [oldId, byVariant] of Object.entries(copyJson(overrides))) {
    const place = places.get(newIds.get(oldId) ?? '');
    const served = place && servedOption(place);
    for (const [name, { node, option }] of Object.entries(byVariant)) {
      const variant = own(draft.variants, name);
      if (!variant || !place) continue;
      const optionPath = served && ['decisions', served.decision, 'options', served.option];
      setAt(variant, ['nodes', place.id], node);
      if (optionPath && !valueAt(variant, optionPath)) setAt(variant, optionPath, option);
    }
  }
}

export function pasteNodes(draft: Project, clip: Clip, { tree, to, isOwn }: PasteOptions): Pasted {
  const { nodes, options, transitions, project: brought } = unpack(draft, clip);
  const declared = mergeNames(draft, tree, clip, brought, isOwn);
  const newIds = freeIds(draft, brought);
  for (const path of declared.flatMap(({ section, name }) => pathsOfDeclaration(section, name)))
    setAt(draft, path, valueAt(brought, path));

  for (const [index, node] of nodes.entries()) {
    // A tree has one root, so the rest are parked beside it.
    const where: Destination =
      to.kind === 'root' && index > 0 ? { kind: 'parked', tree, x: 0, y: 0 } : to;
    addNode(draft, node, where, own(options, clip.nodes[index]!.id ?? ''));
  }
  const parent = to.kind === 'child' ? indexNodes(draft).get(to.parent)!.node : undefined;
  const newStates = new Map(nodes.map((node, index) => [clip.nodes[index]!.case, node.case]));
  if (parent?.type === 'stateMachine') graftTransitions(parent, transitions, newStates);
  restoreOverrides(draft, clip, newIds);
  for (const frame of clip.frames ?? [])
    addFrame(draft, tree, {
      ...frame,
      id: newId(),
      nodes: frame.nodes.flatMap((id) => newIds.get(id) ?? []),
    });
  dropLeftovers(draft);
  return { ids: nodes.map(({ id }) => id!), declared };
}
