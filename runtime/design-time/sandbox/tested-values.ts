import type { TracedNode } from '../../brain/state/trace.js';
import { formulasTestedBy, type Values } from '../../link/readings.js';
import { namesIn } from '../../link/terms.js';
import type { Npc } from './npc.js';

export { namesIn, type Values };

const NO_VALUES: Values = Object.freeze({});
const namesByNode = new WeakMap<TracedNode, string[]>();

/** The keys that a node's tests and numbers read, as they stand now. */
export function valuesTestedBy(node: TracedNode, { agent, stage }: Npc): Values {
  if (!namesByNode.has(node))
    namesByNode.set(node, formulasTestedBy(node.definition).flatMap(namesIn));
  const names = namesByNode.get(node)!;
  if (names.length === 0) return NO_VALUES;
  const entries = names.flatMap((name): [string, unknown][] => {
    const key = node.keys.get(name);
    if (key) return [[name, key.read(agent)]];
    return name === 'time' ? [[name, stage.time]] : [];
  });
  return Object.fromEntries(entries);
}
