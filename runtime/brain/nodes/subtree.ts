import { isFormula, readArgument } from '../expressions/read.js';
import type { KeyDefinition } from '../format/definition.js';
import { frozen } from '../format/json.js';
import type { Reader } from '../format/reader.js';
import { unknownName } from '../format/suggest.js';
import { declareKey, type Key } from '../state/keys.js';
import type { AgentState } from '../state/state.js';
import { ARGUMENTS } from './field-kinds.js';
import { FAILING, type NodeContext, type NodeKind } from './node-kind.js';
import { readReference } from './reference.js';

/**
 * A parameter bound to a key is that key, and one bound to any other formula is read-only.
 * Otherwise it is a private key that starts at the bound constant, or at its default.
 */
function bindParameter(
  context: NodeContext,
  bind: Reader,
  name: string,
  definition: KeyDefinition,
): Key {
  const bound = bind.has(name) ? readArgument(bind, name, context.scope, definition) : undefined;
  if (bound && isFormula(bind.raw(name))) return bound.key ?? context.formulaKey(definition, bound);
  const initial = bound ? bind.raw(name) : undefined;
  return declareKey(
    context.layout,
    `${context.traced.instance}.${name}`,
    definition,
    initial,
    context.traced.instance,
  );
}

/** Runs another tree, which has its own state for each use. Each run starts from the constants. */
export const subtree: NodeKind<'subtree'> = {
  holds: 'none',
  isCondition: 'never',
  fields: {
    tree: {
      role: 'identity',
      counts: (name, { trees }) => ({ parameters: trees.get(name as string)?.params.size }),
    },
    bind: { ...ARGUMENTS, role: 'identity', survivesLostRef: true },
  },
  compile(context) {
    const { fields } = context;
    const tree = readReference(fields, 'tree', context.declared.trees);
    if (!tree) return FAILING;
    const bind = fields.object('bind');
    for (const name of bind.names()) {
      if (!tree.params.has(name))
        bind.report(unknownName('parameter', name, tree.params.keys()), name);
    }
    const params = new Map<string, Key>();
    for (const [name, definition] of tree.params) {
      params.set(name, bindParameter(context, bind, name, definition));
    }
    const { tick, halt } = context.expand(fields.text('tree')!, params);
    const constants = bind.names().flatMap((name) => {
      const write = params.get(name)?.write;
      return write && !isFormula(bind.raw(name)) ? { write, value: frozen(bind.raw(name)) } : [];
    });

    function rebind(state: AgentState): void {
      for (const { write, value } of constants) write(state, value);
    }

    return {
      tick(state) {
        const status = tick(state);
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
