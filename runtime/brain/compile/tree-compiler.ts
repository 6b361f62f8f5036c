import { readsOf } from '../expressions/compile.js';
import { spanOf } from '../expressions/shortcuts.js';
import type { KeyDefinition, NodeDefinition } from '../format/definition.js';
import type { Reader } from '../format/reader.js';
import { tickByJumps } from '../jumps/run.js';
import { BoundFormulas } from '../nodes/bound-formulas.js';
import { NODE_KINDS, NODE_TYPES } from '../nodes/index.js';
import {
  FAILING,
  type Child,
  type Cleanup,
  type CompiledNode,
  type Declarations,
  type Holds,
} from '../nodes/node-kind.js';
import type { Refusal } from '../nodes/refusal.js';
import { declareAny, makeKeys } from '../state/declare.js';
import { KeyAccess } from '../state/key-access.js';
import { withParameters, type Key, type Keys } from '../state/keys.js';
import type { Layout } from '../state/layout.js';
import { Tests } from '../state/sleep.js';
import type { TracedNode } from '../state/trace.js';
import { isLeftOut, keptOf } from './disabled.js';
import type { TreeSizes } from './tree-sizes.js';
import { withTrace } from './with-trace.js';

export { MAX_DEPTH, MAX_NESTING, MAX_NODES, TOO_DEEP } from './tree-sizes.js';

export interface PlacedNode {
  traced: TracedNode;
  compiled: CompiledNode;
}

export interface CompiledTree {
  name: string | undefined;
  /** Missing for an agent that only decides. */
  root: CompiledNode | undefined;
  /** The blackboard and the tree's own parameters. */
  keys: Keys;
  access: KeyAccess;
  layout: Layout;
  readers: Tests['readers'];
  /** Whether anything must be done as a tick begins. */
  hasUpkeep: boolean;
  /** The cell that says whether the root is running. */
  runningCell: number;
  /** By instance, in the order of their serials, so parents first. */
  nodes: ReadonlyMap<string, PlacedNode>;
}

/** Where a node stands while it is compiled. */
interface CompileScope {
  keys: Keys;
  parent: TracedNode | undefined;
  /** Starts the instance names within one use of a subtree. */
  prefix: string;
}

/** Gives what runs in the place of a subtree node. */
type Expand = (use: TracedNode, tree: string, params: Keys) => CompiledNode;

export class TreeCompiler {
  readonly nodes = new Map<string, PlacedNode>();
  readonly tests: Tests;
  private readonly timers = new Map<string, number>();
  private readonly cleanups = new Map<unknown, Cleanup[]>();
  private readonly refusals: Refusal[] = [];
  private readonly formulas = new BoundFormulas();

  constructor(
    private readonly declared: Declarations,
    private readonly layout: Layout,
    private readonly isTraced: boolean,
    private readonly expand: Expand,
  ) {
    this.tests = new Tests(layout);
  }

  /** `use` is the subtree node that runs it, if one does. */
  tree(name: string, params: Keys, use?: TracedNode): CompiledNode {
    const { fields } = this.declared.trees.get(name)!;
    const root = fields.object('root');
    if (!fields.has('root') || isLeftOut(root.source)) return FAILING;
    const keys = withParameters(this.declared.keys, params);
    return this.node(root, { keys, parent: use, prefix: use ? `${use.instance}/` : '' });
  }

