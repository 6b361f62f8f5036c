import type { Reader } from '../format/reader.js';
import { unknownName } from '../format/suggest.js';

/** Reads a field that must name a decision or a tree, and is called after it. */
export function readReference<T>(
  fields: Reader,
  kind: 'decision' | 'tree',
  known: ReadonlyMap<string, T>,
): T | undefined {
  fields.require(kind, `Choose the ${kind} for this node.`);
  const name = fields.text(kind);
  if (name === undefined) return undefined;
  if (!known.has(name)) fields.report(unknownName(kind, name, known.keys()), kind);
  return known.get(name);
}
