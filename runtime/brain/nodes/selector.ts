import { SETTING } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';
import { isShuffled, shuffled } from './shuffled.js';

/**
 * Ticks its children in order until one does not fail, and answers as that one did.
 * `restart` starts from the first child every tick; `memory` goes straight to the running one.
 * With `haltFirst`, a running child is halted before an action in an earlier one starts.
 */
export const selector: NodeKind<'selector'> = {
  holds: 'many',
  isCondition: 'ifChildrenAre',
  fields: { mode: SETTING, haltFirst: SETTING, order: SETTING },
  compile(context) {
    const { children, fields } = context;
    const remembers = fields.choice('mode', ['restart', 'memory']) === 'memory';
    const haltFirst = fields.flag('haltFirst', true);
    const isRedone = children.map(() => !remembers);
    if (isShuffled(context)) return shuffled(context, 'failure', isRedone, haltFirst);
    const running = new RunningChild(context);
    return {
      flow: { is: 'choice', running, goesOnAfter: 'failure', isRedone, haltFirst },
      halt: running.halt,
      tick(state) {
        const reached = running.index(state);
        for (let index = remembers ? Math.max(reached, 0) : 0; index < children.length; index++) {
          // Nothing inside an earlier child is running, so no selector in it needs `preempt` too.
          const mayTakeOver = haltFirst && index < reached;
          if (mayTakeOver) state.preempt = running;
          const status = running.tick(state, index);
          if (mayTakeOver) state.preempt = undefined;
          if (status === 'success') running.halt(state);
          if (status !== 'failure') return status;
        }
        return 'failure';
      },
    };
  },
};
