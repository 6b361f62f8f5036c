/** The dialect of behavior3lua, behavior3-ts and their editors: one tree a file, nodes in nodes. */
import { isArray, isPlainObject } from 'remeda';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { JsonObject } from '../../../../runtime/design-time/json/values.js';
import type { ProjectBuilder } from '../../common/builder.js';
import type { Document } from '../../common/document.js';
import { fieldsOf } from '../../common/fields.js';
import { stemOf, type SourceFile, type SourcePosition } from '../../common/source.js';
import type { Sources } from '../../common/sources.js';
import { reportUnknownFields } from '../shared/values.js';
import { isNodeConfig, listIn, modelOf, textIn, type NodeModel } from './model.js';
import { NestedNodes } from './nodes.js';
import { Variables } from './variables.js';

const FIELDS = [
  ['name', 'desc', 'root', 'declvar', 'vars', 'variables', 'overrides', '$override'],
  // Only the editor reads these.
  ['version', 'export', 'firstid', 'prefix', 'group', 'import', 'custom'],
].flat();

type TreeDocument = Document & { value: JsonObject & { root: JsonObject } };

function isTree(document: Document): document is TreeDocument {
  const { file, value } = document;
  if (!isPlainObject(value) || !isPlainObject(value.root) || 'type' in value) return false;
  const { id, name, children } = value.root;
  if (file.isFound) return typeof name === 'string' && id !== undefined && 'name' in value;
  return typeof name === 'string' || isArray(children);
}

/** A workspace file holds only the editor's settings, but lies among the trees. */
export function isNested(document: Document): boolean {
  const { file, value } = document;
  return isNodeConfig(value) || /\.b3-workspace$/i.test(file.path) || isTree(document);
}

function declaredIn({ declvar, vars, variables }: JsonObject): JsonObject[] {
  const locals = isPlainObject(variables) ? variables.locals : undefined;
  return [declvar, vars, locals].flatMap(listIn).filter(isPlainObject) as JsonObject[];
}

/** Other files import such a one for its variables. */
function onlyDeclares({ value }: TreeDocument): boolean {
  const { name, path, children } = value.root;
  return name === 'Sequence' && !path && !listIn(children).length && declaredIn(value).length > 0;
}

function overridesIn({ overrides, $override }: JsonObject): unknown {
  return [overrides, $override].find((each) => isPlainObject(each) && Object.keys(each).length > 0);
}

class NestedImporter {
  private readonly models = new Map<string, NodeModel>();
  private readonly treeFiles = new Set<SourceFile>();

  constructor(
    private readonly sources: Sources,
    private readonly builder: ProjectBuilder,
  ) {}

  read(documents: Document[]): void {
    const { builder, models } = this;
    const files = documents.filter(isTree);
    for (const document of documents) this.declareNodes(document, files.length === 0);
    for (const document of files) this.declareVariables(document);
    const trees = files
      .filter((document) => files.length === 1 || !onlyDeclares(document))
      .map((document) => {
        const { file, value } = document;
        this.treeFiles.add(file);
        const place = document.placeOf(value);
        const name = builder.treeNames.of(
          file.path,
          place,
          textIn(value.name) || stemOf(file.path),
        );
        const callTree = (path: string, from: SourcePosition): NodeDefinition =>
          this.callTree(path, from, value);
        return { document, name, nodes: new NestedNodes(document, models, callTree, builder) };
      });
    for (const { document, nodes } of trees) nodes.settleTypes(document.value.root);
    for (const { document, name, nodes } of trees) {
      const { value } = document;
      reportUnknownFields(
        fieldsOf(document, value),
        FIELDS,
        document.placeOf(value),
        builder.report,
      );
      const overrides = overridesIn(value);
      const note = [textIn(value.desc), overrides && `Overrides: ${JSON.stringify(overrides)}`];
      builder.trees.set(name, {
        root: nodes.convert(value.root),
        note: note.filter(Boolean).join('\n') || undefined,
      });
    }
  }

  /** Beside trees, only the kinds that those use are declared. */
  private declareNodes(document: Document, declaresAll: boolean): void {
    if (!isNodeConfig(document.value)) return;
    for (const entry of document.value) {
      const [name, model] = [textIn(entry.name), modelOf(entry)];
      if (!this.models.has(name)) this.models.set(name, model);
      const { role, note } = model;
      if (declaresAll && (role === 'action' || role === 'condition'))
        this.builder[`${role}s`].declare(name, document.placeOf(entry), {
          note,
          params: new Map(),
        });
    }
  }

  private declareVariables(document: TreeDocument): void {
    for (const entry of declaredIn(document.value).filter(({ name }) => textIn(name))) {
      const key = new Variables(this.builder, document.placeOf(entry)).key(textIn(entry.name));
      key.details.note ??= textIn(entry.desc) || undefined;
    }
  }

  private callTree(path: string, place: SourcePosition, caller: JsonObject): NodeDefinition {
    const { builder } = this;
    const file = this.sources.named(path);
    // A file of the caller's own name is another, in a folder that was not given.
    const isGiven = file && file !== place.file && this.treeFiles.has(file);
    const id = isGiven ? file.path : `missing\0${path}`;
    builder.treeNames.of(id, place, stemOf(path));
    const node = builder.subtree(id, place);
    return overridesIn(caller)
      ? builder.differs(
          node,
          place,
          'This tree changed settings inside its subtrees, which here keep their own. The changes are in the note of the tree: make them by hand.',
        )
      : node;
  }
}

export function importNested(
  documents: Document[],
  sources: Sources,
  builder: ProjectBuilder,
): void {
  new NestedImporter(sources, builder).read(documents);
}
