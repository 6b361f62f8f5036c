import type { Outcome } from '../format/definition.js';
import type { AgentState } from '../state/state.js';
import { NUMBER, SETTING } from './field-kinds.js';
import type { CompiledNode, NodeContext, NodeKind } from './node-kind.js';
import { HeldNumber } from './node-numbers.js';
import { RunningChild } from './running-child.js';

/** Runs a child for up to `most` rounds, at most one a tick, so that no tick can loop for ever. */
function loop(
  context: NodeContext,
  most: HeldNumber,
  stopOn: Outcome | undefined,
  atLimit: Outcome,
): CompiledNode {
  const running = new RunningChild(context);
  const rounds = context.counter('rounds', Number.MAX_SAFE_INTEGER);

  function halt(state: AgentState): void {
    running.halt(state);
    state.cells[rounds] = 0;
    most.release(state);
  }

  return {
    halt,
    tick(state) {
      const limit = most.get(state);
      const status = limit === 0 ? atLimit : running.tick(state, 0);
      if (status === 'running') return status;
      if (status !== stopOn && ++state.cells[rounds]! < limit) return 'running';
      halt(state);
      return status === stopOn ? status : atLimit;
    },
  };
}

/** Fails when its child fails; succeeds on the tick that ends the last round. */
export const repeat: NodeKind<'repeat'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { count: NUMBER, ignoreFailure: SETTING },
  compile(context) {
    const count = new HeldNumber(context, { name: 'count', fallback: Infinity, wholeFrom: 0 });
    return loop(
      context,
      count,
      context.fields.flag('ignoreFailure') ? undefined : 'failure',
      'success',
    );
  },
};

/** Succeeds when its child succeeds; fails on the tick that ends the last attempt. */
export const retry: NodeKind<'retry'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { attempts: NUMBER },
  compile(context) {
    const attempts = new HeldNumber(context, {
      name: 'attempts',
      fallback: Infinity,
      wholeFrom: 1,
    });
    return loop(context, attempts, 'success', 'failure');
  },
};
