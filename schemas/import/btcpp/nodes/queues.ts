/** The decorators that run their child once for each value of a queue. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { inOrder } from '../../common/shapes.js';
import { keyNamedBy } from '../files/ports.js';
import { operation, type Term } from '../scripts/syntax.js';
import { decorator, type BuiltIn } from './built-in.js';
import { readGameNode } from './game-nodes.js';
import { answerToSkip } from './part.js';

/** More would make a formula that no one can read. */
const MOST_VALUES = 12;

/** A queue that is written out is counted through with a key. One from the game is left to it. */
const queueLoop = (type: 'number' | 'boolean' | 'string'): BuiltIn =>
  decorator((reader, child) => {
    const [queue, output] = [reader.text('queue'), reader.optional('value')];
    const ifEmpty = reader.choice('if_empty', ['SUCCESS', 'FAILURE', 'SKIPPED']);
    const values = queue.replace(/;$/, '').split(';');
    const name = keyNamedBy('value', output ?? '');
    const isWrittenOut = keyNamedBy('queue', queue) === undefined && values.length <= MOST_VALUES;
    const asGameNode = readGameNode(reader, [child]);
    if (!isWrittenOut || name === undefined) return asGameNode;
    const { types } = reader.scope;
    const key = reader.key(name);
    // The _ keeps it from being remapped.
    const index = reader.scope.ownKey(`_${key.name}_index`, reader.tree, reader.place);
    const value = values
      .slice(0, -1)
      .reduceRight<Term>(
        (rest, each, place) => operation('?', operation('==', index, place), each, rest),
        values.at(-1)!,
      );
    types.declare(index, 'number');
    types.declare(key, type);
    types.write(key, value);
    return {
      runs: true,
      skip: ifEmpty === 'SKIPPED' ? {} : undefined,
      build(setting) {
        const next = reader.written((writer) => ({
          type: 'set',
          values: {
            [key.name]: writer.valueFor(key, value),
            [index.name]: writer.valueFor(index, operation('+', index, 1)),
          },
        }));
        if (!next || index.type !== 'number') return asGameNode.build(setting);
        const fails =
          ifEmpty === 'FAILURE' || (ifEmpty === 'SKIPPED' && answerToSkip(setting) === 'failure');
        // It takes one more round to find the queue empty.
        const round: NodeDefinition = {
          type: 'guard',
          when: `${index.name} < ${values.length}`,
          mode: 'memory',
          otherwise: fails ? undefined : 'success',
          children: [inOrder([next, child.build({ ...setting, skip: 'success' })])],
        };
        return {
          ...inOrder([
            { type: 'set', values: { [index.name]: '0' } },
            { type: 'repeat', count: values.length + 1, children: [round] },
          ]),
          label: `For each ${key.name}`,
        };
      },
    };
  });

export const QUEUES: Record<string, BuiltIn> = {
  LoopInt: queueLoop('number'),
  LoopDouble: queueLoop('number'),
  LoopBool: queueLoop('boolean'),
  LoopString: queueLoop('string'),
};
