import { NONE } from '../scoring/ranking.js';
import { SETTING } from './field-kinds.js';
import type { NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';

/** Whether the child at this place, among so many, is a test. */
export function isTestAt(index: number, count: number): boolean {
  return index % 2 === 0 && index + 1 < count;
}

/**
 * Its children are a test and its branch, again and again, and perhaps a last one for "else".
 * `recheck` starts from the first test every tick; `memory` goes straight to the running child.
 */
export const ifElse: NodeKind<'if'> = {
  holds: 'many',
  isCondition: 'never',
  fields: { mode: SETTING },
  compile(context) {
    const { children, fields } = context;
    const remembers = fields.choice('mode', ['recheck', 'memory']) === 'memory';
    if ((context.traced.definition.children?.length ?? 0) < 2)
      fields.report('An If needs at least two children: a test, and what to do if it succeeds.');
    const running = new RunningChild(context);
    return {
      halt: running.halt,
      tick(state) {
        const reached = running.index(state);
        let index = remembers && reached !== NONE ? reached : 0;
        while (isTestAt(index, children.length)) {
          const status = running.tick(state, index);
          if (status === 'running') return status;
          if (status === 'failure' && reached === index + 1) running.halt(state);
          index += status === 'success' ? 1 : 2;
        }
        if (index !== reached) running.halt(state);
        return index < children.length ? running.tick(state, index) : 'failure';
      },
    };
  },
};
