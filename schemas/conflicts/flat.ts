/** A project with its nodes in one table, so that a node that has moved is still itself. */
import { mapValues } from 'remeda';
import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Parent } from '../format/conflicts.js';
import type { ParkedBranch } from '../format/editor.js';
import type { Project } from '../format/project.js';
import { pushTo } from './items.js';

export type FlatJson = Omit<Project, 'conflicts'> & {
  nodes: Record<string, NodeDefinition>;
  parents: Record<string, Parent>;
};

export interface Flat {
  /** What addresses lead into. */
  json: FlatJson;
  /** By `slotOf` their parent, in order. */
  children: Map<string, string[]>;
}

export function slotOf({ node, tree, x }: Parent): string {
  return node === undefined ? `${x === undefined ? 'root' : 'parked'} ${tree}` : `node ${node}`;
}

/** It shares the project's objects, and leaves out its conflicts. */
export function flatten({ conflicts: _, ...project }: Project): Flat {
  const json: FlatJson = { ...project, nodes: {}, parents: {} };
  const lists: Flat['children'] = new Map();
  function add({ children, ...node }: NodeDefinition, parent: Parent): void {
    const id = node.id!;
    // So that a merge leaves alone what a file has written out.
    json.nodes[id] = children?.length === 0 ? { ...node, children } : node;
    json.parents[id] = parent;
    pushTo(lists, slotOf(parent), id);
    for (const child of children ?? []) add(child, { node: id });
  }
  if (project.trees)
    json.trees = mapValues(project.trees, ({ root, ...rest }, tree) => {
      if (root) add(root, { tree });
      return rest;
    });
  if (project.editor) {
    const { parked = {}, ...editor } = project.editor;
    for (const [tree, branches] of Object.entries(parked))
      for (const { x, y, node } of branches) add(node, { tree, x, y });
    if (editor.canvases ?? editor.folders) json.editor = editor;
    else delete json.editor;
  }
  return { json, children: lists };
}

const PARKED_GAP = 240;

/** No node is lost: one that has no place is parked above its tree, or above the first. */
export function unflatten({ json: { nodes, parents, ...rest }, children }: Flat): Project {
  const project: Project = rest;
  const unplaced = new Set(Object.keys(nodes));
  function branchOf(id: string): NodeDefinition {
    unplaced.delete(id);
    const under = idsIn({ node: id }).map(branchOf);
    return under.length > 0 ? { ...nodes[id]!, children: under } : nodes[id]!;
  }
  const idsIn = (parent: Parent): string[] =>
    (children.get(slotOf(parent)) ?? []).filter((id) => unplaced.has(id));
  if (rest.trees)
    project.trees = mapValues(rest.trees, (fields, tree) => {
      const [root] = idsIn({ tree });
      return root === undefined ? fields : { ...fields, root: branchOf(root) };
    });

  const parked = new Map<string, ParkedBranch[]>();
  for (const id of Object.keys(project.trees ?? {}).flatMap((tree) => idsIn({ tree, x: 0 }))) {
    const { tree, x, y } = parents[id] as Required<Parent>;
    pushTo(parked, tree, { x, y, node: branchOf(id) });
  }
  const isTop = (id: string): boolean => !own(nodes, own(parents, id)?.node ?? '');
  // Those that stand in each other come last.
  for (const id of [...[...unplaced].filter(isTop), ...unplaced]) {
    if (!unplaced.has(id)) continue;
    const { tree: wanted = '' } = own(parents, id) ?? {};
    const [first = 'main'] = Object.keys(project.trees ?? {});
    const tree = own(project.trees, wanted) ? wanted : first;
    if (!own(project.trees, tree)) project.trees = { [tree]: {} };
    const x = (parked.get(tree)?.length ?? 0) * PARKED_GAP;
    pushTo(parked, tree, { x, y: -PARKED_GAP / 2, node: branchOf(id) });
  }
  if (parked.size > 0) project.editor = { ...project.editor, parked: Object.fromEntries(parked) };
  return project;
}

/** With the nodes that only a side of some conflict has, so that those can be named too. */
export function flattenWithSides(project: Project): FlatJson {
  const { json } = flatten(project);
  for (const { differences } of project.conflicts ?? [])
    for (const { at, ours, theirs, base } of differences) {
      const [table, id = ''] = at;
      const value = theirs ?? ours ?? base;
      if (
        at.length === 2 &&
        (table === 'nodes' || table === 'parents') &&
        !own<object>(json[table], id) &&
        value
      )
        json[table][id] = value;
    }
  return json;
}

/** The tree in which a node stands, or on whose canvas it is parked. */
export function treeOf({ parents }: FlatJson, id: string): string | undefined {
  const way = new Set([id]);
  for (const each of way) {
    const { node, tree } = own(parents, each) ?? {};
    if (node === undefined) return tree;
    way.add(node);
  }
  return undefined;
}
