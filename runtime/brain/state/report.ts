import { formatPath, type Path } from '../format/problems.js';
import type { BrainOptions } from './host.js';
import type { AgentState } from './state.js';

export interface Reporter {
  /** Tells the tracer and the game's `onProblem`. */
  warn(state: AgentState, message: string): void;
  /** The same, but with no `onProblem` to take it, it is thrown as the tick ends. */
  fail(state: AgentState, message: string, cause?: unknown): void;
}

export function createReporter({ onProblem }: BrainOptions, at: { path: Path }): Reporter {
  const tell = (state: AgentState, message: string, cause?: unknown): void => {
    if (!onProblem && !state.tracer?.problem) return;
    const problem = { message, path: formatPath(at.path), self: state.self, cause };
    state.tracer?.problem?.(problem);
    try {
      onProblem?.(problem);
    } catch (error) {
      // Thrown now, it would leave the tick half done and actions never halted.
      state.fault ??= error instanceof Error ? error : new Error(String(error));
    }
  };
  return {
    warn: tell,
    fail(state, message, cause) {
      tell(state, message, cause);
      if (!onProblem) state.fault ??= new Error(`${formatPath(at.path)}: ${message}`, { cause });
    },
  };
}
