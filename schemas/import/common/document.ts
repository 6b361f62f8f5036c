import { createScanner, getNodeValue, parseTree, type Node } from 'jsonc-parser';
import { isArray, isPlainObject } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { findSyntaxProblem } from '../../files/syntax.js';
import { ImportError, type SourcePosition, type SourceFile } from './source.js';

/** A parsed file whose values know where they stand in its text. */
export class Document {
  value: unknown;
  private readonly starts = new Map<unknown, number>();
  private readonly fields = new Map<unknown, Map<string | number, number>>();

  constructor(readonly file: SourceFile) {}

  mark<T extends object>(value: T, offset: number, fields?: Map<string | number, number>): T {
    this.starts.set(value, offset);
    if (fields) this.fields.set(value, fields);
    return value;
  }

  placeOf(value: object): SourcePosition {
    return { file: this.file, offset: this.starts.get(value) ?? 0 };
  }

  /** Of the value at a path or, if that is missing, of the nearest thing that would hold it. */
  placeAt(path: Path): SourcePosition {
    let { value } = this;
    let offset = this.starts.get(value) ?? 0;
    for (const step of path) {
      if (!isPlainObject(value) && !isArray(value)) break;
      const part = own(value as Record<string, unknown>, String(step));
      offset = this.fields.get(value)?.get(step) ?? this.starts.get(part) ?? offset;
      value = part;
    }
    return { file: this.file, offset };
  }
}

function markAll(document: Document, value: unknown, { type, offset, children }: Node): void {
  if (!children) return;
  const parts = children.map((child, index): [string | number, Node] =>
    type === 'array' ? [index, child] : [child.children![0]!.value as string, child.children![1]!],
  );
  document.mark(value as object, offset, new Map(parts.map(([step, part]) => [step, part.offset])));
  for (const [step, part] of parts)
    markAll(document, (value as Record<string, unknown>)[step], part);
}

const documents = new WeakMap<SourceFile, Document>();

/** Parses each file once, since every importer looks at it. */
export function readJson(file: SourceFile): Document {
  if (!documents.has(file)) documents.set(file, parseJson(file));
  return documents.get(file)!;
}

function parseJson(file: SourceFile): Document {
  const problem = findSyntaxProblem(file.text);
  if (problem) throw new ImportError([{ ...problem, file: file.path }]);
  const root = parseTree(file.text, [], { allowTrailingComma: true })!;
  const document = new Document(file);
  document.value = getNodeValue(root);
  markAll(document, document.value, root);
  return document;
}

export function jsonComments(file: SourceFile): SourcePosition[] {
  const { text } = file;
  const scanner = createScanner(text);
  const places: SourcePosition[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    if (text[offset] === '/') places.push({ file, offset });
  }
  return places;
}
