import type { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import type { Edge } from '../../../../runtime/design-time/analysis/tree-sweep.js';
import type { Derived } from '../../../core/document/derived.js';
import { readable } from '../../../core/wording/formulas.js';
import { nodeTitle } from '../../../core/wording/nodes.js';

const MOST_DECIMALS = 12;

/** Writes a place on the axis with enough decimals to tell all of these apart. */
export function formatAmong(axis: InputAxis, places: number[]): (at: number) => string {
  const { size } = new Set(places);
  let more = 0;
  while (
    more < MOST_DECIMALS &&
    new Set(places.map((at) => axis.formatSwitch(at, more))).size < size
  )
    more++;
  return (at) => axis.formatSwitch(at, more);
}

/** How the region before it ends, such as "≤ 25". */
export function edgeLabel(
  { at, owner }: Edge,
  axis: InputAxis,
  format: (at: number) => string,
): string {
  return axis.isInteger ? format(at) : `${owner === 'below' ? '≤' : '<'} ${format(at)}`;
}

export function describeStretch(
  { from, to }: { from: number; to: number },
  axis: InputAxis,
  format: (at: number) => string,
): string {
  const [first, last] = axis.isInteger
    ? [Math.ceil(from), Math.floor(to)]
    : [format(from), format(to)];
  return first === last ? `at ${first}` : `from ${first} to ${last}`;
}

/** Such as "Badly hurt: health ≤ 25". */
export function describeEdge({ node: id, test }: Edge, { nodes }: Derived): string {
  const node = nodes.get(id ?? '')?.node;
  if (!node) return 'An edge';
  const part = test && readable(test.part.is === 'operation' ? test.part.text : test.text);
  if (!part) return node.type === 'utility' ? `${nodeTitle(node)}: a crossover` : nodeTitle(node);
  return readable(nodeTitle(node)) === part ? part : `${nodeTitle(node)}: ${part}`;
}
