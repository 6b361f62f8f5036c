import { once } from 'remeda';
import type { Path, Problem } from '../../../runtime/brain/format/problems.js';
import { checkJoined, type JoinedFinding } from '../../../schemas/check/joined.js';
import type { NodePlace } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import type { Mention } from '../../../schemas/names/mention.js';
import { findUses } from '../../../schemas/names/uses.js';
import { splitAtNode } from './node-at.js';
import { nodesOf } from './node-index.js';

/** What follows from a project. Each part is worked out once for a version, when it is first read. */
export interface Derived {
  project: Project;
  /** The files that it is made of. */
  joined: Joined;
  nodes: Map<string, NodePlace>;
  problems: JoinedFinding[];
  uses: Mention[];
  /** The innermost node that a path leads into. */
  nodeAt: (path: Path) => NodePlace | undefined;
  problemsByNode: Map<string, Problem[]>;
}

export function derive(
  project: Project,
  joined = Joined.alone(project),
  findProblems = (): JoinedFinding[] => checkJoined(joined),
): Derived {
  const nodes = nodesOf(project);
  const nodeAt = (path: Path): NodePlace | undefined => {
    const node = splitAtNode(project, path)?.node;
    return node && nodes.get(node.id!);
  };
  const problems = once(findProblems);
  const uses = once(() => findUses(project));
  const problemsByNode = once(() => {
    const byNode = new Map<string, Problem[]>();
    for (const problem of problems()) {
      const id = nodeAt(problem.path)?.id;
      if (id === undefined) continue;
      if (!byNode.has(id)) byNode.set(id, []);
      byNode.get(id)!.push(problem);
    }
    return byNode;
  });
  return {
    project,
    joined,
    nodes,
    nodeAt,
    get problems() {
      return problems();
    },
    get problemsByNode() {
      return problemsByNode();
    },
    get uses() {
      return uses();
    },
  };
}
