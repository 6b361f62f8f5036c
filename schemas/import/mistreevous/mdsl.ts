/** Reads MDSL into mistreevous's JSON form. */
import { MAX_DEPTH, MAX_NODES, TOO_DEEP } from '../../../runtime/brain/compile/tree-compiler.js';
import { didYouMean } from '../../../runtime/brain/format/suggest.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import { Document } from '../common/document.js';
import { TOO_MANY_NODES } from '../common/limits.js';
import { refuse, type SourceFile } from '../common/source.js';
import {
  CALLBACKS,
  COMMENTS,
  GUARDS,
  KIND_NAMES,
  KINDS,
  type Commented,
  type MistreevousKind,
} from './kinds.js';
import { Tokens, type Token } from './mdsl-tokens.js';

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const BRACKETS = [
  ['[', ']'],
  ['(', ')'],
] as const;
const ATTRIBUTES: string[] = [...GUARDS, ...CALLBACKS];
const RANGE_FIELDS = { repeat: 'iterations', retry: 'attempts', wait: 'duration' };

/** Nothing for a bare name. */
function valueOf(text: string): unknown {
  if (text.startsWith('"')) return text.slice(1, -1).replaceAll('\\"', '"').replace(/\r\n?/g, '\n');
  if (Number.isFinite(Number(text))) return Number(text);
  return /^\$./.test(text) ? { $: text.slice(1) } : CONSTANTS.get(text);
}

class MdslParser {
  private readonly tokens: Tokens;
  private count = 0;

  constructor(private readonly document: Document) {
    this.tokens = new Tokens(document.file);
  }

  roots(): JsonObject[] {
    const roots = [this.node(0)];
    while (this.tokens.next.text !== '') roots.push(this.node(0));
    this.keepComments(roots.at(-1)!);
    return roots;
  }

  private refuse({ offset }: Token, message: string): never {
    refuse({ file: this.document.file, offset }, message);
  }

  private keepComments(node: Commented): void {
    for (const comment of this.tokens.takeComments()) (node[COMMENTS] ??= []).push(comment);
  }

  private node(depth: number): JsonObject {
    const { tokens } = this;
    const start = tokens.next;
    const type = KIND_NAMES.find((kind) => kind === start.text.toLowerCase());
    if (!type)
      return tokens.unexpected('a node', didYouMean(start.text, [...KIND_NAMES, ...ATTRIBUTES]));
    if (depth > MAX_DEPTH) this.refuse(start, TOO_DEEP);
    if (depth > 0 && ++this.count > MAX_NODES) this.refuse(start, TOO_MANY_NODES);
    const node: JsonObject = this.document.mark({ type }, start.offset);
    this.keepComments(node);
    tokens.take();
    Object.assign(node, this.ownFields(type, start));
    this.attributes(node);
    const field = KINDS[type];
    if (!field) return node;

    const children: JsonObject[] = [];
    tokens.expect('{');
    while (tokens.next.text !== '}') {
      if (field === 'child' && children.length > 0 && tokens.next.text !== '')
        this.refuse(tokens.next, `A ${type} node holds only one child. Is a } missing?`);
      children.push(this.node(depth + 1));
    }
    this.keepComments(node);
    tokens.take();
    node[field] = field === 'child' ? children[0] : children;
    return node;
  }

  private argumentList(): Token[] {
    const { tokens } = this;
    const [, close] = BRACKETS.find(([open]) => tokens.takeIf(open)) ?? [];
    const list: Token[] = [];
    while (close && !tokens.takeIf(close)) {
      if (/^[()[\]{},]$/.test(tokens.next.text)) tokens.unexpected('a value');
      list.push(tokens.take());
      if (!tokens.takeIf(',') && tokens.next.text !== close) tokens.unexpected(`"," or "${close}"`);
    }
    return list;
  }

  private name(token: Token | undefined, owner: Token): string {
    if (token && valueOf(token.text) === undefined) return token.text;
    this.refuse(token ?? owner, `"${owner.text}" needs a name in brackets, without quotes.`);
  }

  private values(list: Token[]): unknown[] {
    return list.map((token) => {
      const value = valueOf(token.text);
      if (value === undefined)
        this.refuse(
          token,
          `"${token.text}" is no value. Text needs double quotes, and a property a $.`,
        );
      return value;
    });
  }

  private call([name, ...args]: Token[], owner: Token): JsonObject {
    return { call: this.name(name, owner), args: this.values(args) };
  }

  private ownFields(type: MistreevousKind, start: Token): JsonObject {
    const list = this.argumentList();
    if (type === 'action' || type === 'condition') return this.call(list, start);
    if (list.length === 0 && type !== 'branch') return {};
    switch (type) {
      case 'root':
      case 'branch':
        if (list[1]) this.refuse(list[1], `A ${type} node takes only a name.`);
        return { [type === 'root' ? 'id' : 'ref']: this.name(list[0], start) };
      case 'lotto':
        return { weights: this.values(list) };
      case 'repeat':
      case 'retry':
      case 'wait':
        return {
          [RANGE_FIELDS[type]]: list.length === 1 ? this.values(list)[0] : this.values(list),
        };
      default:
        return this.refuse(list[0]!, `A ${type} node takes no arguments.`);
    }
  }

  private attributes(node: JsonObject): void {
    const { tokens } = this;
    while (ATTRIBUTES.includes(tokens.next.text.toLowerCase())) {
      const start = tokens.take();
      const name = start.text.toLowerCase();
      if (node[name]) this.refuse(start, `"${name}" appears twice here, and one would be lost.`);
      const call = this.document.mark(this.call(this.argumentList(), start), start.offset);
      if (GUARDS.some((guard) => guard === name) && tokens.takeIf('then')) {
        call.succeedOnAbort = tokens.takeIf('succeed');
        if (!call.succeedOnAbort && !tokens.takeIf('fail'))
          tokens.unexpected('"succeed" or "fail"');
      }
      node[name] = call;
    }
  }
}

export function readMdsl(file: SourceFile): Document {
  const document = new Document(file);
  document.value = new MdslParser(document).roots();
  return document;
}
