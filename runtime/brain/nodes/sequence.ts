import { SETTING } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';
import { isShuffled, shuffled } from './shuffled.js';

/**
 * Ticks its children in order until one does not succeed, and answers as that one did.
 * Of the children before a running one, `recheck` ticks the conditions again, `memory` none and
 * `restart` all.
 */
export const sequence: NodeKind<'sequence'> = {
  holds: 'many',
  isCondition: 'ifChildrenAre',
  fields: { mode: SETTING, order: SETTING },
  compile(context) {
    const { children, fields } = context;
    const mode = fields.choice('mode', ['recheck', 'memory', 'restart']) ?? 'recheck';
    const isRedone = children.map(
      ({ isCondition }) => mode === 'restart' || (mode === 'recheck' && isCondition === true),
    );
    if (isShuffled(context)) return shuffled(context, 'success', isRedone);
    const running = new RunningChild(context);
    return {
      flow: { is: 'choice', running, goesOnAfter: 'success', isRedone },
      halt: running.halt,
      tick(state) {
        const reached = running.index(state);
        for (let index = 0; index < children.length; index++) {
          if (index < reached && !isRedone[index]) continue;
          const status = running.tick(state, index);
          if (status === 'failure') running.halt(state);
          if (status !== 'success') return status;
        }
        return 'success';
      },
    };
  },
};
