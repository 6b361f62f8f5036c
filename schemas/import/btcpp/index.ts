import { MAX_NODES } from '../../../runtime/brain/compile/tree-compiler.js';
import { didYouMean, unknownName } from '../../../runtime/brain/format/suggest.js';
import type { ImportedTree, ProjectBuilder } from '../common/builder.js';
import type { Importer } from '../common/importer.js';
import { KeyScope } from '../common/keys.js';
import {
  refuse,
  type SourcePosition,
  type ReadInclude,
  type SourceFile,
} from '../common/source.js';
import { readRoots } from './includes.js';
import { readModels } from './models.js';
import { convertNode, SUBTREE_TAGS } from './nodes.js';
import { requiredAttribute, type Element } from './xml.js';

const SECTIONS = ['BehaviorTree', 'include', 'TreeNodesModel'];
const ATTRIBUTES: Record<string, string[]> = {
  root: ['BTCPP_format', 'main_tree_to_execute', 'project_name'],
  BehaviorTree: ['ID', '_description'],
};
const MAX_BINDINGS = 5 * MAX_NODES;

interface Source {
  element: Element;
  isV4: boolean;
  tree: ImportedTree;
}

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

function isV4(root: Element, fallback: boolean): boolean {
  const format = root.attributes.get('BTCPP_format');
  if (format !== undefined && format !== '3' && format !== '4')
    refuse(root.place, `This file is in format "${format}". Formats 3 and 4 can be imported.`);
  return format === undefined ? fallback : format === '4';
}

function listTrees(roots: Element[], builder: ProjectBuilder): Map<string, Source> {
  const sources = new Map<string, Source>();
  for (const root of roots) {
    reportLeftovers(root, builder);
    const format = { isV4: isV4(root, isV4(roots[0]!, false)) };
    // A comment outside the trees goes to the note of the next one.
    let { comments } = root;
    for (const element of root.children) {
      const { tag, place, attributes } = element;
      if (tag !== 'TreeNodesModel') comments = comments.concat(element.comments);
      if (!SECTIONS.includes(tag))
        builder.report.add(place, `<${tag}> is left out.${didYouMean(tag, SECTIONS)}`);
      if (tag !== 'BehaviorTree') continue;
      reportLeftovers(element, builder);
      const id = attributes.size === 0 ? 'main' : requiredAttribute(element, 'ID');
      if (sources.has(id)) refuse(place, `Two trees have the ID "${id}".`);
      if (element.children[1])
        refuse(element.children[1].place, 'A tree has only one node at its top.');
      const tree = {
        note: [attributes.get('_description') ?? [], comments].flat().join('\n') || undefined,
      };
      builder.trees.set(builder.treeNames.of(id, place), tree);
      sources.set(id, { element, tree, ...format });
      comments = [];
    }
    if (comments.length > 0)
      builder.report.add(root.place, 'A comment that belongs to no tree is left out.');
  }
  return sources;
}

function elementsUnder(element: Element, found: Element[] = []): Element[] {
  found.push(element);
  for (const child of element.children) elementsUnder(child, found);
  return found;
}

/** The names of the keys that are written `@key`. A subtree's own keys must not hide them. */
function rootKeyNames(elements: Element[], { blackboard }: ProjectBuilder): Set<string> {
  const names = new Set<string>();
  for (const { attributes, place } of elements) {
    for (const [attribute, text] of attributes) {
      const isScript =
        attribute === 'code' || (attribute.startsWith('_') && attribute !== '_description');
      const pattern = isScript ? /(?<![\w'"])@([\p{L}\p{N}_]+)/gu : /^\{?@([^{}\s]+)\}?$/g;
      for (const [, name] of text.trim().matchAll(pattern))
        names.add(blackboard.use(name!, place).name);
    }
  }
  return names;
}

/** A tree that another runs keeps its keys to itself, as parameters. The others use the blackboard. */
async function importBehaviorTreeCpp(
  file: SourceFile,
  readInclude: ReadInclude,
  builder: ProjectBuilder,
): Promise<void> {
  const roots = await readRoots(file, readInclude);
  const { attributes, place } = roots[0]!;
  const sources = listTrees(roots, builder);
  const sections = roots.flatMap(({ children }) =>
    children.filter(({ tag }) => tag === 'TreeNodesModel'),
  );
  if (sources.size === 0 && sections.length === 0)
    refuse(place, 'This file has no <BehaviorTree>.');
  const models = readModels(sections, builder);
  builder.name = attributes.get('project_name') || builder.name;
  const main = attributes.get('main_tree_to_execute');
  if (main && !sources.has(main)) refuse(place, unknownName('tree', main, sources.keys()));
  if (main) builder.main = builder.treeNames.of(main, place);

  const elements = roots.flatMap((root) => elementsUnder(root));
  const reserved = rootKeyNames(elements, builder);
  for (const { element } of sources.values()) {
    for (const { tag, attributes: given } of elementsUnder(element)) {
      const used = SUBTREE_TAGS.includes(tag) && sources.get(given.get('ID') ?? '');
      if (used) used.tree.params ??= new KeyScope(builder.report, reserved);
    }
  }

  let bindings = 0;
  function countBindings(count: number, at: SourcePosition): void {
    if ((bindings += count) > MAX_BINDINGS)
      refuse(at, `An import may bind ${MAX_BINDINGS} keys to subtrees.`);
  }

  const started = new Set<string>();
  function parametersOf(id: string, depth: number): KeyScope | undefined {
    const source = sources.get(id);
    const top = source?.element.children[0];
    if (top && !started.has(id)) {
      started.add(id);
      const keys = source.tree.params ?? builder.blackboard;
      source.tree.root = convertNode(
        top,
        { builder, models, isV4: source.isV4, keys, parametersOf, countBindings },
        depth,
      );
    }
    return source?.tree.params;
  }
  for (const id of sources.keys()) parametersOf(id, 0);
}

export const behaviorTreeCpp: Importer = {
  recognises: ({ text, isFound }, language) =>
    language === 'xml' && (!isFound || /<(BehaviorTree|TreeNodesModel)\b/.test(text)),
  async read(files, sources, builder) {
    for (const file of files)
      if (!sources.used.has(file))
        await importBehaviorTreeCpp(file, (path, from) => sources.include(path, from), builder);
  },
};
