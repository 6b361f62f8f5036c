import { isFormula } from '../expressions/read.js';
import { frozen } from '../format/json.js';
import { declareAny } from '../state/declare.js';
import type { AgentState } from '../state/state.js';
import { BIND, bindParameters } from './bind.js';
import { SETTING } from './field-kinds.js';
import { FAILING, type NodeKind } from './node-kind.js';
import { readReference } from './reference.js';

/**
 * Runs another tree, which has its own state for each use.
 * Without `memory`, each run starts from the constants.
 */
export const subtree: NodeKind<'subtree'> = {
  holds: 'none',
  isCondition: 'never',
  fields: {
    tree: {
      role: 'identity',
      counts: (name, { trees }) => ({ parameters: trees.get(name as string)?.params.size }),
    },
    bind: BIND,
    memory: SETTING,
  },
  compile(context) {
    const { fields } = context;
    const remembers = fields.flag('memory');
    const tree = readReference(fields, 'tree', context.declared.trees);
    if (!tree) return FAILING;
    const { instance } = context.traced;
    const params = bindParameters(context, tree.params, (name, definition, constant) =>
      declareAny(context.layout, `${instance}.${name}`, definition, constant, instance),
    );
    const bind = fields.object('bind');
    const root = context.expand(fields.text('tree')!, params);
    const constants = bind.names().flatMap((name) => {
      const write = params.get(name)?.write;
      return write && !isFormula(bind.raw(name)) ? { write, value: frozen(bind.raw(name)) } : [];
    });

    const { tick, halt, flow } = root;
    if (remembers || constants.length === 0) return { tick, halt, flow };
    const tickRoot = context.tickOf(root);

    function rebind(state: AgentState): void {
      for (const { write, value } of constants) write(state, value);
    }

    return {
      tick(state) {
        const status = tickRoot(state);
        if (status !== 'running') rebind(state);
        return status;
      },
      halt(state) {
        halt(state);
        rebind(state);
      },
    };
  },
};
