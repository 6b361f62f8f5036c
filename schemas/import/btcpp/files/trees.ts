/** The trees of all the files: their names, which one each call means, and which is the main one. */
import { firstBy } from 'remeda';
import { didYouMean, unknownName } from '../../../../runtime/brain/format/suggest.js';
import type { ImportedTree, ProjectBuilder } from '../../common/builder.js';
import { baseName } from '../../common/source.js';
import type { XmlFile } from './includes.js';
import { CATEGORIES } from './models.js';
import { elementsUnder, type Element } from './xml.js';

export const SUBTREE_TAGS = ['SubTree', 'SubTreePlus'];
const SECTIONS = ['BehaviorTree', 'include', 'TreeNodesModel'];
const ATTRIBUTES: Record<string, string[]> = {
  root: ['BTCPP_format', 'main_tree_to_execute', 'project_name'],
  BehaviorTree: ['ID', '_description', '_fullpath'],
};

export interface Tree {
  id: string;
  /** Tells it from a tree of the same ID. */
  key: string;
  file: XmlFile;
  element: Element;
  isV4: boolean;
  imported: ImportedTree;
  calls: Map<Element, Tree>;
  /** What is odd about the tree as a whole. These go on its root. */
  problems: string[];
}

export const isNamedById = ({ tag }: Element): boolean =>
  CATEGORIES.includes(tag) || SUBTREE_TAGS.includes(tag);

export const idOf = (element: Element): string =>
  (isNamedById(element) && element.attributes.get('ID')) || element.tag;

const folderOf = ({ path }: XmlFile): string => path.slice(0, -baseName(path).length);

function reportLeftovers(
  { tag, attributes, text, place }: Element,
  { report }: ProjectBuilder,
): void {
  const known = ATTRIBUTES[tag]!;
  for (const name of attributes.keys())
    if (!known.includes(name))
      report.add(place, `"${name}" on <${tag}> is left out.${didYouMean(name, known)}`);
  if (text) report.add(place, `The text inside <${tag}> is left out.`);
}

/** An empty tree has no node to keep it on, so it is reported as well. */
function addProblem({ problems, element }: Tree, message: string, builder: ProjectBuilder): void {
  problems.push(message);
  builder.report.add(element.place, message);
}

function treesIn(file: XmlFile, builder: ProjectBuilder): Tree[] {
  const { root, isV4 } = file;
  const trees: Tree[] = [];
  const ids = new Set<string>();
  reportLeftovers(root, builder);
  // A comment outside the trees goes to the note of the next one.
  let { comments } = root;
  for (const element of root.children) {
    const { tag, place, attributes } = element;
    if (tag !== 'TreeNodesModel') comments = comments.concat(element.comments);
    if (!SECTIONS.includes(tag))
      builder.report.add(place, `<${tag}> is left out.${didYouMean(tag, SECTIONS)}`);
    if (tag !== 'BehaviorTree') continue;
    reportLeftovers(element, builder);
    const id = attributes.get('ID') || 'main';
    const note = [attributes.get('_description') ?? [], comments].flat().join('\n') || undefined;
    const key = `${file.path}\n${trees.length}\n${id}`;
    const tree: Tree = {
      id,
      key,
      file,
      element,
      isV4,
      imported: { note },
      calls: new Map(),
      problems: [],
    };
    trees.push(tree);
    if (ids.has(id))
      addProblem(
        tree,
        `An earlier tree of this file also had the ID "${id}", and is used in place of this one. Check which is meant, and delete the other.`,
        builder,
      );
    if (attributes.get('ID')) ids.add(id);
    comments = [];
  }
  if (comments.length > 0)
    builder.report.add(root.place, 'A comment that belongs to no tree is left out.');
  return trees;
}

export class Trees {
  readonly all: Tree[];
  readonly main: Tree | undefined;
  private readonly byId = new Map<string, Tree[]>();
  private readonly nearest = new Map<string, Tree[]>();
  private readonly ambiguous = new Set<Element>();

