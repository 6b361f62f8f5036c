import type { Child } from './node-kind.js';

/** The children of a utility node or state machine, by the option or state that each serves. */
export function childrenByCase(children: Child[], noun: 'option' | 'state'): Map<string, Child> {
  const byCase = new Map<string, Child>();
  for (const child of children) {
    child.fields.require('case', `Say which ${noun} this node is for.`);
    const name = child.fields.text('case');
    if (name === undefined) continue;
    if (byCase.has(name)) child.fields.report(`The ${noun} "${name}" already has a node.`, 'case');
    else byCase.set(name, child);
  }
  return byCase;
}
