import { isLeftOut } from '../../runtime/brain/compile/disabled.js';
import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { isTestAt } from '../../runtime/brain/nodes/if.js';
import type { Project } from './project.js';

/** A node and where it stands. In an open project every node has an id. */
export interface NodePlace {
  id: string;
  node: NodeDefinition;
  tree: string;
  path: Path;
  parent: NodePlace | undefined;
  /** Its place among its siblings, from 0. */
  index: number;
  /** In a branch that is not attached to the tree. */
  isParked: boolean;
}

/** Longer paths are worked out when asked for, since together they would dwarf the tree. */
const LONGEST_KEPT_PATH = 64;

function pathTo(place: NodePlace, keptAbove: NodePlace): Path {
  const steps: (string | number)[] = [];
  for (let at = place; at !== keptAbove; at = at.parent!) steps.push(at.index, 'children');
  return keptAbove.path.concat(steps.reverse());
}

/** Every node, parents before children. Works on a draft too. */
export function listNodes(project: Project): NodePlace[] {
  const places: NodePlace[] = [];
  function visitChildren(parent: NodePlace, keptAbove: NodePlace): void {
    const { tree, isParked } = parent;
    const isKept = keptAbove.path.length < LONGEST_KEPT_PATH;
    parent.node.children?.forEach((node, index) => {
      const path = isKept ? [...parent.path, 'children', index] : [];
      const place = { id: node.id!, node, tree, path, parent, index, isParked };
      if (!isKept) Object.defineProperty(place, 'path', { get: () => pathTo(place, keptAbove) });
      places.push(place);
      visitChildren(place, isKept ? place : keptAbove);
    });
  }
  function visit(node: NodeDefinition, where: Omit<NodePlace, 'id' | 'node'>): void {
    const place = { ...where, id: node.id!, node };
    places.push(place);
    visitChildren(place, place);
  }
  const top = { parent: undefined, index: 0 };
  for (const [tree, { root }] of Object.entries(project.trees ?? {})) {
    if (root) visit(root, { ...top, tree, path: ['trees', tree, 'root'], isParked: false });
  }
  for (const [tree, branches] of Object.entries(project.editor?.parked ?? {})) {
    branches.forEach(({ node }, index) =>
      visit(node, {
        ...top,
        tree,
        path: ['editor', 'parked', tree, index, 'node'],
        isParked: true,
      }),
    );
  }
  return places;
}

export function indexNodes(project: Project): Map<string, NodePlace> {
  return new Map(listNodes(project).map((place) => [place.id, place]));
}

/** A node and all under it, parents before children. */
export function branchOf(node: NodeDefinition): NodeDefinition[] {
  return [node, ...(node.children ?? []).flatMap(branchOf)];
}

/** A node, then its parent, and so on up to the top of its branch. */
export function lineage(place: NodePlace | undefined): NodePlace[] {
  return place ? [place, ...lineage(place.parent)] : [];
}

export type IfRole = 'if' | 'then' | 'else if' | 'else';

/** An only child is the test of an If that is being built. */
export function ifRoleAt(index: number, count: number): IfRole {
  if (index === 0) return 'if';
  if (index % 2 === 1) return 'then';
  return isTestAt(index, count) ? 'else if' : 'else';
}

/** What a node is, if it stands directly under an If. */
export function ifRoleOf({ parent, index }: NodePlace): IfRole | undefined {
  return parent?.node.type === 'if' ? ifRoleAt(index, parent.node.children!.length) : undefined;
}

/** Whether two roles have a node do the same job. */
export function isSameJob(one: IfRole, other: IfRole): boolean {
  return one === other || (one.endsWith('if') && other.endsWith('if'));
}

/** Whether it is an If's test whose branch is disabled, or the branch of such a test. */
export function hasDisabledPartner({ parent, index }: NodePlace): boolean {
  const partner = parent?.node.type === 'if' ? parent.node.children![index ^ 1] : undefined;
  return partner !== undefined && isLeftOut(partner);
}

/** The option that a node serves, if it stands directly under a utility node. */
export function servedOption({
  node,
  parent,
}: Pick<NodePlace, 'node' | 'parent'>): { decision: string; option: string } | undefined {
  const decision = parent?.node.type === 'utility' ? parent.node.decision : undefined;
  return decision !== undefined && node.case !== undefined
    ? { decision, option: node.case }
    : undefined;
}