  node(fields: Reader, place: CompileScope): CompiledNode {
    fields.require('type', 'A node needs a type.');
    const type = fields.choice('type', NODE_TYPES);
    fields.allow('id', 'label', 'note', 'script', 'differs', 'case', 'weight');
    fields.flag('disabled');
    if (!type) return FAILING;
    const { id } = fields.source;
    const instance = place.prefix + String(id);
    const definition = fields.source as unknown as NodeDefinition;
    const { parent, keys } = place;
    const traced: TracedNode = Object.freeze({
      id: String(id),
      instance,
      definition,
      parent,
      keys,
    });
    const placed = { traced, compiled: FAILING };
    this.nodes.set(instance, placed);
    const serial = this.nodes.size;
    const below: CompileScope = { ...place, parent: traced };
    const kind = NODE_KINDS[type];
    const children = this.children(fields, kind.holds, below);
    const node = kind.compile({
      fields,
      traced,
      serial,
      children,
      scope: { ...this.declared.scope, keys, layout: this.layout },
      declared: this.declared,
      layout: this.layout,
      counter: (name, max) => this.layout.counter(`${instance}.${name}`, max, instance),
      choice: (name, labels) => this.layout.choice(`${instance}.${name}`, labels, instance),
      time: (name) => this.layout.time(`${instance}.${name}`, instance),
      sharedTimer: (name) => this.sharedTimer(name),
      test: (expression) =>
        this.tests.add(expression.evaluate, readsOf(expression), spanOf(expression)),
      formulaKey: (key, formula) => this.formulas.key(key, formula),
      cleanupsOf: (key) => this.cleanupsOf(key),
      refusals: this.refusals,
      tickOf: tickByJumps,
      expand: (tree, params) => this.expand(traced, tree, params),
    });
    const isCondition =
      kind.isCondition === 'ifChildrenAre'
        ? children.every((child) => child.isCondition)
        : kind.isCondition === 'always';
    if (isCondition) node.isCondition = true;
    // Under a node that steers, the children become part of its table.
    if (!node.flow) for (const child of children) child.tick = tickByJumps(child);
    return (placed.compiled = this.isTraced ? withTrace(node, traced) : node);
  }

  private children(fields: Reader, holds: Holds, place: CompileScope): Child[] {
    const listed = fields.list('children');
    const kept = new Set(
      keptOf(
        fields.source,
        listed.map(({ source }) => source),
      ),
    );
    const children = listed
      .filter((child) => kept.has(child.source))
      .map((child): Child => {
        const first = this.nodes.size + 1;
        const { tick, halt, isCondition, flow } = this.node(child, place);
        const id = child.source.id as string;
        // Spelled out, so that every child has one shape for the engine.
        return {
          tick,
          halt,
          isCondition,
          flow,
          id,
          fields: child,
          serials: [first, this.nodes.size],
        };
      });
    if (holds === 'none' && children.length > 0) fields.report('This node cannot have children.');
    if (holds !== 'one' || children.length === 1) return children;
    fields.report(`This node needs exactly one child, but has ${children.length}.`);
    return [children[0] ?? { ...FAILING, fields, serials: [0, 0] }];
  }

  /** By how it is written, since a parameter's target is another view of the same key. */
  private cleanupsOf({ write }: Key): Cleanup[] {
    if (!this.cleanups.has(write)) this.cleanups.set(write, []);
    return this.cleanups.get(write)!;
  }

  private sharedTimer(name: string): number {
    if (!this.timers.has(name)) this.timers.set(name, this.layout.time(`timer:${name}`));
    return this.timers.get(name)!;
  }
}

/** The parameters of a tree that an agent runs itself, with no subtree node to bind them. */
export function ownParameters(name: string, declared: Declarations, layout: Layout): Keys {
  const declare = (param: string, definition: KeyDefinition): Key =>
    declareAny(layout, `root:${param}`, definition);
  return makeKeys(layout, declared.trees.get(name)!.params, declare, declared.keys);
}

/** Compiles one tree for agents to run. With no name, the agent only decides. */
export function compileTree(
  name: string | undefined,
  declared: Declarations,
  sizes: TreeSizes,
  common: Layout,
  isTraced: boolean,
): CompiledTree {
  const layout = common.fork();
  const runningCell = layout.counter('root:running', 1);
  const compiler: TreeCompiler = new TreeCompiler(declared, layout, isTraced, (use, tree, bound) =>
    sizes.loops.has(use.definition) ? FAILING : compiler.tree(tree, bound, use),
  );
  let keys = declared.keys;
  let root: CompiledNode | undefined;
  if (name !== undefined) {
    const params = ownParameters(name, declared, layout);
    keys = withParameters(keys, params);
    root = sizes.isOverTotal || sizes.oversized.has(name) ? FAILING : compiler.tree(name, params);
    root = { tick: tickByJumps(root), halt: root.halt };
  }
  return Object.freeze({
    name,
    root,
    keys,
    access: new KeyAccess(keys),
    layout,
    readers: compiler.tests.readers,
    hasUpkeep: layout.upkeep.some((each) => each.beginTick),
    runningCell,
    nodes: compiler.nodes,
  });
}
