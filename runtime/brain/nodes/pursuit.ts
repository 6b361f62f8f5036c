import type { Status } from '../format/definition.js';
import { unknownName } from '../format/suggest.js';
import type { Choice, Decision, RunningOption } from '../scoring/decision.js';
import { NONE } from '../scoring/ranking.js';
import { IDLE, type AgentState } from '../state/state.js';
import { childrenByCase } from './cases.js';
import { FAILING, type Child, type NodeContext } from './node-kind.js';
import { refusalsByChild, type Refusal } from './refusal.js';
import { RunningChild } from './running-child.js';

function childPerOption({ children, fields }: NodeContext, decision: Decision): Child[] {
  const byCase = childrenByCase(children, 'option');
  const ids = decision.options.map(({ id }) => id);
  const known = new Set(ids);
  for (const [name, child] of byCase) {
    if (known.has(name) || decision.leftOut.has(name)) continue;
    child.fields.report(unknownName('option', name, ids), 'case');
  }
  return ids.map((id) => {
    if (!byCase.has(id)) fields.report(`The option "${id}" has no node to run.`);
    return byCase.get(id) ?? { ...FAILING, fields, serials: [0, 0] };
  });
}

/** A utility node's children, of which it runs the one that its decision chose. */
export class Pursuit implements RunningOption {
  private readonly running: RunningChild;
  /** The game or another node may change the record between this node's ticks. */
  private readonly seenChanges: number;
  /** By option. */
  private readonly refusals: Refusal[][];

  constructor(
    context: NodeContext,
    private readonly decision: Decision,
  ) {
    this.running = new RunningChild(context, childPerOption(context, decision));
    const byChild = refusalsByChild(context);
    this.refusals = this.running.children.map((child) => byChild.get(child) ?? []);
    this.seenChanges = decision.memory.hasRecords
      ? context.counter('changes', Number.MAX_SAFE_INTEGER)
      : NONE;
  }

  isOutdated(state: AgentState, option: number): boolean {
    const { running, seenChanges, decision } = this;
    if (option !== running.index(state)) return true;
    return (
      seenChanges !== NONE && state.cells[seenChanges] !== decision.memory.recordChanges(state)
    );
  }

  mayRetryEarly(state: AgentState, option: number): boolean {
    const failedAt = this.decision.memory.failedAt(state, option);
    for (const refusal of this.refusals[option]!)
      if (refusal.isLifted(state, failedAt)) return true;
    return false;
  }

  halt(state: AgentState): void {
    this.running.halt(state);
  }

  follow(state: AgentState, choice: Choice): Status {
    const { option } = choice;
    const { running, decision } = this;
    const isRetry = option !== NONE && decision.memory.failedAt(state, option) !== IDLE;
    if (isRetry && !running.isIdle(state) && option !== running.index(state))
      return this.retry(state, { ...choice });
    this.adopt(state, choice, false);
    return option === NONE ? 'failure' : running.tick(state, option);
  }

  private adopt(state: AgentState, choice: Choice, isReported: boolean): void {
    const { decision, seenChanges } = this;
    decision.adopt(state, choice, this, isReported);
    if (seenChanges !== NONE) state.cells[seenChanges] = decision.memory.recordChanges(state);
  }

  /** Tries an option that failed before. Nothing is given up for it until it gets somewhere. */
  private retry(state: AgentState, choice: Choice): Status {
    const { running, decision } = this;
    const into = choice.record && decision.options[choice.option]!.into;
    const before = (into?.held ?? into?.read)?.(state);
    let isOnTrial = true;
    const endTrial = (isAdopted: boolean): void => {
      if (!isOnTrial) return;
      isOnTrial = false;
      into?.write?.(state, before, true);
      if (isAdopted) this.adopt(state, choice, true);
    };
    into?.write?.(state, choice.record, true);
    if (state.tracer) decision.report(state, decision.memory.current(state), choice);
    state.preempt = {
      halt: () => endTrial(true),
      holds: (_, serial) => running.holds(state, serial),
    };
    const status = running.children[choice.option]!.tick(state);
    state.preempt = undefined;
    endTrial(status !== 'failure');
    return running.note(state, choice.option, status);
  }
}
