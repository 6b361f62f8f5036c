import type { Status } from '../definition.js';
import type { ActionCallbacks } from '../host.js';
import { describeValue } from '../json.js';
import type { AgentState } from '../state.js';
import { CallSite, STARTED, THREW } from './call-site.js';
import { FAILING, type NodeKind } from './node-kind.js';

/** In the slot of an action that a snapshot says is running, until its next tick. */
export const RESTORED = Symbol('restored');

/**
 * Calls the game: `start` once, `tick` on that tick and each later one, and `halt` if cut short.
 * A callback that throws, or answers with no status, finishes the action as a failure.
 */
export const action: NodeKind = {
  holds: 'none',
  compile(context) {
    const slot = context.layout.object(`${context.traced.instance}.running`, 'action');
    const site = new CallSite(context, 'action', context.declared.host.actions, slot);
    const { callback } = site;
    if (!callback) return FAILING;
    const callbacks: ActionCallbacks =
      typeof callback === 'function' ? { tick: callback } : callback;
    if (typeof callbacks.tick !== 'function') {
      context.fields.report('The game supplies this action without a tick function.', 'action');
      return FAILING;
    }
    const tick = callbacks.tick.bind(callbacks);
    const start = callbacks.start?.bind(callbacks);
    const resume = callbacks.resume?.bind(callbacks) ?? start;
    const halt = callbacks.halt?.bind(callbacks);

    function begin(state: AgentState, first: ActionCallbacks['start']): boolean {
      state.preempt?.(state);
      state.objects[slot] = STARTED;
      return !first || site.call(state, first) !== THREW;
    }

    function run(state: AgentState): Status {
      const held = state.objects[slot];
      if (held === undefined && !begin(state, start)) return 'failure';
      if (held === RESTORED && !begin(state, resume)) return 'failure';
      const answer = site.call(state, tick);
      if (answer === 'running' || answer === 'success' || answer === 'failure') return answer;
      if (answer !== THREW) {
        site.fail(state, `answered ${describeValue(answer)}, not success, failure or running.`);
      }
      return 'failure';
    }

    return {
      tick(state) {
        const status = run(state);
        if (status !== 'running') state.objects[slot] = undefined;
        return status;
      },
      halt(state) {
        const held = state.objects[slot];
        if (halt && held !== undefined && held !== RESTORED) site.call(state, halt);
        state.objects[slot] = undefined;
      },
    };
  },
};
