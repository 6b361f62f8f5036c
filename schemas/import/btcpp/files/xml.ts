import {
  parseXml,
  XmlComment,
  XmlDocumentType,
  XmlElement,
  XmlError,
  XmlText,
  type XmlDocument,
} from '@rgrove/parse-xml';
import { MAX_DEPTH, MAX_NODES, TOO_DEEP } from '../../../../runtime/brain/compile/tree-compiler.js';
import { nearestName } from '../../../../runtime/brain/format/suggest.js';
import { TOO_MANY_NODES } from '../../common/limits.js';
import { refuse, type SourceFile, type SourcePosition } from '../../common/source.js';
import { refuseSyntax } from '../../common/xml-syntax.js';
import { withoutStandIns, withStandIns } from './lenient.js';

export interface Element {
  tag: string;
  attributes: Map<string, string>;
  children: Element[];
  text: string;
  /** Those just before it, and those that end its content. */
  comments: string[];
  place: SourcePosition;
}

/** Models and their ports are elements too, and <root> and <BehaviorTree> are levels. */
const MAX_ELEMENTS = 2 * MAX_NODES;
const MAX_LEVELS = MAX_DEPTH + 2;

function parse(file: SourceFile): XmlDocument {
  let count = 0;
  const text = withStandIns(file.text, (offset) => {
    if (++count > MAX_ELEMENTS) refuse({ file, offset }, TOO_MANY_NODES);
  });
  try {
    return parseXml(text, {
      ignoreUndefinedEntities: true,
      includeOffsets: true,
      preserveComments: true,
      preserveDocumentType: true,
    });
  } catch (error) {
    if (error instanceof XmlError) refuseSyntax(file, error);
    // The parser recurses, so thousands of levels overflow the stack.
    if (error instanceof RangeError) refuse({ file, offset: 0 }, TOO_DEEP);
    throw error;
  }
}

function contentOf(
  parent: XmlDocument | XmlElement,
  file: SourceFile,
  level: number,
): Pick<Element, 'children' | 'text' | 'comments'> {
  const children: Element[] = [];
  let [text, comments] = ['', [] as string[]];
  for (const node of parent.children) {
    const place = { file, offset: node.start };
    if (node instanceof XmlDocumentType)
      refuse(place, 'A DOCTYPE is not read, since its entities can name other files. Remove it.');
    if (node instanceof XmlText) text += node.text;
    if (node instanceof XmlComment) comments.push(withoutStandIns(node.content).trim());
    if (!(node instanceof XmlElement)) continue;
    if (level >= MAX_LEVELS) refuse(place, TOO_DEEP);
    const content = contentOf(node, file, level + 1);
    children.push({
      ...content,
      tag: node.name,
      attributes: new Map(
        Object.entries(node.attributes).map(([name, value]) => [name, withoutStandIns(value)]),
      ),
      comments: comments.concat(content.comments),
      place,
    });
    comments = [];
  }
  return { children, text: text.trim(), comments };
}

/** Returns the file's outermost element. */
export function readXml({ path, text }: SourceFile): Element {
  // The parser would do this too, but in quadratic time. Lines and columns stay the same.
  const file = { path, text: text.replace(/\r\n?/g, '\n') };
  const { children, comments } = contentOf(parse(file), file, 0);
  const root = children[0]!;
  return { ...root, comments: root.comments.concat(comments) };
}

export function requiredAttribute({ tag, attributes, place }: Element, name: string): string {
  const value = attributes.get(name);
  if (value) return value;
  const misspelt = nearestName(
    name,
    [...attributes.keys()].filter((each) => each !== name),
  );
  const hint = misspelt === undefined ? '' : ` Did you mean that by "${misspelt}"?`;
  refuse(place, `<${tag}> needs the attribute "${name}".${hint}`);
}

/** With the element itself, in reading order. */
export function elementsUnder(element: Element, found: Element[] = []): Element[] {
  found.push(element);
  for (const child of element.children) elementsUnder(child, found);
  return found;
}
