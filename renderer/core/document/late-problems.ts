/** A large project is checked in a worker, so its problems come a moment after each edit. */
import type { JoinedFinding } from '../../../schemas/check/joined.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { splitAtNode } from './node-at.js';
import { nodesOf } from './node-index.js';

/** Up to this many nodes and keys, checking takes about a frame. */
const MOST_CHECKED_AT_ONCE = 1000;

export interface Checked {
  project: Project;
  problems: JoinedFinding[];
}

export function isCheckedLater(project: Project): boolean {
  const keys = Object.keys(project.blackboard ?? {}).length;
  return nodesOf(project).size + keys > MOST_CHECKED_AT_ONCE;
}

/**
 * The problems of an earlier version whose subjects have not changed, at their places in `project`.
 * A fix acts on a problem's path, so none may point at another thing.
 */
export function carriedOver(
  { project: before, problems }: Checked,
  project: Project,
): JoinedFinding[] {
  if (before === project) return problems;
  return problems.flatMap((problem) => {
    const inNode = problem.file === undefined ? splitAtNode(before, problem.path) : undefined;
    if (!inNode)
      return valueAt(before, problem.path) === valueAt(project, problem.path) ? problem : [];
    const { node, within } = inNode;
    const place = nodesOf(project).get(node.id!);
    const isSame = place && valueAt(node, within) === valueAt(place.node, within);
    return isSame ? { ...problem, path: [...place.path, ...within] } : [];
  });
}
