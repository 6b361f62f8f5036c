import { MAX_DEPTH, MAX_NODES, TOO_DEEP } from '../../../runtime/brain/compile/tree-compiler.js';
import {
  FORMAT_VERSION,
  PROJECT_FORMAT,
  type NodeDefinition,
  type NodeOf,
  type TreeDefinition,
} from '../../../runtime/brain/format/definition.js';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import type { ParkedBranch } from '../../format/editor.js';
import type { Project } from '../../format/project.js';
import { argumentsOf, Callbacks } from './callbacks.js';
import { KeyScope, type Value } from './keys.js';
import { checkExpansion, TOO_MANY_NODES } from './limits.js';
import { Names } from './names.js';
import { Report } from './report.js';
import { alwaysFail, withText } from './shapes.js';
import { refuse, stemOf, type SourceFile, type SourcePosition } from './source.js';
import { sandboxFor } from './stand-ins.js';

export interface ImportedTree {
  root?: NodeDefinition;
  note?: string;
  params?: KeyScope;
  parked?: ParkedBranch[];
}

/** The project that an importer fills in. */
export class ProjectBuilder {
  name: string;
  main: string | undefined;
  readonly report: Report;
  readonly blackboard: KeyScope;
  readonly actions: Callbacks;
  readonly conditions: Callbacks;
  readonly treeNames: Names;
  /** By their names in the project. */
  readonly trees = new Map<string, ImportedTree>();
  private readonly argumentNames: Names;
  private readonly places = new Map<NodeDefinition, SourcePosition>();
  private readonly subtreeUses = new Map<
    string,
    { node: NodeDefinition; place: SourcePosition }[]
  >();
  private readonly differences = new Map<NodeDefinition, Set<string>>();
  private nodeCount = 0;

  private readonly file: SourceFile;

  constructor(files: SourceFile[]) {
    const file = (this.file = files[0]!);
    this.name = stemOf(file.path);
    this.report = new Report(files.length === 1 ? file : undefined);
    this.blackboard = new KeyScope(this.report);
    this.argumentNames = new Names('argument', this.report);
    const differs = this.differs.bind(this);
    this.actions = new Callbacks('action', this.report, this.argumentNames, differs);
    this.conditions = new Callbacks('condition', this.report, this.argumentNames, differs);
    this.treeNames = new Names('tree', this.report);
  }

  /** Converts one of the file's nodes, unless that would pass a limit. */
  node(place: SourcePosition, depth: number, convert: () => NodeDefinition): NodeDefinition {
    if (depth >= MAX_DEPTH) refuse(place, TOO_DEEP);
    if (++this.nodeCount > MAX_NODES) refuse(place, TOO_MANY_NODES);
    const node = convert();
    this.place(node, place);
    return node;
  }

  /** Leaves a problem on a node that does not do what its original did. */
  differs<T extends NodeDefinition>(node: T, place: SourcePosition, message: string): T {
    this.report.addDifference(place, message);
    const said = this.differences.get(node) ?? new Set(node.differs?.split('\n'));
    if (!said.has(message)) withText(node, 'differs', message);
    this.differences.set(node, said.add(message));
    return node;
  }

  action(name: string, args: Map<string, Value>, place: SourcePosition): NodeDefinition {
    const callback = this.actions.declare(name, place);
    const node: NodeOf<'action'> = { type: 'action', action: callback.name };
    callback.calls.push({ node, args, place });
    return node;
  }

  condition(name: string, args: Map<string, Value>, place: SourcePosition): NodeDefinition {
    const callback = this.conditions.declare(name, place);
    const node: NodeOf<'condition'> = { type: 'condition', call: callback.name };
    callback.calls.push({ node, args, place });
    return node;
  }

  custom(
    name: string,
    args: Map<string, Value>,
    children: NodeDefinition[],
    place: SourcePosition,
  ): NodeDefinition {
    return this.differs(
      { type: 'custom', name, args: argumentsOf(args, this.argumentNames, place), children },
      place,
      `"${name}" is a custom node, which the game implements. The sandbox does its children in order.`,
    );
  }

  subtree(id: string, place: SourcePosition): NodeOf<'subtree'> {
    const tree = this.treeNames.of(id, place);
    const node: NodeOf<'subtree'> = { type: 'subtree', tree };
    if (!this.subtreeUses.has(tree)) this.subtreeUses.set(tree, []);
    this.subtreeUses.get(tree)!.push({ node, place });
    return node;
  }

  finish(): Project {
    this.addMissingTrees();
    const trees = [...this.trees];
    checkExpansion(
      new Map(trees.map(([name, { root }]) => [name, root])),
      (node, message) => refuse(this.placeOf(node), message),
      (node, loop) => this.cutLoop(node, loop),
    );
    // These two settle the last of the keys' types, so they come before the keys.
    const [actions, conditions] = [this.actions.definitions(), this.conditions.definitions()];
    const definitions = trees.map(([name, { note, params, root }]): [string, TreeDefinition] => [
      name,
      { note, params: params?.definitions(), root },
    ]);
    const parked = trees.flatMap(([name, tree]) =>
      tree.parked?.length ? [[name, tree.parked] as const] : [],
    );
    const brain: Project = {
      format: PROJECT_FORMAT,
      version: FORMAT_VERSION,
      name: this.name,
      main: this.main ?? [...this.trees.keys()].find((name) => !this.subtreeUses.has(name)),
      blackboard: this.blackboard.definitions(),
      actions,
      conditions,
      trees: Object.fromEntries(definitions),
      editor: parked.length > 0 ? { parked: Object.fromEntries(parked) } : undefined,
    };
    const project = copyJson({ ...brain, ...sandboxFor(brain) });
    fillIds(project);
    return project;
  }

  /** The nodes that were added to spell out its meaning come from the same place. */
  private place(node: NodeDefinition, place: SourcePosition): void {
    if (this.places.has(node)) return;
    this.places.set(node, place);
    if (node.children?.length === 0) delete node.children;
    for (const child of node.children ?? []) this.place(child, place);
  }

  private placeOf(node: NodeDefinition): SourcePosition {
    return this.places.get(node) ?? { file: this.file, offset: 0 };
  }

  private cutLoop(node: NodeOf<'subtree'>, loop: string[]): void {
    const { tree, bind, label = `${tree} again` } = node;
    if (bind) withText(node, 'script', JSON.stringify(bind));
    Object.assign(node, { tree: undefined, bind: undefined, memory: undefined }, alwaysFail(), {
      label,
    });
    const message = `A tree cannot run itself here (${loop.join(' → ')}), so this fails. Use a Repeat instead.`;
    this.differs(node, this.placeOf(node), message);
  }

  private addMissingTrees(): void {
    for (const [name, uses] of this.subtreeUses) {
      if (this.trees.has(name)) continue;
      this.trees.set(name, {});
      const message = `The tree "${name}" was in no imported file, so it is empty and fails. Import its file along with this one, or draw it.`;
      for (const { node, place } of uses) this.differs(node, place, message);
    }
  }
}
