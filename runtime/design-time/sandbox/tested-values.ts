import { ExpressionError, tokenize } from '../../brain/expressions/tokens.js';
import { formulasIn, testFieldsOf } from '../../brain/nodes/node-fields.js';
import type { TracedNode } from '../../brain/state/trace.js';
import type { Npc } from './npc.js';

export type Values = Record<string, unknown>;

const NO_VALUES: Values = Object.freeze({});
const namesByNode = new WeakMap<TracedNode, string[]>();

export function namesIn(formula = ''): string[] {
  try {
    return [
      ...new Set(tokenize(formula).flatMap(({ kind, text }) => (kind === 'name' ? text : []))),
    ];
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

/** The keys that a node's tests read, as they stand now. */
export function valuesTestedBy(node: TracedNode, { agent, stage }: Npc): Values {
  if (!namesByNode.has(node))
    namesByNode.set(node, testFieldsOf(node.definition).flatMap(formulasIn).flatMap(namesIn));
  const names = namesByNode.get(node)!;
  if (names.length === 0) return NO_VALUES;
  const entries = names.flatMap((name): [string, unknown][] => {
    const key = node.keys.get(name);
    if (key) return [[name, key.read(agent)]];
    return name === 'time' ? [[name, stage.time]] : [];
  });
  return Object.fromEntries(entries);
}
