import { FAILING, type Declarations } from '../nodes/node-kind.js';
import type { Keys } from '../state/keys.js';
import { Layout } from '../state/layout.js';
import { ownParameters, TreeCompiler } from './tree-compiler.js';
import type { TreeSizes } from './tree-sizes.js';

/**
 * Finds the problems of every tree without expanding any. A subtree is read again only for a use
 * that could give it other problems: one that makes a parameter read-only, or lists its texts or fields.
 */
export function checkTrees(declared: Declarations, sizes: TreeSizes): void {
  const listIds = new Map<unknown, number>();
  const checked = new Map<string, Set<string>>();

  function bindingOf(params: Keys): string {
    const parts = [...params.values()].map(({ write, changedAt, definition }) => {
      const { type, values, fields } = definition;
      // Its texts, or the fields of its records.
      const list = type === 'list' || definition.of !== undefined ? fields : values;
      if (!listIds.has(list)) listIds.set(list, listIds.size);
      return `${type} ${!write} ${!changedAt} ${listIds.get(list)}`;
    });
    return parts.join();
  }

  function check(name: string, params: Keys): void {
    if (sizes.isOverTotal || sizes.oversized.has(name)) return;
    const bindings = checked.get(name) ?? new Set();
    const binding = bindingOf(params);
    if (bindings.has(binding) || (bindings.size > 0 && !sizes.admit(name))) return;
    checked.set(name, bindings.add(binding));
    new TreeCompiler(declared, new Layout(), false, (use, tree, bound) => {
      if (!sizes.loops.has(use.definition)) check(tree, bound);
      return FAILING;
    }).tree(name, params);
  }

  for (const name of declared.trees.keys())
    check(name, ownParameters(name, declared, new Layout()));
}
