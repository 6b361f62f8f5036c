import type { Outcome } from '../format/definition.js';
import type { NodeKind } from './node-kind.js';

/** A decorator that changes a finished child's result and passes running through. */
function replacing(
  onSuccess: Outcome,
  onFailure: Outcome,
): NodeKind<'invert' | 'succeed' | 'fail'> {
  return {
    holds: 'one',
    isCondition: onSuccess === onFailure ? 'never' : 'ifChildrenAre',
    fields: {},
    compile({ children }) {
      const child = children[0]!;
      return {
        flow: { is: 'result', child, onSuccess, onFailure },
        halt: child.halt,
        tick(state) {
          const status = child.tick(state);
          if (status === 'running') return status;
          return status === 'success' ? onSuccess : onFailure;
        },
      };
    },
  };
}

export const invert = replacing('failure', 'success');
export const succeed = replacing('success', 'success');
export const fail = replacing('failure', 'failure');
