/**
 * Runs a jump table. It keeps the same cells as the nodes' own ticks, which a traced agent runs, and
 * does exactly what they do. Their rules come to one here: what a tick jumps past is halted.
 */
import type { Status } from '../format/definition.js';
import type { CompiledNode } from '../nodes/node-kind.js';
import type { AgentState } from '../state/state.js';
import { CALL, END, JumpTable, SUCCEEDED, TEST, type Fork, type Step } from './table.js';

/** Missing if an edit has left a fork with a running child that does not run. */
function runningCall(state: AgentState, top: Fork): Step | undefined {
  for (let fork = top; ;) {
    const index = fork.running.index(state);
    if (index < 0) return undefined;
    const below = fork.forks[index];
    if (below === undefined) return fork.calls[index];
    fork = below;
  }
}

function mark({ cells }: AgentState, call: Step, isRunning: boolean): void {
  for (let { parent, index } = call; parent !== undefined; { parent, index } = parent)
    cells[parent.running.cell] = isRunning ? index + 1 : 0;
}

/** Whether the fork where an earlier call and the running one part halts before an action starts. */
function haltsFirst(call: Step, reached: Step): boolean {
  let fork = call.parent!;
  while (fork.floor >= reached.rank) fork = fork.parent!;
  return fork.haltFirst;
}

/** Goes on from a step while nothing in the patch runs. */
function start(state: AgentState, first: Step): Status {
  let step = first;
  for (let { kind } = step; kind !== END; { kind } = step) {
    if (kind === TEST) step = step.test!.holds(state) ? step.onSuccess : step.onFailure;
    else if (kind !== CALL) step = step.onFailure;
    else {
      const status = step.node!.tick(state);
      if (status === 'running') return (mark(state, step, true), status);
      step = status === 'success' ? step.onSuccess : step.onFailure;
    }
  }
  return step === SUCCEEDED ? 'success' : 'failure';
}

/** Goes from the first step to the call that is running, or past it. */
function resume(state: AgentState, first: Step, { running }: Fork, reached: Step): Status {
  let step = first;
  while (step.rank > reached.rank) {
    if (step.kind === TEST) step = step.test!.holds(state) ? step.onSuccess : step.onFailure;
    else if (step.kind !== CALL) {
      const isPassed = step.parent!.running.index(state) > step.index;
      step = isPassed ? step.onSuccess : step.onFailure;
    } else {
      state.preempt = haltsFirst(step, reached) ? running : undefined;
      const status = step.node!.tick(state);
      state.preempt = undefined;
      if (status === 'running') return (running.halt(state), mark(state, step, true), status);
      step = status === 'success' ? step.onSuccess : step.onFailure;
      if (running.isIdle(state)) return start(state, step);
    }
  }
  if (step !== reached) return (running.halt(state), start(state, step));
  const status = reached.node!.tick(state);
  if (status === 'running') return status;
  mark(state, reached, false);
  return start(state, status === 'success' ? reached.onSuccess : reached.onFailure);
}

/** A tick for a node that steers, which does the same as its own. */
export function tickByJumps(node: CompiledNode): CompiledNode['tick'] {
  const { tick, flow } = node;
  if (!flow || flow.is === 'test') return tick;
  const { first, top } = new JumpTable(node);
  if (!top) return tick;
  const { running } = top;
  return (state) => {
    if (running.isIdle(state)) return start(state, first);
    const reached = runningCall(state, top);
    return reached === undefined ? tick(state) : resume(state, first, top, reached);
  };
}
