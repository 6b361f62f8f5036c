import { frozen } from '../format/json.js';
import { defaultValue } from '../format/values.js';
import type { Decision } from '../scoring/decision.js';
import { NONE } from '../scoring/ranking.js';
import { constantKey } from '../state/keys.js';
import { BIND, bindParameters } from './bind.js';
import { FAILING, type NodeContext, type NodeKind } from './node-kind.js';
import { Pursuit } from './pursuit.js';
import { readReference } from './reference.js';

function readDecision(context: NodeContext): Decision | undefined {
  const decision = readReference(context.fields, 'decision', context.declared.decisions);
  if (!decision) return undefined;
  const keys = bindParameters(context, decision.params, (_, definition, constant) =>
    constantKey(definition, frozen(constant) ?? defaultValue(definition)),
  );
  return keys.size > 0 ? decision.boundTo(keys, context.layout) : decision;
}

/**
 * Decides every tick, halts the old child if the option or its record changed, and answers as the chosen
 * option's child does. If that fails, it may decide again without it. With no choice, it fails.
 */
export const utility: NodeKind<'utility'> = {
  holds: 'many',
  isCondition: 'never',
  fields: {
    decision: {
      role: 'identity',
      counts(name, { decisions }) {
        const decision = decisions.get(name as string);
        // One with parameters is compiled again for each node that uses it.
        const copies = decision?.params.size ? decision.textLength : 0;
        return { arguments: decision?.options.length, copies };
      },
    },
    bind: BIND,
  },
  compile(context) {
    const decision = readDecision(context);
    if (!decision) return FAILING;
    const { serial } = context;
    const { memory, triesNext } = decision;
    const pursuit = new Pursuit(context, decision);
    return {
      decision,
      tick(state) {
        memory.noteNode(state, serial);
        for (let failed: Set<number> | undefined; ;) {
          const choice = decision.weigh(state, pursuit, failed);
          const { option } = choice;
          const status = pursuit.follow(state, choice);
          if (option === NONE) return status;
          memory.noteChild(state, option, status);
          if (status !== 'failure' || !triesNext) return status;
          (failed ??= new Set()).add(option);
        }
      },
      halt(state) {
        pursuit.halt(state);
        memory.noteHalt(state, serial);
      },
    };
  },
};
