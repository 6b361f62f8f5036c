import { isArray, isPlainObject } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { Reader } from '../../../runtime/brain/format/reader.js';
import { didYouMean } from '../../../runtime/brain/format/suggest.js';
import { type JsonObject } from '../../../runtime/design-time/json/values.js';
import type { ParkedBranch } from '../../format/editor.js';
import type { ProjectBuilder } from '../common/builder.js';
import { readJson, type Document } from '../common/document.js';
import type { Importer } from '../common/importer.js';
import { fieldsOf, requiredName } from '../common/fields.js';
import type { Scalar } from '../common/keys.js';
import { withText } from '../common/shapes.js';
import type { SourcePosition } from '../common/source.js';
import { BUILT_INS, type BuiltIn } from './built-ins.js';

const EVERYWHERE = ['version', 'scope', 'name', 'title', 'description'];
const FIELDS = {
  file: [...EVERYWHERE, 'data', 'path'],
  project: [...EVERYWHERE, 'trees', 'selectedTree', 'custom_nodes'],
  tree: [...EVERYWHERE, 'id', 'root', 'nodes', 'properties', 'display', 'custom_nodes'],
  node: [
    ...EVERYWHERE,
    'id',
    'category',
    'properties',
    'parameters',
    'display',
    'child',
    'children',
  ],
  model: [...EVERYWHERE, 'category', 'properties'],
};

/** The editor writes null for what is not filled in. */
function optionalText(fields: Reader, name: string): string | undefined {
  return fields.raw(name) === null ? undefined : fields.text(name) || undefined;
}

function childIds(node: Reader): string[] {
  const children = node.raw('children') ?? [];
  if (!isArray(children) || children.some((id) => typeof id !== 'string'))
    node.report('"children" must be a list of ids.', 'children');
  const child = optionalText(node, 'child');
  return [...(children as string[]), ...(child === undefined ? [] : [child])];
}

function filledTitle(title: string, properties: Map<string, Scalar>): string {
  return title.replace(/<([^<>]+)>/g, (whole, name: string) =>
    String(properties.get(name) ?? whole),
  );
}

class Behavior3Importer {
  private readonly categories = new Map<string, string | undefined>();
  private readonly treeIds = new Set<string>();

  constructor(
    private readonly document: Document,
    private readonly builder: ProjectBuilder,
  ) {}

  file(file: Reader): void {
    const isWrapped = file.has('data');
    if (isWrapped) this.reportUnknownFields(file, FIELDS.file);
    const content = isWrapped ? file.object('data') : file;
    const isProject = content.has('trees');
    if (isProject) this.reportUnknownFields(content, FIELDS.project);
    const trees = isProject ? content.list('trees') : [content];
    this.builder.name = optionalText(file, 'name') ?? this.builder.name;
    for (const owner of new Set([content, ...trees]))
      for (const model of owner.list('custom_nodes')) this.declare(model);

    // Named first, since a tree may be used before it is defined.
    const names = trees.map((tree, index) => {
      const id = optionalText(tree, 'id') ?? `tree${index + 1}`;
      if (this.treeIds.has(id)) tree.report(`Two trees have the id "${id}".`, 'id');
      this.treeIds.add(id);
      const name = this.builder.treeNames.of(id, this.placeOf(tree), optionalText(tree, 'title'));
      if (id === content.raw('selectedTree')) this.builder.main = name;
      return name;
    });
    trees.forEach((tree, index) => this.tree(tree, names[index]!));
    const description = trees.includes(file) ? undefined : optionalText(file, 'description');
    if (description)
      this.builder.report.add(
        this.placeOf(file),
        `The project's description is left out: ${description}`,
      );
  }

  private placeOf({ source }: Reader): SourcePosition {
    return this.document.placeOf(source);
  }

  /** Forks of the editor add fields of their own, so an unknown one is no error. */
  private reportUnknownFields(fields: Reader, known: string[]): void {
    for (const name of fields.names().filter((each) => !known.includes(each)))
      this.builder.report.add(
        this.placeOf(fields),
        `The field "${name}" is left out.${didYouMean(name, known)}`,
      );
  }

  private properties(owner: Reader): Map<string, Scalar> {
    const entries = ['parameters', 'properties'].flatMap((field) =>
      owner.raw(field) === null ? [] : Object.entries(owner.object(field).source),
    );
    return new Map(
      entries.map(([name, value]) => {
        if (!isArray(value) && !isPlainObject(value)) return [name, value as Scalar];
        this.builder.report.add(this.placeOf(owner), `The property "${name}" is now JSON text.`);
        return [name, JSON.stringify(value)];
      }),
    );
  }

  private declare(model: Reader): void {
    this.reportUnknownFields(model, FIELDS.model);
    const [name, category] = [requiredName(model, 'name'), optionalText(model, 'category')];
    this.categories.set(name, category);
    if (category !== 'action' && category !== 'condition')
      return this.builder.report.add(
        this.placeOf(model),
        `The definition of "${name}" is left out, as custom nodes are not declared.`,
      );
    const params = new Map(
      Array.from(this.properties(model), ([param, value]) => [param, { default: value }]),
    );
    this.builder[`${category}s`].declare(name, this.placeOf(model), {
      note: optionalText(model, 'description'),
      params,
    });
  }

