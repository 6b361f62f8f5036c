import { objectsIn, type JsonObject } from '../format/json.js';
import { own } from '../format/own.js';
import { rootsOf } from '../format/walk.js';
import { NODE_KINDS } from '../nodes/index.js';

interface AnyNode {
  type?: unknown;
  disabled?: unknown;
  children?: unknown;
}

/** Whether a node is disabled, or is a decorator or an If that disabled children leave empty. */
export function isLeftOut(node: AnyNode): boolean {
  if (node.disabled === true) return true;
  if (node.type !== 'if' && own(NODE_KINDS, String(node.type))?.holds !== 'one') return false;
  const children = objectsIn(node.children);
  return (
    children.length > 0 &&
    children.every((child, index) => {
      if (node.type !== 'if') return isLeftOut(child);
      const branch = children[index + 1];
      return index % 2 === 1 || isLeftOut(child) || (branch !== undefined && isLeftOut(branch));
    })
  );
}

/** Those of a node's children that run. In an If, a test and its branch stay or go together. */
export function keptOf<Child extends AnyNode>(parent: AnyNode, children: Child[]): Child[] {
  const isOut = children.map(isLeftOut);
  const isPaired = parent.type === 'if';
  return children.filter((_, index) => !isOut[index] && !(isPaired && isOut[index ^ 1]));
}

/** The options of each decision that go out with the nodes that serve them. */
export function leftOutOptions(
  brain: { trees?: unknown },
  isWorthVisiting = (node: JsonObject): boolean => Boolean(node.children),
): Map<unknown, Set<string>> {
  const byDecision = new Map<unknown, Set<string>>();
  const visit = (node: JsonObject): void => {
    if (!isWorthVisiting(node)) return;
    const children = objectsIn(node.children);
    keptOf(node, children).forEach(visit);
    if (node.type !== 'utility') return;
    for (const child of children) {
      if (isLeftOut(child) && typeof child.case === 'string') {
        byDecision.set(
          node.decision,
          (byDecision.get(node.decision) ?? new Set<string>()).add(child.case),
        );
      }
    }
  };
  for (const root of objectsIn(rootsOf(brain))) if (!isLeftOut(root)) visit(root);
  return byDecision;
}
