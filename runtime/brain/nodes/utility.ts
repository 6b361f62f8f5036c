import { unknownName } from '../format/suggest.js';
import type { Decision, RunningOption } from '../scoring/decision.js';
import { NONE } from '../scoring/ranking.js';
import { childrenByCase } from './cases.js';
import { FAILING, type CompiledNode, type NodeContext, type NodeKind } from './node-kind.js';
import { readReference } from './reference.js';
import { RunningChild } from './running-child.js';

function childPerOption({ children, fields }: NodeContext, decision: Decision): CompiledNode[] {
  const byCase = childrenByCase(children, 'option');
  const ids = decision.options.map(({ id }) => id);
  const known = new Set(ids);
  for (const [name, child] of byCase) {
    if (known.has(name) || decision.leftOut.has(name)) continue;
    child.fields.report(unknownName('option', name, ids), 'case');
  }
  return ids.map((id) => {
    if (!byCase.has(id)) fields.report(`The option "${id}" has no node to run.`);
    return byCase.get(id) ?? FAILING;
  });
}

/**
 * Decides every tick, halts the old child if the option or its record changed, and answers as the chosen
 * option's child does. With no choice, it fails.
 */
export const utility: NodeKind<'utility'> = {
  holds: 'many',
  isCondition: 'never',
  fields: {
    decision: {
      role: 'identity',
      counts: (name, { decisions }) => ({
        arguments: decisions.get(name as string)?.options.length,
      }),
    },
  },
  compile(context) {
    const decision = readReference(context.fields, 'decision', context.declared.decisions);
    if (!decision) return FAILING;
    const { serial } = context;
    const running = new RunningChild(context, childPerOption(context, decision));
    const { memory } = decision;
    // The game or another node may change the record between this node's ticks.
    const seen = memory.hasRecords ? context.counter('changes', Number.MAX_SAFE_INTEGER) : NONE;
    const pursuit: RunningOption = {
      isOutdated: (state, choice) =>
        choice !== running.index(state) ||
        (seen !== NONE && state.cells[seen] !== memory.recordChanges(state)),
      halt: running.halt,
    };
    return {
      tick(state) {
        memory.noteNode(state, serial);
        const choice = decision.decide(state, pursuit);
        if (seen !== NONE) state.cells[seen] = memory.recordChanges(state);
        if (choice === NONE) return 'failure';
        const status = running.tick(state, choice);
        memory.noteChild(state, choice, status === 'running');
        return status;
      },
      halt(state) {
        running.halt(state);
        memory.noteHalt(state, serial);
      },
    };
  },
};
