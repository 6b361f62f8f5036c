import type { Program } from '../../../runtime/brain/compile/program.js';
import { formatPath, type Path, type Problem } from '../../../runtime/brain/format/problems.js';
import { checkJoined, type JoinedFinding } from '../../../schemas/check/joined.js';
import { compileProject } from '../../../schemas/check/project.js';
import { indexNodes, type NodePlace } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';
import { Joined } from '../../../schemas/libraries/joined.js';
import type { Mention } from '../../../schemas/names/mention.js';
import { findUses } from '../../../schemas/names/uses.js';

/** What follows from a project. It is worked out once for each version of it. */
export interface Derived {
  project: Project;
  /** The files that it is made of. */
  joined: Joined;
  program: Program;
  nodes: Map<string, NodePlace>;
  problems: JoinedFinding[];
  uses: Mention[];
  /** The innermost node that a path leads into. */
  nodeAt: (path: Path) => NodePlace | undefined;
  problemsByNode: Map<string, Problem[]>;
}

const ROOT_PATH_LENGTH = ['trees', 'tree', 'root'].length;
const PARKED_PATH_LENGTH = ['editor', 'parked', 'tree', 'branch', 'node'].length;

export function derive(project: Project, joined = Joined.alone(project)): Derived {
  const program = compileProject(project);
  const nodes = indexNodes(project);
  const problems = checkJoined(joined, program);
  const tops = new Map(
    [...nodes.values()].flatMap((place) => (place.parent ? [] : [[formatPath(place.path), place]])),
  );
  const nodeAt = (path: Path): NodePlace | undefined => {
    let end = path[0] === 'trees' ? ROOT_PATH_LENGTH : PARKED_PATH_LENGTH;
    let place = tops.get(formatPath(path.slice(0, end)));
    for (; place && path[end] === 'children'; end += 2) {
      const child = place.node.children?.[path[end + 1] as number];
      if (!child) break;
      place = nodes.get(child.id!);
    }
    return place;
  };
  const problemsByNode = new Map<string, Problem[]>();
  for (const problem of problems) {
    const id = nodeAt(problem.path)?.id;
    if (id === undefined) continue;
    if (!problemsByNode.has(id)) problemsByNode.set(id, []);
    problemsByNode.get(id)!.push(problem);
  }
  let uses: Mention[] | undefined;
  return {
    project,
    joined,
    program,
    nodes,
    problems,
    nodeAt,
    problemsByNode,
    get uses() {
      return (uses ??= findUses(project));
    },
  };
}
