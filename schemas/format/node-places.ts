import { isLeftOut } from '../../runtime/brain/compile/disabled.js';
import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { isTestAt } from '../../runtime/brain/nodes/if.js';
import type { Project } from './project.js';

/** Longer paths are not kept, since together they would dwarf the tree. */
const LONGEST_KEPT_PATH = 64;

/** A node and where it stands. In an open project every node has an id. */
export class NodePlace {
  readonly id: string;

  constructor(
    readonly node: NodeDefinition,
    readonly tree: string,
    readonly parent: NodePlace | undefined,
    /** Its place among its siblings, from 0. */
    readonly index: number,
    /** In a branch that is not attached to the tree. */
    readonly isParked: boolean,
    /** The top of a branch is given its own. */
    private keptPath?: Path,
  ) {
    this.id = node.id!;
  }

  /** Worked out when asked for, since most never are. */
  get path(): Path {
    if (this.keptPath) return this.keptPath;
    const steps: (string | number)[] = [this.index, 'children'];
    let above = this.parent!;
    for (; !above.keptPath; above = above.parent!) steps.push(above.index, 'children');
    const path = above.keptPath.concat(steps.reverse());
    if (path.length <= LONGEST_KEPT_PATH) this.keptPath = path;
    return path;
  }

  /** The same place in another version of the tree. */
  holding(node: NodeDefinition, parent = this.parent): NodePlace {
    return new NodePlace(node, this.tree, parent, this.index, this.isParked, this.keptPath);
  }
}

/** Parents before children. Works on a draft too. */
export function visitNodes(project: Project, visit: (place: NodePlace) => void): void {
  function descend(place: NodePlace): void {
    visit(place);
    const { node, tree, isParked } = place;
    const { children } = node;
    for (let index = 0; children && index < children.length; index++)
      descend(new NodePlace(children[index]!, tree, place, index, isParked));
  }
  for (const [tree, { root }] of Object.entries(project.trees ?? {}))
    if (root) descend(new NodePlace(root, tree, undefined, 0, false, ['trees', tree, 'root']));
  for (const [tree, branches] of Object.entries(project.editor?.parked ?? {}))
    for (const [index, { node }] of branches.entries())
      descend(
        new NodePlace(node, tree, undefined, 0, true, ['editor', 'parked', tree, index, 'node']),
      );
}

export function listNodes(project: Project): NodePlace[] {
  const places: NodePlace[] = [];
  visitNodes(project, (place) => places.push(place));
  return places;
}

export function indexNodes(project: Project): Map<string, NodePlace> {
  const places = new Map<string, NodePlace>();
  visitNodes(project, (place) => places.set(place.id, place));
  return places;
}

/** A node and all under it, parents before children. */
export function branchOf(node: NodeDefinition): NodeDefinition[] {
  return [node, ...(node.children ?? []).flatMap(branchOf)];
}

/** A node, then its parent, and so on up to the top of its branch. */
export function lineage(place: NodePlace | undefined): NodePlace[] {
  const places: NodePlace[] = [];
  for (let at = place; at; at = at.parent) places.push(at);
  return places;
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
