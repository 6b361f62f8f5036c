/** An edited starting value reaches a running agent, or tuning a key that never changes would do nothing. */
import type { BrainAgent } from '../brain/agent.js';
import type { Program } from '../brain/compile/program.js';
import type { CompiledTree } from '../brain/compile/tree-compiler.js';
import { holdsGameObjects } from '../brain/format/key-types.js';
import { defaultValue } from '../brain/format/values.js';
import { typeFieldsOf } from '../brain/nodes/node-fields.js';
import type { Key, Keys } from '../brain/state/keys.js';

const written = new WeakMap<CompiledTree, Set<Key['write']>>();

/** By how each is written, which a parameter shares with the key that it is bound to. */
function writtenBy(tree: CompiledTree): Set<Key['write']> {
  if (!written.has(tree)) {
    const writes = [...tree.nodes.values()].flatMap(({ traced }) =>
      typeFieldsOf(traced.definition)
        .flatMap(({ kind, json }) => (kind.setsKeys && kind.keys?.(json)) || [])
        .map((name) => traced.keys.get(name)?.write),
    );
    written.set(tree, new Set(writes));
  }
  return written.get(tree)!;
}

/** Any of the brain's trees may be a teammate's. */
function isWrittenByBrain(key: Key, { tree }: BrainAgent, program: Program): boolean {
  const trees = key.definition.shared
    ? [...program.declared.trees.keys()].map((name) => program.tree(name, false))
    : [tree];
  return trees.some((each) => writtenBy(each).has(key.write));
}

/**
 * After a swap to `program` from a tree that had the keys `before`, gives the new starting value to
 * each key that still holds the old one, unless a node writes it or it `isSet` from outside.
 */
export function takeNewStartingValues(
  agent: BrainAgent,
  program: Program,
  before: Keys,
  isSet: (name: string) => boolean,
): void {
  for (const [name, key] of agent.tree.keys) {
    const { definition } = key;
    const former = before.get(name)?.definition;
    if (former?.type !== definition.type || holdsGameObjects(definition) || isSet(name)) continue;
    const [old, next] = [defaultValue(former), defaultValue(definition)];
    const isOld = (value: unknown): boolean => JSON.stringify(value) === JSON.stringify(old);
    if (!isOld(next) && isOld(key.read(agent)) && !isWrittenByBrain(key, agent, program))
      key.write?.(agent, next);
  }
}
