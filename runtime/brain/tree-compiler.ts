import type { NodeDefinition } from './definition.js';
import { isLeftOut } from './disabled.js';
import { KeyAccess } from './key-access.js';
import { declareKey, type Keys } from './keys.js';
import type { Layout, Slot } from './layout.js';
import { NODE_KINDS, NODE_TYPES } from './nodes/index.js';
import {
  FAILING,
  type Child,
  type CompiledNode,
  type Declarations,
  type NodeKind,
} from './nodes/node-kind.js';
import type { Reader } from './reader.js';
import { Tests } from './sleep.js';
import { withTrace, type TracedNode } from './trace.js';

/** Both count subtrees as expanded, which a few lines of JSON can make enormous. */
export const MAX_NODES = 100_000;
export const MAX_DEPTH = 300;

/** In JSON each level of a tree is an object and a list, and a few more stand above its root. */
export const MAX_NESTING = 2 * MAX_DEPTH + 20;
export const TOO_DEEP = `This is nested too deeply. A tree may have ${MAX_DEPTH} levels.`;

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
  /** The cell that says whether the root is running. */
  runningCell: number;
  /** By instance, in the order of their serials, so parents first. */
  nodes: ReadonlyMap<string, PlacedNode>;
  isTooBig: boolean;
}

/** Where a node stands while it is compiled. */
interface Place {
  keys: Keys;
  parent: TracedNode | undefined;
  /** Starts the instance names within one use of a subtree. */
  prefix: string;
  /** The trees being expanded, outermost first. */
  trees: string[];
  depth: number;
}

class TreeCompiler {
  readonly nodes = new Map<string, PlacedNode>();
  readonly tests: Tests;
  isTooBig = false;
  private readonly timers = new Map<string, number>();

  constructor(
    private readonly declared: Declarations,
    private readonly layout: Layout,
    private readonly isTraced: boolean,
  ) {
    this.tests = new Tests(layout);
  }

  tree(name: string, place: Place): CompiledNode {
    const { fields } = this.declared.trees.get(name)!;
    const root = fields.object('root');
    if (!fields.has('root') || isLeftOut(root.source)) return FAILING;
    return this.node(root, { ...place, trees: [...place.trees, name] });
  }

  private node(fields: Reader, place: Place): CompiledNode {
    fields.require('type', 'A node needs a type.');
    const type = fields.choice('type', NODE_TYPES);
    fields.allow('id', 'label', 'note', 'script', 'case', 'weight');
    fields.flag('disabled');
    if (!type || this.exceedsLimits(fields, place)) return FAILING;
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
    const below: Place = { ...place, parent: traced, depth: place.depth + 1 };
    const kind = NODE_KINDS[type];
    const node = kind.compile({
      fields,
      traced,
      serial: this.nodes.size,
      children: this.children(fields, kind, below),
      scope: { keys: place.keys },
      declared: this.declared,
      layout: this.layout,
      counter: (name, max) => this.layout.counter(`${instance}.${name}`, max, instance),
      choice: (name, labels) => this.layout.choice(`${instance}.${name}`, labels, instance),
      time: (name) => this.layout.time(`${instance}.${name}`, instance),
      sharedTimer: (name) => this.sharedTimer(name),
      test: (expression) => this.tests.add(expression),
      expand: (tree, params) =>
        this.expand(fields, tree, params, { ...below, prefix: `${instance}/` }),
    });
    return (placed.compiled = this.isTraced ? withTrace(node, traced) : node);
  }

  private children(fields: Reader, { holds }: NodeKind, place: Place): Child[] {
    const children = fields
      .list('children')
      .filter((child) => !isLeftOut(child.source))
      .map((child): Child => {
        // Spelled out, so that every child has one shape for the engine.
        const { tick, halt, isCondition, gate } = this.node(child, place);
        return { tick, halt, isCondition, gate, id: child.source.id as string, fields: child };
      });
    if (holds === 'none' && children.length > 0) fields.report('This node cannot have children.');
    if (holds !== 'one' || children.length === 1) return children;
    fields.report(`This node needs exactly one child, but has ${children.length}.`);
    return [children[0] ?? { ...FAILING, fields }];
  }

  private expand(fields: Reader, tree: string, params: Keys, place: Place): CompiledNode {
    if (!place.trees.includes(tree)) {
      return this.tree(tree, { ...place, keys: new Map([...this.declared.keys, ...params]) });
    }
    const cycle = [...place.trees.slice(place.trees.indexOf(tree)), tree];
    fields.report(`A tree cannot run itself: ${cycle.join(' → ')}.`, 'tree');
    return FAILING;
  }

  private sharedTimer(name: string): number {
    if (!this.timers.has(name)) this.timers.set(name, this.layout.time(`timer:${name}`));
    return this.timers.get(name)!;
  }

  private exceedsLimits(fields: Reader, { depth }: Place): boolean {
    if (this.isTooBig) fields.allow(...fields.names());
    else if (depth >= MAX_DEPTH || this.nodes.size >= MAX_NODES) {
      this.isTooBig = true;
      fields.report(
        `With its subtrees, a tree may have ${MAX_NODES} nodes on ${MAX_DEPTH} levels.`,
      );
    }
    return this.isTooBig;
  }
}

/** Compiles one tree for agents to run. With no name, the agent only decides. */
export function compileTree(
  name: string | undefined,
  declared: Declarations,
  common: Layout,
  isTraced: boolean,
): CompiledTree {
  const layout = common.fork();
  const runningCell = layout.counter('root:running', 1);
  const compiler = new TreeCompiler(declared, layout, isTraced);
  const keys = new Map(declared.keys);
  let root: CompiledNode | undefined;
  if (name !== undefined) {
    for (const [param, definition] of declared.trees.get(name)!.params) {
      keys.set(param, declareKey(layout, `root:${param}`, definition));
    }
    root = compiler.tree(name, { keys, parent: undefined, prefix: '', trees: [], depth: 0 });
  }
  return Object.freeze({
    name,
    root,
    keys,
    access: new KeyAccess(keys),
    layout,
    readers: compiler.tests.readers,
    runningCell,
    nodes: compiler.nodes,
    isTooBig: compiler.isTooBig,
  });
}

/** What each value of a slot stands for, where it is one of some named things. */
export function labelsOf(slot: Slot, { nodes }: CompiledTree): readonly string[] | undefined {
  if (slot.kind === 'node') return ['', ...nodes.keys()];
  return slot.kind === 'choice' ? slot.labels : undefined;
}
