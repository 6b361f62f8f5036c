import type { Status } from '../format/definition.js';
import { describeValue } from '../format/suggest.js';
import type { CallbackContext } from '../state/host.js';
import type { AgentState } from '../state/state.js';
import { STARTED, THREW, type CallSite } from './call-site.js';
import { FAILING, type CompiledNode } from './node-kind.js';

const STAGES = ['start', 'resume', 'tick', 'halt'] as const;

/** In the slot of a node that a snapshot says is running, until its next tick. */
export const RESTORED = Symbol('restored');

type Callback = (context: CallbackContext) => unknown;
type Stages = { tick: Callback } & Partial<Record<(typeof STAGES)[number], Callback>>;

export interface LifecycleHooks {
  beforeStart?: (state: AgentState) => void;
  /** Runs as the node finishes, and before its `halt` callback. */
  beforeEnd?: (state: AgentState) => void;
}

/**
 * Calls the game: `start` once, `tick` on that tick and each later one, and `halt` if cut short.
 * A callback that throws, or answers with no status, has the node halted, and it fails.
 */
export function lifecycle(
  site: CallSite<object>,
  slot: number,
  { beforeStart, beforeEnd }: LifecycleHooks,
): CompiledNode {
  const { callback } = site;
  if (!callback) return FAILING;
  const callbacks = (typeof callback === 'function' ? { tick: callback } : callback) as Stages;
  const wrong = STAGES.find(
    (stage) => (stage === 'tick' || callbacks[stage]) && typeof callbacks[stage] !== 'function',
  );
  if (wrong) {
    site.reportMissing(wrong);
    return FAILING;
  }
  const tick = callbacks === callback ? callbacks.tick.bind(callbacks) : callbacks.tick;
  const start = callbacks.start?.bind(callbacks);
  const resume = callbacks.resume?.bind(callbacks) ?? start;
  const halt = callbacks.halt?.bind(callbacks);

  function begin(state: AgentState, first: Callback | undefined): boolean {
    beforeStart?.(state);
    state.objects[slot] = STARTED;
    return !first || site.call(state, first) !== THREW;
  }

  /** Returns nothing if a callback went wrong. */
  function run(state: AgentState): Status | undefined {
    const held = state.objects[slot];
    if (held === undefined && !begin(state, start)) return undefined;
    if (held === RESTORED && !begin(state, resume)) return undefined;
    const answer = site.call(state, tick, true);
    if (answer === 'running' || answer === 'success' || answer === 'failure') return answer;
    if (answer !== THREW) {
      site.fail(state, `answered ${describeValue(answer)}, not success, failure or running.`);
    }
    return undefined;
  }

  function end(state: AgentState, last?: Callback): void {
    beforeEnd?.(state);
    const held = state.objects[slot];
    if (last && held !== undefined && held !== RESTORED) site.call(state, last);
    state.objects[slot] = undefined;
  }

  return {
    halt: (state) => end(state, halt),
    tick(state) {
      const status = run(state);
      if (status === undefined) end(state, halt);
      else if (status !== 'running') end(state);
      return status ?? 'failure';
    },
  };
}
