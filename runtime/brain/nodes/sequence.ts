import { SETTING } from './field-kinds.js';
import type { CompiledNode, NodeContext, NodeKind } from './node-kind.js';
import { childCell, RunningChild } from './running-child.js';
import { isShuffled, shuffled } from './shuffled.js';

/** A sequence whose next start is where it last stopped. It has a place only while it is idle. */
function resuming(context: NodeContext, isRedone: boolean[], outlastsHalt: boolean): CompiledNode {
  const running = new RunningChild(context);
  const place = childCell(context, 'place', context.children);
  return {
    halt(state) {
      state.cells[place] = outlastsHalt ? running.index(state) + 1 : 0;
      running.halt(state);
    },
    tick(state) {
      const reached = running.isIdle(state) ? state.cells[place]! - 1 : running.index(state);
      state.cells[place] = 0;
      for (let index = 0; index < isRedone.length; index++) {
        if (index < reached && !isRedone[index]) continue;
        const status = running.tick(state, index);
        if (status === 'failure') {
          running.halt(state);
          state.cells[place] = index + 1;
        }
        if (status !== 'success') return status;
      }
      return 'success';
    },
  };
}

/**
 * Ticks its children in order until one does not succeed, and answers as that one did.
 * Of the children before a running one, `recheck` ticks the conditions again, `memory` none and
 * `restart` all.
 */
export const sequence: NodeKind<'sequence'> = {
  holds: 'many',
  isCondition: 'ifChildrenAre',
  fields: { mode: SETTING, order: SETTING, resume: SETTING },
  compile(context) {
    const { children, fields } = context;
    const mode = fields.choice('mode', ['recheck', 'memory', 'restart']) ?? 'recheck';
    const isRedone = children.map(
      ({ isCondition }) => mode === 'restart' || (mode === 'recheck' && isCondition === true),
    );
    const resume = fields.choice('resume', ['never', 'afterFailure', 'always']) ?? 'never';
    if (isShuffled(context)) {
      if (resume !== 'never')
        fields.report(
          'A shuffled sequence cannot resume: it draws a new order each time.',
          'resume',
        );
      return shuffled(context, 'success', isRedone);
    }
    if (resume !== 'never') return resuming(context, isRedone, resume === 'always');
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
