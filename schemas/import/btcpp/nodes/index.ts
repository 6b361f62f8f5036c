import { MAX_DEPTH, TOO_DEEP } from '../../../../runtime/brain/compile/tree-compiler.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { withText } from '../../common/shapes.js';
import { refuse } from '../../common/source.js';
import { isNamedById, SUBTREE_TAGS, type Tree } from '../files/trees.js';
import type { Element } from '../files/xml.js';
import { ACTIONS } from './actions.js';
import { BRANCHES } from './branches.js';
import { withConditions } from './conditions.js';
import { DECORATORS } from './decorators.js';
import { readGameNode } from './game-nodes.js';
import { GUARDS } from './gates.js';
import { readFitted, readOdd } from './odd-nodes.js';
import { PARALLELS } from './parallels.js';
import { changed, TOP, type Part } from './part.js';
import { QUEUES } from './queues.js';
import { NodeReader, OddPort } from './reader.js';
import type { Scope } from './scope.js';
import { SEQUENCES } from './sequences.js';
import { readCall } from './subtrees.js';

const BUILT_INS = {
  ...ACTIONS,
  ...SEQUENCES,
  ...BRANCHES,
  ...PARALLELS,
  ...DECORATORS,
  ...GUARDS,
  ...QUEUES,
};

const SKIPPED =
  'When this whole tree was skipped, the game was told SKIPPED. Here it is told success or failure. Check whether the game acts on that answer.';

export const isBuiltIn = (id: string): boolean => Object.hasOwn(BUILT_INS, id);

/** Reads every tree, and then builds each after all the trees that run it. */
export class TreeConverter {
  private readonly started = new Set<Tree>();
  /** A tree comes after those that it runs. */
  private readonly roots = new Map<Tree, Part>();

  constructor(private readonly scope: Scope) {}

  convert(): void {
    for (const tree of this.scope.trees.all) this.readTree(tree, 0);
    this.scope.types.settle((key) => this.scope.constants.has(key));
    for (const [tree, root] of [...this.roots].reverse()) this.buildTree(tree, root);
  }

  private buildTree(tree: Tree, root: Part): void {
    const { settings, builder, trees } = this.scope;
    const node = (tree.imported.root = root.build(settings.get(tree) ?? TOP));
    const isRunByGame = tree === trees.main || !settings.has(tree);
    for (const problem of [...tree.problems, ...(root.skip && isRunByGame ? [SKIPPED] : [])])
      builder.differs(node, tree.element.place, problem);
  }

  private readTree(tree: Tree, depth: number): Part | undefined {
    if (!this.started.has(tree) && tree.element.children.length > 0) {
      this.started.add(tree);
      const tops = tree.element.children.map((top) => this.readNode(top, tree, depth));
      const reader = new NodeReader(tree.element, tree, this.scope);
      this.roots.set(tree, readFitted(reader, { holds: [1, 1], read: (_, [top]) => top! }, tops));
    }
    return this.roots.get(tree);
  }

  private readNode(element: Element, tree: Tree, depth: number): Part {
    const { place, attributes, comments, text } = element;
    if (depth >= MAX_DEPTH) refuse(place, TOO_DEEP);
    const reader = new NodeReader(element, tree, this.scope);
    const children = element.children.map((child) => this.readNode(child, tree, depth + 1));
    const described = changed(this.readKind(reader, children, depth), (node) => {
      const label = attributes.get('name');
      if (label && label !== reader.id) node.label = label;
      withText(node, 'note', [attributes.get('_description') ?? [], comments].flat().join('\n'));
      if (text)
        reader.keep(
          node,
          text,
          'This node had text inside it, which does nothing. Delete it, or make it a note.',
        );
      const isNameless = isNamedById(element) && !attributes.get('ID');
      return reader.differs(
        node,
        isNameless && `This ${element.tag} had no ID. Choose what it should run.`,
      );
    });
    const part = withConditions(reader, described);
    return {
      ...part,
      build: (setting) => reader.builder.node(place, depth, () => part.build(setting)),
    };
  }

  private readKind(reader: NodeReader, children: Part[], depth: number): Part {
    const { element, tree, id } = reader;
    const callee = tree.calls.get(element);
    if (callee || SUBTREE_TAGS.includes(element.tag)) {
      const call = readCall(reader, callee, callee && this.readTree(callee, depth + 1));
      return readFitted(reader, { holds: [0, 0], read: () => call }, children);
    }
    const builtIn = own(BUILT_INS, id);
    if (!builtIn) return readGameNode(reader, children);
    try {
      return changed(readFitted(reader, builtIn, children), (node) => reader.keepUnread(node));
    } catch (error) {
      if (error instanceof OddPort) return readOdd(reader, children, error);
      throw error;
    }
  }
}
