/** Finds the trees in scenes, and gives each its place in the project. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../common/builder.js';
import { baseName } from '../common/source.js';
import type { GameScripts } from '../godot/scripts.js';
import { flagOf, textOf } from '../godot/values.js';
import { BlackboardLeaves, type TreeStart } from './blackboard.js';
import type { Setting } from './built-ins.js';
import { Branches, numberOf } from './nodes.js';
import { isDefaultName, type Roles } from './roles.js';
import type { SceneNode } from './scene-edit.js';
import { addedCodeMessage, Tasks } from './tasks.js';

/** A node as one scene holds it. */
interface Spot {
  node: SceneNode;
  parent?: Spot;
}

/** `process_thread` when the game ticks the tree. */
const MANUAL = 2;

const fileNameOf = ({ place }: SceneNode): string =>
  baseName(place.file.path).replace(/\.\w+$/, '');

export class Trees {
  count = 0;
  private readonly branches: Branches;
  private readonly leaves: BlackboardLeaves;
  private readonly starts: TreeStart[] = [];
  private readonly seen = new Set<SceneNode[]>();
  /** What was made of a list of children, so that a level with many of one enemy has one tree. */
  private readonly made = new Map<SceneNode | SceneNode[], Map<string, string>>();
  private readonly childrenByName = new Map<SceneNode[], Map<string, SceneNode>>();

  constructor(
    private readonly builder: ProjectBuilder,
    private readonly roles: Roles,
    scripts: GameScripts,
  ) {
    this.leaves = new BlackboardLeaves(builder);
    this.branches = new Branches({
      builder,
      roles,
      leaves: this.leaves,
      tasks: new Tasks(builder, scripts),
      subtree: (use, { tickRate }, depth) =>
        builder.subtree(this.addBranch(use.original!, tickRate, depth + 1), use.place),
    });
  }

  /** Adds the scene's trees, and the branches that have no tree above them. */
  addAllIn(root: SceneNode): void {
    const stack: [Spot, isInTree: boolean][] = [[{ node: root }, false]];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const [spot, isInTree] = next;
      const { node } = spot;
      const { is } = this.roles.of(node);
      const isBranch = !isInTree && this.roles.isBranch(node);
      if (is === 'tree') this.addTree(spot);
      else if (isBranch) this.addLoose(spot);
      if (this.seen.has(node.children)) continue;
      this.seen.add(node.children);
      for (const child of node.children.toReversed())
        stack.push([{ node: child, parent: spot }, isInTree || isBranch || is === 'tree']);
    }
  }

  /** Gives the tree's id. */
  addBranch(node: SceneNode, tickRate = 1, depth = 0, problem?: string): string {
    return this.once(node, `${tickRate}`, (id) => {
      const name = isDefaultName(node.name) ? fileNameOf(node) : node.name;
      const tree = this.open(id, name, node);
      // Any tree may call it, from anywhere.
      const setting = { tickRate, mayBeInterrupted: true, missesStarts: false };
      tree.root = this.branches.convert(node, setting, depth);
      if (problem) this.builder.differs(tree.root, node.place, problem);
    });
  }

  finish(): void {
    this.leaves.finish(this.starts);
  }

  private once(what: SceneNode | SceneNode[], how: string, add: (id: string) => void): string {
    if (!this.made.has(what)) this.made.set(what, new Map());
    const ids = this.made.get(what)!;
    if (!ids.has(how)) {
      ids.set(how, `\0beehave ${this.count++}`);
      add(ids.get(how)!);
    }
    return ids.get(how)!;
  }

  private open(
    id: string,
    name: string,
    node: SceneNode,
  ): { root?: NodeDefinition; note?: string } {
    const tree = {};
    this.builder.trees.set(this.builder.treeNames.of(id, node.place, name), tree);
    return tree;
  }

  private addLoose({ node, parent }: Spot): void {
    const missing = parent?.node.unknown?.path;
    if (missing !== undefined)
      this.addBranch(
        node,
        1,
        0,
        `This branch was added to the scene "${baseName(missing)}", which was not at hand. Import again with that file, to get the whole tree.`,
      );
    else if (node.problems) this.addBranch(node);
    else if (this.branches.childrenOf(node).length > 0 && !this.made.has(node.original ?? node))
      this.addBranch(node.original ?? node);
  }

  private addTree(spot: Spot): void {
    const { builder } = this;
    const { node, parent } = spot;
    const { place, properties } = node;
    const tickRate = Math.min(1e6, Math.max(1, Math.trunc(numberOf(node, 'tick_rate', 1))));
    const isManual = numberOf(node, 'process_thread', 1) === MANUAL;
    const isOff = flagOf(properties.get('enabled')) === false && !isManual;
    const blackboard = this.follow(spot, textOf(properties.get('blackboard')));
    const values = blackboard?.properties.get('blackboard');
    const how = [tickRate, isOff, values?.file.path, values?.offset].join();
    this.once(node.children, how, (id) => {
      const owner = [node, parent?.node].find((each) => each && !isDefaultName(each.name));
      const tree = this.open(id, owner?.name ?? fileNameOf(node), node);
      tree.note = textOf(properties.get('editor_description'));
      const [first, ...rest] = this.branches
        .childrenOf(node)
        .filter((child) => child !== blackboard);
      if (!first) return builder.report.add(place, 'A tree with no behavior node is empty.');
      const setting: Setting = { tickRate, mayBeInterrupted: false, missesStarts: false };
      const idle = rest.filter((child) => child.unknown || this.roles.of(child).holdsBehavior);
      const top = this.branches.convert(first, setting, 0);
      const root = (tree.root = this.branches.withIdle(top, idle, setting, 0));
      const { addedCode } = this.roles.of(node);
      const problems = [
        ...(node.problems ?? []),
        addedCode && addedCodeMessage(addedCode),
        isOff &&
          'Beehave started this tree disabled. Here it runs once it is ticked, so have the game wait until it would have enabled it.',
        tickRate > 1 &&
          `Beehave ticked this tree on one frame in ${tickRate}. Here the game decides, so tick it as often, or its actions are called more.`,
        blackboard?.unknown &&
          `Its Blackboard is in the scene "${baseName(blackboard.unknown.path)}", which was not at hand. Import again with that file, to get the keys' starting values.`,
      ];
      for (const message of problems) if (message) builder.differs(root, place, message);
      if (!isOff) builder.main ??= builder.treeNames.of(id, place);
      this.starts.push({ root, place, blackboard });
    });
  }

  /** The node at the end of a NodePath, or the unknown scene that it leads into. */
  private follow(from: Spot, path: string | undefined): SceneNode | undefined {
    let spot: Spot | undefined = path ? from : undefined;
    for (const step of path?.split('/') ?? []) {
      if (!spot || step === '.') continue;
      const { children, unknown }: SceneNode = spot.node;
      if (!this.childrenByName.has(children))
        this.childrenByName.set(children, new Map(children.map((child) => [child.name, child])));
      const node = this.childrenByName.get(children)!.get(step);
      if (step !== '..' && !node && unknown && step[0] !== '@') return spot.node;
      spot = step === '..' ? spot.parent : node && { node, parent: spot };
    }
    return spot?.node;
  }
}
