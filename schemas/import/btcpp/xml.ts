import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { MAX_DEPTH, MAX_NODES, TOO_DEEP } from '../../../runtime/brain/compile/tree-compiler.js';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import { nearestName } from '../../../runtime/brain/format/suggest.js';
import { TOO_MANY_NODES } from '../common/limits.js';
import {
  problemAt,
  ImportError,
  refuse,
  refuseCutOff,
  type SourcePosition,
  type SourceFile,
} from '../common/source.js';

export interface Element {
  tag: string;
  attributes: Map<string, string>;
  children: Element[];
  text: string;
  /** Those just before it, and those that end its content. */
  comments: string[];
  place: SourcePosition;
}

type Parsed = Record<string | symbol, unknown>;

/** Put before every name, since the parser refuses or changes names such as `constructor`. */
const MARK = '~';
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const METADATA = XMLParser.getMetaDataSymbol() as unknown as symbol;
const TAG_END = /["'>]/g;

const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  processEntities: false,
  parseTagValue: false,
  trimValues: false,
  commentPropName: '#comment',
  attributeNamePrefix: MARK,
  transformTagName: (name) => (name.startsWith(MARK) ? name : MARK + name),
  maxNestedTags: 2 * MAX_DEPTH,
});

/** XML's own five and character codes. No file can define others. */
function unescaped(text: string): string {
  return text.replace(
    /&(lt|gt|amp|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g,
    (whole, name: string) => {
      const code = Number(name.replace('#', '0'));
      return ENTITIES[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : whole);
    },
  );
}

/** The offset of the `>` that ends the markup at an offset, or -1. */
function endOfMarkup(text: string, offset: number): number {
  for (const [open, close] of [
    ['<!--', '-->'],
    ['<![CDATA[', ']]>'],
    ['<?', '?>'],
  ] as const) {
    if (!text.startsWith(open, offset)) continue;
    const end = text.indexOf(close, offset + open.length);
    return end < 0 ? end : end + close.length - 1;
  }
  for (TAG_END.lastIndex = offset; TAG_END.test(text);) {
    const found = TAG_END.lastIndex - 1;
    if (text[found] === '>') return found;
    TAG_END.lastIndex = text.indexOf(text[found]!, found + 1) + 1 || text.length;
  }
  return -1;
}

/** Finds what the parser must never be given, and gives whether everything was closed. */
function checkMarkup(file: SourceFile): boolean {
  const { text } = file;
  let [depth, count] = [0, 0];
  for (let offset = text.indexOf('<'); offset >= 0;) {
    const place = { file, offset };
    if (/^<![^-[]/.test(text.slice(offset, offset + 3)))
      refuse(place, 'A DOCTYPE is not read, since its entities can name other files. Remove it.');
    const end = endOfMarkup(text, offset);
    if (end < 0) return false;
    const kind = text[offset + 1]!;
    if (kind === '/') depth--;
    else if (!'!?'.includes(kind)) {
      // Models and their ports are elements too, and <root> and <BehaviorTree> are levels.
      if (++count > 2 * MAX_NODES) refuse(place, TOO_MANY_NODES);
      if (depth >= MAX_DEPTH + 2) refuse(place, TOO_DEEP);
      if (text[end - 1] !== '/') depth++;
    }
    offset = text.indexOf('<', end);
  }
  return depth <= 0;
}

function checkSyntax(file: SourceFile): void {
  const isClosed = checkMarkup(file);
  // Blank lines before the declaration are common, and BehaviorTree.CPP takes them.
  const verdict = XMLValidator.validate(file.text.replace(/^(\s*)<\?xml/, '$1<?XML'));
  if (verdict === true) return isClosed ? undefined : refuseCutOff(file);
  const { msg, line, col } = verdict.err;
  const isAboutAPlace = /^(Expected closing tag|Attribute '|Attributes for)/.test(msg);
  if (!isClosed && !isAboutAPlace) refuseCutOff(file);
  const problem = problemAt({ file, offset: 0 }, `This is not valid XML. ${msg}`);
  throw new ImportError([{ ...problem, line, column: col || 1 }]);
}

function fill(parent: Element, items: Parsed[]): Element {
  let comments: string[] = [];
  for (const item of items) {
    const name = Object.keys(item).find((each) => each !== ':@')!;
    if (name === '#text') parent.text += unescaped(String(item[name]));
    else if (name === '#comment')
      comments.push((item[name] as { '#text': string }[])[0]!['#text'].trim());
    else {
      const attributes = Object.entries((item[':@'] ?? {}) as Record<string, string>);
      const { startIndex } = item[METADATA] as { startIndex: number };
      const child: Element = {
        tag: name.slice(MARK.length),
        attributes: new Map(
          attributes.map(([key, value]) => [key.slice(MARK.length), unescaped(value)]),
        ),
        children: [],
        text: '',
        comments,
        place: { file: parent.place.file, offset: startIndex },
      };
      parent.children.push(fill(child, item[name] as Parsed[]));
      comments = [];
    }
  }
  parent.comments = parent.comments.concat(comments);
  parent.text = parent.text.trim();
  return parent;
}

/** Gives the file's outermost element. */
export function readXml(file: SourceFile): Element {
  checkSyntax(file);
  const place = { file, offset: 0 };
  let items: Parsed[];
  try {
    items = parser.parse(file.text) as Parsed[];
  } catch (error) {
    refuse(place, `This is not valid XML. ${messageOf(error)}`);
  }
  const whole = fill(
    { tag: '', attributes: new Map(), children: [], text: '', comments: [], place },
    items,
  );
  const [root, second] = whole.children;
  if (!root || second)
    refuse(second?.place ?? place, 'An XML file holds exactly one outermost element.');
  return { ...root, comments: root.comments.concat(whole.comments) };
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
