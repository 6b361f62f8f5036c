/** A large project is checked in a worker, so its problems come a moment after each edit. */
import { isDeepEqual } from 'remeda';
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { JoinedFinding } from '../../../schemas/check/joined.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import { splitAtNode } from './node-at.js';
import { nodesOf } from './node-index.js';

/** Up to this many nodes and keys, checking takes about a frame. */
const MOST_CHECKED_AT_ONCE = 1000;
/** Past this many nodes, reading them all after each edit would hold up the next. */
const MOST_READ_AT_ONCE = 5000;

export interface Checked {
  project: Project;
  problems: JoinedFinding[];
}

export function isCheckedLater(project: Project): boolean {
  const keys = Object.keys(project.blackboard ?? {}).length;
  return nodesOf(project).size + keys > MOST_CHECKED_AT_ONCE;
}

/** Whether a panel that reads every node may go on showing `before` until the edits pause. */
export function mayLag(before: Project, project: Project): boolean {
  const sections = Object.keys({ ...before, ...project }) as (keyof Project)[];
  return (
    nodesOf(project).size > MOST_READ_AT_ONCE &&
    sections.every(
      (name) => name === 'trees' || name === 'editor' || isDeepEqual(before[name], project[name]),
    )
  );
}

/** Where what stood at a path of `before` now stands, if it has not changed. */
function unchangedAt(before: Project, path: Path, project: Project): Path | undefined {
  const inNode = splitAtNode(before, path);
  if (!inNode) return valueAt(before, path) === valueAt(project, path) ? path : undefined;
  const { node, within } = inNode;
  const place = nodesOf(project).get(node.id!);
  const isSame = place && valueAt(node, within) === valueAt(place.node, within);
  return isSame ? [...place.path, ...within] : undefined;
}

/**
 * The problems of an earlier version whose subjects have not changed, at their places in `project`.
 * A fix acts on a path, so none may point at another thing.
 */
export function carriedOver(
  checked: Checked | undefined,
  project: Project,
  joined: Joined,
): JoinedFinding[] {
  if (!checked) return joined.problems;
  const { project: before, problems } = checked;
  if (before === project) return problems;
  const kept = problems.flatMap((problem) => {
    const { file, lacking, quickFix } = problem;
    // The libraries may be others by now.
    if (file !== undefined || lacking) return [];
    const path = unchangedAt(before, problem.path, project);
    if (!path || !quickFix) return path ? { ...problem, path } : [];
    const holder = unchangedAt(before, quickFix.path.slice(0, -1), project);
    if (!holder) return [];
    return {
      ...problem,
      path,
      quickFix: { ...quickFix, path: [...holder, quickFix.path.at(-1)!] },
    };
  });
  return [...joined.problems, ...kept];
}
