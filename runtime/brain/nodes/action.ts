import type { Status } from '../definition.js';
import type { ActionCallbacks } from '../host.js';
import { describeValue } from '../json.js';
import type { AgentState } from '../state.js';
import { CallSite, STARTED, THREW } from './call-site.js';
import { FAILING, type NodeKind } from './node-kind.js';

const STAGES = ['start', 'resume', 'tick', 'halt'] as const;

/** In the slot of an action that a snapshot says is running, until its next tick. */
export const RESTORED = Symbol('restored');

/**
 * Calls the game: `start` once, `tick` on that tick and each later one, and `halt` if cut short.
 * A callback that throws, or answers with no status, has the action halted, and the node fails.
 */
export const action: NodeKind = {
  holds: 'none',
  compile(context) {
    const { instance } = context.traced;
    const slot = context.layout.object(`${instance}.running`, 'action', instance);
    const site = new CallSite(context, 'action', context.declared.host.actions, slot);
    const { callback } = site;
    if (!callback) return FAILING;
    const callbacks: ActionCallbacks =
      typeof callback === 'function' ? { tick: callback } : callback;
    const wrong = STAGES.find(
      (stage) => (stage === 'tick' || callbacks[stage]) && typeof callbacks[stage] !== 'function',
    );
    if (wrong) {
      context.fields.report(`The game supplies this action without a ${wrong} function.`, 'action');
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

    /** Gives nothing if a callback went wrong. */
    function run(state: AgentState): Status | undefined {
      const held = state.objects[slot];
      if (held === undefined && !begin(state, start)) return undefined;
      if (held === RESTORED && !begin(state, resume)) return undefined;
      const answer = site.call(state, tick);
      if (answer === 'running' || answer === 'success' || answer === 'failure') return answer;
      if (answer !== THREW) {
        site.fail(state, `answered ${describeValue(answer)}, not success, failure or running.`);
      }
      return undefined;
    }

    function cutShort(state: AgentState): void {
      const held = state.objects[slot];
      if (halt && held !== undefined && held !== RESTORED) site.call(state, halt);
      state.objects[slot] = undefined;
    }

    return {
      halt: cutShort,
      tick(state) {
        const status = run(state);
        if (status === undefined) cutShort(state);
        else if (status !== 'running') state.objects[slot] = undefined;
        return status ?? 'failure';
      },
    };
  },
};
