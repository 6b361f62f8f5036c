import { FRACTION } from '../format/reader.js';
import { nextRandom } from '../state/random.js';
import { NUMBER } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { readNumber } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/** Draws once as it starts, and then answers as its child does, or fails. */
export const chance: NodeKind<'chance'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { probability: NUMBER },
  compile(context) {
    context.fields.require('probability', 'Say how likely it is, from 0 to 1.');
    const probability = readNumber(context, { name: 'probability', fallback: 0, rule: FRACTION });
    const running = new RunningChild(context);
    return {
      halt: running.halt,
      tick(state) {
        // The formula comes first, since it may draw too.
        if (running.isIdle(state) && probability(state) <= nextRandom(state)) return 'failure';
        return running.tick(state, 0);
      },
    };
  },
};
