import { isObject, objectsIn, type JsonObject } from './json.js';

/** Every node under the roots, in reading order. Safe on JSON that nothing has checked. */
export function nodesUnder(roots: unknown[]): JsonObject[] {
  const nodes: JsonObject[] = [];
  const visit = (node: JsonObject): void => {
    nodes.push(node);
    objectsIn(node.children).forEach(visit);
  };
  objectsIn(roots).forEach(visit);
  return nodes;
}

export function rootsOf(brain: { trees?: unknown }): unknown[] {
  return objectsIn(brain.trees).map((tree) => tree.root);
}

/** A project's unattached branches never run, but they have ids and variants may name them. */
export function parkedRootsOf({ editor }: { editor?: unknown }): unknown[] {
  const byTree = isObject(editor) && isObject(editor.parked) ? Object.values(editor.parked) : [];
  return objectsIn(byTree.flat()).map((branch) => branch.node);
}
