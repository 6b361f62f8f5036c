import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import type { Path, Problem } from '../runtime/brain/problems.js';

/** A problem with its place in a text. Lines and columns count from 1. */
export interface LocatedProblem extends Problem {
  line: number;
  column: number;
  /** How many characters to mark. */
  length: number;
}

export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

/** The value at a path or, if that is missing, the nearest thing that would hold it. */
function nearestNode(root: Node, path: Path): Node {
  return findNodeAtLocation(root, [...path]) ?? nearestNode(root, path.slice(0, -1));
}

export function locateProblems(
  text: string,
  problems: (Problem & { isAboutName?: boolean })[],
): LocatedProblem[] {
  const root = problems.length > 0 ? parseTree(text) : undefined;
  return problems.map(({ isAboutName, ...problem }) => {
    const value = root && nearestNode(root, problem.path);
    const node = isAboutName ? value?.parent?.children?.[0] : value;
    const length = !node || node.children ? 1 : node.length;
    return { ...problem, ...lineAndColumn(text, node?.offset ?? 0), length };
  });
}