  private tree(tree: Reader, name: string): void {
    this.reportUnknownFields(tree, FIELDS.tree);
    const nodes = tree.section('nodes');
    const unused = new Set(nodes.keys());
    const branch = (id: string, parent: Reader, depth: number): NodeDefinition => {
      const node = nodes.get(id);
      if (!node) parent.report(`There is no node with the id "${id}".`);
      if (!unused.delete(id))
        parent.report(`The node "${id}" has two parents, or is under itself.`);
      return this.builder.node(this.placeOf(node!), depth, () =>
        this.node(
          node!,
          childIds(node!).map((child) => branch(child, node!, depth + 1)),
        ),
      );
    };
    const rootId = optionalText(tree, 'root');
    const root = rootId === undefined ? undefined : branch(rootId, tree, 0);

    const attached = new Set([...nodes.values()].flatMap(childIds));
    const parked = [...unused]
      .filter((id) => !attached.has(id))
      .map((id): ParkedBranch => {
        const node = nodes.get(id)!;
        this.builder.report.add(
          this.placeOf(node),
          'A branch that is not connected is parked beside its tree.',
        );
        const display = node.object('display');
        return { x: display.number('x', 0), y: display.number('y', 0), node: branch(id, tree, 0) };
      });
    for (const id of unused)
      nodes.get(id)!.report(`The node "${id}" is in or under a loop of nodes.`);

    const properties = Array.from(
      this.properties(tree),
      ([property, value]) => `${property}: ${value}`,
    );
    if (properties.length > 0)
      this.builder.report.add(this.placeOf(tree), "A tree's properties are kept in its note.");
    const note =
      [optionalText(tree, 'description') ?? [], properties].flat().join('\n') || undefined;
    this.builder.trees.set(name, { root, parked, note });
  }

  private node(fields: Reader, children: NodeDefinition[]): NodeDefinition {
    this.reportUnknownFields(fields, FIELDS.node);
    const name = requiredName(fields, 'name');
    const properties = this.properties(fields);
    const node =
      this.known(fields, name, children, properties) ??
      this.unknown(fields, name, children, properties);
    const title = optionalText(fields, 'title');
    if (title && title !== name) node.label = filledTitle(title, properties);
    return withText(node, 'note', optionalText(fields, 'description'));
  }

  private known(
    fields: Reader,
    name: string,
    children: NodeDefinition[],
    properties: Map<string, Scalar>,
  ): NodeDefinition | undefined {
    const place = this.placeOf(fields);
    const isTree = this.treeIds.has(name) || fields.raw('category') === 'tree';
    const builtIn: BuiltIn | undefined = isTree
      ? { holds: 0, convert: () => this.builder.subtree(name, place) }
      : own(BUILT_INS, name);
    if (!builtIn || (builtIn.holds ?? children.length) !== children.length) return undefined;
    const { reads = '', change } = builtIn;
    const given = new Reader(
      Object.fromEntries(properties),
      [...fields.path, 'properties'],
      fields.log,
    );
    const node = builtIn.convert(children, given);
    if (change) this.builder.report.add(place, change);
    for (const [property, value] of properties) {
      if (property === reads) continue;
      withText(node, 'script', `${property}: ${value}`);
      this.builder.report.add(
        place,
        `The property "${property}" has no effect, and is kept as text on its node.${didYouMean(property, [reads])}`,
      );
    }
    return node;
  }

  private unknown(
    fields: Reader,
    name: string,
    children: NodeDefinition[],
    properties: Map<string, Scalar>,
  ): NodeDefinition {
    const place = this.placeOf(fields);
    const category = optionalText(fields, 'category') ?? this.categories.get(name);
    const isControl =
      category === 'composite' ||
      category === 'decorator' ||
      name === 'Limiter' ||
      own(BUILT_INS, name);
    if (isControl || children.length > 0)
      return this.builder.custom(name, properties, children, place);
    if (category === undefined)
      this.builder.report.add(place, `"${name}" has no category, so it is taken for an action.`);
    return this.builder[category === 'condition' ? 'condition' : 'action'](name, properties, place);
  }
}

function isBehavior3(json: unknown): json is JsonObject {
  const content = isPlainObject(json) && isPlainObject(json.data) ? json.data : json;
  return isPlainObject(content) && (isArray(content.trees) || isPlainObject(content.nodes));
}

function importBehavior3(document: Document, builder: ProjectBuilder): void {
  new Behavior3Importer(document, builder).file(fieldsOf(document, document.value as JsonObject));
}

export const behavior3: Importer = {
  recognises: (file, language) => language === 'json' && isBehavior3(readJson(file).value),
  read(files, _, builder) {
    for (const file of files) importBehavior3(readJson(file), builder);
  },
};
