import type { TracedNode } from '../../brain/state/trace.js';
import { formulasTestedBy, termsOfNode, type Values } from '../../link/readings.js';
import { namesIn, termsIn } from '../../link/terms.js';
import type { Npc } from './npc.js';

export { namesIn, type Values };

const NO_VALUES: Values = Object.freeze({});

/** A traced tick asks at every node, and most read one key or none. */
const known = new WeakMap<TracedNode, { names: string[]; hasTerms: boolean }>();

function testsOf(node: TracedNode): { names: string[]; hasTerms: boolean } {
  let tests = known.get(node);
  if (tests) return tests;
  const formulas = formulasTestedBy(node.definition);
  const hasTerms = formulas.some((formula) => termsIn(formula).length > 0);
  known.set(node, (tests = { names: formulas.flatMap(namesIn), hasTerms }));
  return tests;
}

function valuesOf(names: string[], { keys }: TracedNode, { agent, stage }: Npc): Values {
  let values = NO_VALUES;
  for (const name of names) {
    const key = keys.get(name);
    if (key || name === 'time') values = { ...values, [name]: key ? key.read(agent) : stage.time };
  }
  return values;
}

/** The keys that a node's tests and numbers read, as they stand now. */
export function valuesTestedBy(node: TracedNode, npc: Npc): Values {
  return valuesOf(testsOf(node).names, node, npc);
}

/** The same with their terms, such as `since(seen)`. */
export function valuesAndTermsOf(node: TracedNode, npc: Npc): Values {
  const { names, hasTerms } = testsOf(node);
  const values = valuesOf(names, node, npc);
  return hasTerms ? { ...values, ...termsOfNode(node, npc.agent) } : values;
}
