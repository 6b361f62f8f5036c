/** Files of the behavior3 editor: a tree, a project, a .b3 file or a list of custom nodes. */
import { isArray, isPlainObject } from 'remeda';
import type { Reader } from '../../../../runtime/brain/format/reader.js';
import type { JsonObject } from '../../../../runtime/design-time/json/values.js';
import type { ProjectBuilder } from '../../common/builder.js';
import type { Document } from '../../common/document.js';
import { fieldsOf } from '../../common/fields.js';
import type { SourcePosition } from '../../common/source.js';
import { TreeIndex } from '../../common/tree-index.js';
import { optionalText, reportUnknownFields } from '../shared/values.js';
import { branchesOf } from './branches.js';
import { FlatNodes, propertiesOf, type Kinds } from './nodes.js';

const EVERYWHERE = ['version', 'scope', 'name', 'title', 'description'];
const FIELDS = {
  file: [...EVERYWHERE, 'data', 'path'],
  project: [...EVERYWHERE, 'trees', 'selectedTree', 'custom_nodes'],
  tree: [...EVERYWHERE, 'id', 'root', 'nodes', 'properties', 'display', 'custom_nodes'],
  model: [...EVERYWHERE, 'category', 'properties', 'parameters'],
};
const CATEGORIES: unknown[] = ['action', 'condition', 'composite', 'decorator'];

class FlatFile {
  private readonly trees: { fields: Reader; name: string }[] = [];

  constructor(
    private readonly document: Document,
    private readonly kinds: Kinds,
    private readonly builder: ProjectBuilder,
  ) {}

  /** Notes its trees' ids and its kinds of node, which any of the files may use. */
  declare(isAlone: boolean): void {
    const { document, builder } = this;
    if (isArray(document.value))
      return document.value.forEach((model, index) =>
        this.declareNode(fieldsOf(document, model as JsonObject, [index])),
      );
    const file = fieldsOf(document, document.value as JsonObject);
    const isWrapped = isPlainObject(file.raw('data'));
    if (isWrapped) this.checkFields(file, FIELDS.file);
    const content = isWrapped ? file.object('data') : file;
    const isProject = content.has('trees');
    if (isProject) this.checkFields(content, FIELDS.project);
    const trees = isProject ? content.list('trees') : [content];
    if (isAlone) builder.name = optionalText(file, 'name') ?? builder.name;
    for (const owner of new Set([content, ...trees]))
      for (const model of owner.list('custom_nodes')) this.declareNode(model);

    trees.forEach((fields, index) => {
      const id = optionalText(fields, 'id');
      const key = `${document.file.path}#${index}`;
      const title = optionalText(fields, 'title') ?? id ?? `tree${index + 1}`;
      const name = builder.treeNames.of(key, this.placeOf(fields), title);
      if (id !== undefined) this.kinds.trees.add(id, document.file, key);
      if (id !== undefined && id === content.raw('selectedTree')) builder.main ??= name;
      this.trees.push({ fields, name });
    });
    const description = trees.includes(file) ? undefined : optionalText(file, 'description');
    if (description)
      builder.report.add(
        this.placeOf(file),
        `The project's description is left out: ${description}`,
      );
  }

  convert(): void {
    const { document, builder } = this;
    const nodes = new FlatNodes(this.kinds, builder);
    for (const { fields, name } of this.trees) {
      this.checkFields(fields, FIELDS.tree);
      const place = this.placeOf(fields);
      const properties = Array.from(
        propertiesOf(fields, place, builder),
        ([property, value]) => `${property}: ${value}`,
      );
      if (properties.length > 0)
        builder.report.add(place, "A tree's properties are kept in its note.");
      const note = [optionalText(fields, 'description') ?? [], properties].flat().join('\n');
      builder.trees.set(name, {
        ...branchesOf(fields, document, nodes, builder),
        note: note || undefined,
      });
    }
  }

  private placeOf({ source }: Reader): SourcePosition {
    return this.document.placeOf(source);
  }

  private checkFields(fields: Reader, known: string[]): void {
    reportUnknownFields(fields, known, this.placeOf(fields), this.builder.report);
  }

  private declareNode(model: Reader): void {
    const { builder } = this;
    const place = this.placeOf(model);
    this.checkFields(model, FIELDS.model);
    const [name, category] = [optionalText(model, 'name'), optionalText(model, 'category')];
    if (name === undefined)
      return builder.report.add(place, 'A definition without a name is left out.');
    this.kinds.categories.set(name, category);
    if (category !== 'action' && category !== 'condition')
      return builder.report.add(
        place,
        `The definition of "${name}" is left out, as custom nodes are not declared.`,
      );
    const params = new Map(
      Array.from(propertiesOf(model, place, builder), ([param, value]) => [
        param,
        { default: value },
      ]),
    );
    builder[`${category}s`].declare(name, place, {
      note: optionalText(model, 'description'),
      params,
    });
  }
}

const isModel = (value: unknown): boolean =>
  isPlainObject(value) && typeof value.name === 'string' && CATEGORIES.includes(value.category);

export function isFlat({ file, value }: Document): boolean {
  if (isArray(value)) return value.length > 0 && value.every(isModel);
  const content = isPlainObject(value) && isPlainObject(value.data) ? value.data : value;
  if (!isPlainObject(content)) return false;
  const isTree = (tree: unknown): boolean =>
    isPlainObject(tree) && isPlainObject(tree.nodes) && (!file.isFound || 'root' in tree);
  return isArray(content.trees) ? !file.isFound || content.trees.some(isTree) : isTree(content);
}

export function importFlat(documents: Document[], builder: ProjectBuilder): void {
  const kinds: Kinds = { categories: new Map(), trees: new TreeIndex() };
  const files = documents.map((document) => new FlatFile(document, kinds, builder));
  for (const file of files) file.declare(files.length === 1);
  for (const file of files) file.convert();
}
