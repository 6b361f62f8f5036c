import type { Decision } from '../scoring/decision.js';
import { NONE } from '../scoring/ranking.js';
import { unknownName } from '../suggest.js';
import { childrenByCase } from './cases.js';
import { FAILING, type CompiledNode, type NodeContext, type NodeKind } from './node-kind.js';
import { readReference } from './reference.js';
import { RunningChild } from './running-child.js';

function childPerOption({ children, fields }: NodeContext, decision: Decision): CompiledNode[] {
  const byCase = childrenByCase(children, 'option');
  const ids = decision.options.map(({ id }) => id);
  for (const [name, child] of byCase) {
    if (ids.includes(name) || decision.leftOut.has(name)) continue;
    child.fields.report(unknownName('option', name, ids), 'case');
  }
  return ids.map((id) => {
    if (!byCase.has(id)) fields.report(`The option "${id}" has no node to run.`);
    return byCase.get(id) ?? FAILING;
  });
}

/**
 * Decides every tick, halts the old child if the choice changed, and answers as the chosen
 * option's child does. With no choice, it fails.
 */
export const utility: NodeKind = {
  holds: 'many',
  compile(context) {
    const decision = readReference(context.fields, 'decision', context.declared.decisions);
    if (!decision) return FAILING;
    const { serial } = context;
    const running = new RunningChild(context, childPerOption(context, decision));
    return {
      tick(state) {
        decision.memory.noteNode(state, serial);
        const choice = decision.decide(state);
        if (choice !== running.index(state)) running.halt(state);
        if (choice === NONE) return 'failure';
        const status = running.tick(state, choice);
        decision.memory.noteChild(state, choice, status === 'running');
        return status;
      },
      halt(state) {
        running.halt(state);
        decision.memory.noteHalt(state, serial);
      },
    };
  },
};
