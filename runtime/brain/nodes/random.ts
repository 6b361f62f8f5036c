import { NONE } from '../scoring/ranking.js';
import { drawIndex } from '../state/random.js';
import type { NodeKind } from './node-kind.js';
import { readWeights } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/** Picks one child by weight as it starts, and answers as it does. With none to pick, it fails. */
export const random: NodeKind<'random'> = {
  holds: 'many',
  isCondition: 'never',
  fields: {},
  compile(context) {
    const weights = readWeights(context);
    const running = new RunningChild(context);
    return {
      halt: running.halt,
      tick(state) {
        const reached = running.index(state);
        const index = reached === NONE ? drawIndex(state, weights(state)) : reached;
        return index === NONE ? 'failure' : running.tick(state, index);
      },
    };
  },
};
