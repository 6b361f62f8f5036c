/** There, a key that was never set equals nothing. Here it has a value from the start. */
import { MAX_DEPTH } from '../../../../runtime/brain/compile/tree-compiler.js';
import type { NodeModel } from '../files/models.js';
import { keyNamedBy, literalOf, REMAP_FLAGS } from '../files/ports.js';
import { idOf, type Tree } from '../files/trees.js';
import type { Element } from '../files/xml.js';
import { namesIn } from './syntax.js';

const SEQUENCE = /^(Reactive|Async)?Sequence(WithMemory|Star)?$/;
const MAY_NOT_RUN = ['_successIf', '_skipIf', '_while'];

/** The keys that the steps before a node have set: the first `count` steps of each sequence above it. */
interface Before {
  firstStepOf: Map<string, number>;
  count: number;
  outer?: Before;
}

/** Tells which keys the files are sure to have set by the time that a node runs. */
export class SetKeys {
  private readonly before = new Map<Element, Before | undefined>();
  private readonly callers = new Map<Tree, [Element, Tree][]>();
  private readonly passed = new Map<string, boolean>();

  constructor(
    trees: Tree[],
    private readonly models: ReadonlyMap<string, NodeModel>,
  ) {
    for (const tree of trees) {
      this.visit(tree.element);
      for (const [call, callee] of tree.calls) {
        if (!this.callers.has(callee)) this.callers.set(callee, []);
        this.callers.get(callee)!.push([call, tree]);
      }
    }
  }

  has(name: string, element: Element, tree: Tree, depth = 0): boolean {
    if (depth > MAX_DEPTH) return false;
    for (let each = this.before.get(element); each; each = each.outer)
      if ((each.firstStepOf.get(name) ?? Infinity) < each.count) return true;
    const id = `${tree.key}\n${name}`;
    if (!this.passed.has(id)) {
      // Trees may call each other in a loop.
      this.passed.set(id, false);
      const callers = tree.imported.params && this.callers.get(tree);
      this.passed.set(
        id,
        callers?.every((caller) => this.passes(name, ...caller, depth + 1)) ?? false,
      );
    }
    return this.passed.get(id)!;
  }

  private passes(name: string, call: Element, caller: Tree, depth: number): boolean {
    const { attributes, tag } = call;
    const text = attributes.get(name);
    if (!text) {
      const isRemapped = REMAP_FLAGS.some(
        (flag) => literalOf(attributes.get(flag) ?? '', 'boolean') === true,
      );
      const isShared = name.startsWith('@') || (isRemapped && !name.startsWith('_'));
      return isShared && this.has(name, call, caller, depth);
    }
    const key = keyNamedBy(name, text) ?? (caller.isV4 || tag === 'SubTreePlus' ? undefined : text);
    return key === undefined || this.has(key, call, caller, depth);
  }

  /** Gives the keys that the element has set if it succeeds. */
  private visit(element: Element, outer?: Before): string[] {
    const { attributes, children } = element;
    const id = idOf(element);
    this.before.set(element, outer);
    const firstStepOf = new Map<string, number>();
    for (const [count, child] of children.entries()) {
      const names = this.visit(child, SEQUENCE.test(id) ? { firstStepOf, count, outer } : outer);
      for (const name of names) if (!firstStepOf.has(name)) firstStepOf.set(name, count);
    }
    if (MAY_NOT_RUN.some((name) => attributes.get(name))) return [];
    if (SEQUENCE.test(id)) return [...firstStepOf.keys()];
    if (id === 'Script')
      return namesIn(attributes.get('code') ?? '').flatMap(({ name, isAssigned }) =>
        isAssigned ? name : [],
      );
    if (id === 'SetBlackboard') {
      const text = attributes.get('output_key') ?? '';
      return [keyNamedBy('output_key', text) ?? text];
    }
    const outputs = this.models.get(id)?.outputs;
    return [...attributes].flatMap(([port, text]) =>
      outputs?.has(port) ? (keyNamedBy(port, text) ?? []) : [],
    );
  }
}
