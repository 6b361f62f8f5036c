import { parseTree, type Node } from 'jsonc-parser';
import type { Path, Problem } from '../../runtime/brain/format/problems.js';

/** A problem with its place in a text. Lines and columns count from 1. */
export interface LocatedProblem extends Problem {
  line: number;
  column: number;
  /** How many characters to mark. */
  length: number;
}

type LineAndColumn = Pick<LocatedProblem, 'line' | 'column'>;

/** Reads the text once, however many places are then asked for. */
export function placesIn(text: string): (offset: number) => LineAndColumn {
  const starts = [
    0,
    ...Array.from(text.matchAll(/\r\n|\r|\n/g), (end) => end.index + end[0].length),
  ];
  return (offset) => {
    let [line, after] = [0, starts.length];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      if (starts[middle]! <= offset) line = middle;
      else after = middle;
    }
    return { line: line + 1, column: offset - starts[line]! + 1 };
  };
}

/** Gives the value at a path or, if that is missing, the nearest thing that would hold it. */
function nodeFinder(root: Node): (path: Path) => Node {
  // The parser's own search reads an object's fields one by one, for every problem in it.
  const fieldsOf = new Map<Node, Map<unknown, Node | undefined>>();
  function partOf(node: Node, step: string | number): Node | undefined {
    if (node.type !== 'object') return typeof step === 'number' ? node.children?.[step] : undefined;
    if (!fieldsOf.has(node))
      fieldsOf.set(
        node,
        new Map(node.children?.map(({ children = [] }) => [children[0]?.value, children[1]])),
      );
    return fieldsOf.get(node)!.get(step);
  }
  return (path) => {
    let node = root;
    for (const step of path) {
      const part = partOf(node, step);
      if (!part) break;
      node = part;
    }
    return node;
  };
}

export function locateProblems(
  text: string,
  problems: (Problem & { isAboutName?: boolean })[],
): LocatedProblem[] {
  if (problems.length === 0) return [];
  const [root, placeOf] = [parseTree(text, [], { allowTrailingComma: true }), placesIn(text)];
  const nearestNode = root && nodeFinder(root);
  return problems.map(({ isAboutName, ...problem }) => {
    const value = nearestNode?.(problem.path);
    const node = isAboutName ? value?.parent?.children?.[0] : value;
    const length = !node || node.children ? 1 : node.length;
    return { ...problem, ...placeOf(node?.offset ?? 0), length };
  });
}
