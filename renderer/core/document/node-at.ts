import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';

const ROOT_PATH_LENGTH = ['trees', 'tree', 'root'].length;
const PARKED_PATH_LENGTH = ['editor', 'parked', 'tree', 'branch', 'node'].length;

/** The innermost node that a path leads into, and the rest of the path. */
export function splitAtNode(
  project: Project,
  path: Path,
): { node: NodeDefinition; within: Path } | undefined {
  const isInTree = path[0] === 'trees' && path[2] === 'root';
  const isParked = path[0] === 'editor' && path[1] === 'parked' && path[4] === 'node';
  if (!isInTree && !isParked) return undefined;
  let end = isInTree ? ROOT_PATH_LENGTH : PARKED_PATH_LENGTH;
  let node = valueAt(project, path.slice(0, end)) as NodeDefinition | undefined;
  for (; node && path[end] === 'children'; end += 2) {
    const child = node.children?.[path[end + 1] as number];
    if (!child) break;
    node = child;
  }
  return node && { node, within: path.slice(end) };
}
