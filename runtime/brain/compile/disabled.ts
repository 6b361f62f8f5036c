import { objectsIn, type JsonObject } from '../format/json.js';
import { own } from '../format/own.js';
import { rootsOf } from '../format/walk.js';
import { NODE_KINDS } from '../nodes/index.js';

/** Whether a node is disabled, or is a decorator that a disabled child leaves empty. */
export function isLeftOut(node: {
  type?: unknown;
  disabled?: unknown;
  children?: unknown;
}): boolean {
  if (node.disabled === true) return true;
  if (own(NODE_KINDS, String(node.type))?.holds !== 'one') return false;
  const children = objectsIn(node.children);
  return children.length > 0 && children.every(isLeftOut);
}

/** The options of each decision that go out with the nodes that serve them. */
export function leftOutOptions(brain: { trees?: unknown }): Map<unknown, Set<string>> {
  const byDecision = new Map<unknown, Set<string>>();
  const visit = (node: JsonObject): void => {
    for (const child of objectsIn(node.children)) {
      if (!isLeftOut(child)) visit(child);
      else if (node.type === 'utility' && typeof child.case === 'string') {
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
