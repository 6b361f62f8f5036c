/** The nodes that have numbers. One whose number will not do keeps it as text, and has a problem. */
import { isArray } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Reader } from '../../../runtime/brain/format/reader.js';
import { inverted, keepRunning } from '../common/shapes.js';

export type Differs = (node: NodeDefinition, message: string) => NodeDefinition;

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** The least and the most to draw from. A wrong one reads as `fallback`. */
function readRange(fields: Reader, name: string, fallback: number): [number, number] | undefined {
  const value = fields.raw(name);
  if (value === undefined) return undefined;
  const range = isArray(value) ? value : [value, value];
  const [least, most] = range;
  if (range.length === 2 && isCount(least) && isCount(most) && least <= most) return [least, most];
  fields.report(`"${name}" must be a whole number from 0, or two with the lower first.`, name);
  return [fallback, fallback];
}

export function lotto(
  fields: Reader,
  children: NodeDefinition[],
  tell: (line: string) => void,
): NodeDefinition {
  const weights = fields.raw('weights') ?? children.map(() => 1);
  if (!isArray(weights) || weights.length !== children.length || !weights.every(isCount)) {
    fields.report('A lotto needs a whole number as the weight of each child.', 'weights');
    return { type: 'random', children };
  }
  weights.forEach((weight, index) => {
    if (weight === 0) tell('A weight of 0 is now 1, which is how mistreevous treats it.');
    if (weight > 1) children[index]!.weight = weight;
  });
  return { type: 'random', children };
}

export function loop(
  fields: Reader,
  type: 'repeat' | 'retry',
  children: NodeDefinition[],
  differs: Differs,
): NodeDefinition {
  const range = readRange(fields, type === 'repeat' ? 'iterations' : 'attempts', 1);
  if (!range) return { type, children };
  const [least, most] = range;
  const count = least === most ? least : { expr: `floor(random(${least}, ${most + 1}))` };
  let node: NodeDefinition;
  if (type === 'repeat') node = { type, count, children };
  // A retry makes at least one attempt, so one that may make none is spelt with a repeat.
  else if (least === 0)
    node = inverted({ type: 'repeat', count, children: children.map(inverted) });
  else node = { type, attempts: count, children };
  return most === 0
    ? node
    : differs(
        node,
        'In mistreevous, this loop ended one tick after its last round. Here it ends with that round, so check that what follows may come a tick sooner.',
      );
}

export function wait(fields: Reader): NodeDefinition {
  const range = readRange(fields, 'duration', 0);
  if (!range) return keepRunning();
  const [least, most] = [range[0] / 1000, range[1] / 1000];
  return { type: 'wait', seconds: least === most ? least : [least, most] };
}
