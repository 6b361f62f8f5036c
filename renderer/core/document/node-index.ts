import { indexNodes, type NodePlace } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';

const indexes = new WeakMap<Project, WeakRef<Map<string, NodePlace>>>();

/**
 * For a project that no longer changes. All that an edit sets off shares one index, which the undo
 * history does not keep alive.
 */
export function nodesOf(project: Project): Map<string, NodePlace> {
  const known = indexes.get(project)?.deref();
  if (known) return known;
  const nodes = indexNodes(project);
  if (Object.isFrozen(project)) indexes.set(project, new WeakRef(nodes));
  return nodes;
}