  /** `isRegistered` tells the IDs of nodes, which format 3 looks at before those of trees. */
  constructor(
    files: XmlFile[],
    isRegistered: (id: string) => boolean,
    private readonly builder: ProjectBuilder,
  ) {
    this.all = files.flatMap((file) => treesIn(file, builder));
    for (const tree of this.all) {
      if (!this.byId.has(tree.id)) this.byId.set(tree.id, []);
      this.byId.get(tree.id)!.push(tree);
    }
    for (const tree of this.all) {
      const { id, key, file, element, imported } = tree;
      const stem = baseName(file.path).replace(/\.[^.]*$/, '');
      const namesakes = this.byId.get(id)!;
      const name = namesakes[0]!.file === namesakes.at(-1)!.file ? id : `${id} (${stem})`;
      builder.trees.set(builder.treeNames.of(key, element.place, name), imported);
      this.findCalls(tree, isRegistered);
    }
    this.main = this.chooseMain(files);
    for (const file of files) if (file.top === file) this.checkMain(file);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  isAmbiguous(call: Element): boolean {
    return this.ambiguous.has(call);
  }

  /** Those in the file itself, or else in the same set of includes, the same folder, or anywhere. */
  private find(id: string, from: XmlFile): Tree[] {
    const key = `${from.path}\n${id}`;
    if (!this.nearest.has(key)) {
      const all = this.byId.get(id) ?? [];
      const circles = [
        (file: XmlFile) => file === from,
        (file: XmlFile) => from.includes.has(file),
        (file: XmlFile) => file.top === from.top,
        (file: XmlFile) => folderOf(file) === folderOf(from),
      ].map((isNear) => all.filter(({ file }) => isNear(file)));
      this.nearest.set(key, circles.find(({ length }) => length > 0) ?? all);
    }
    return this.nearest.get(key)!;
  }

  private findCalls(tree: Tree, isRegistered: (id: string) => boolean): void {
    for (const element of tree.element.children.flatMap((top) => elementsUnder(top))) {
      const { tag, children } = element;
      const id = idOf(element);
      // Format 3 runs a tree whose ID stands for an action. One of the tree's own name is the game's.
      const isAction = children.length === 0 && (tag === 'Action' || !isNamedById(element));
      const isCall =
        SUBTREE_TAGS.includes(tag) ||
        (!tree.isV4 && isAction && id !== tree.id && !isRegistered(id));
      const [callee, other] = isCall ? this.find(id, tree.file) : [];
      if (callee) tree.calls.set(element, callee);
      if (other) this.ambiguous.add(element);
    }
  }

  private declaredMain(file: XmlFile): Tree[] {
    const id = file.root.attributes.get('main_tree_to_execute');
    return id ? this.find(id, file).slice(0, 1) : [];
  }

  private checkMain(file: XmlFile): void {
    const { attributes, place } = file.root;
    const id = attributes.get('main_tree_to_execute');
    if (!id || this.has(id)) return;
    if (this.main?.file.top !== file)
      return this.builder.report.add(place, unknownName('tree', id, this.byId.keys()));
    const message = `The main tree "${id}" was in no imported file, so this one runs in its place. Check that it is the right one.`;
    addProblem(this.main, message + didYouMean(id, this.byId.keys()), this.builder);
  }

  /** Groot names a main tree in the files of subtrees too, so a call from another file outweighs that. */
  private chooseMain(files: XmlFile[]): Tree | undefined {
    const tops = files.filter((file) => file.top === file);
    const declared = new Set(tops.flatMap((file) => this.declaredMain(file)));
    const [called, calledFromAfar] = [new Set<Tree>(), new Set<Tree>()];
    const sizes = new Map(this.all.map((tree) => [tree, elementsUnder(tree.element).length]));
    for (const { calls, file } of this.all) {
      for (const callee of calls.values()) {
        called.add(callee);
        if (callee.file.top !== file.top) calledFromAfar.add(callee);
      }
    }
    const reach = (tree: Tree): number =>
      [tree, ...new Set(tree.calls.values())].reduce((sum, each) => sum + sizes.get(each)!, 0);
    return firstBy(
      this.all,
      (tree) => calledFromAfar.has(tree),
      (tree) => !declared.has(tree),
      (tree) => called.has(tree),
      (tree) => tree.file.top !== tree.file,
      (tree) => (tops.length > 1 ? -reach(tree) : 0),
    );
  }
}
