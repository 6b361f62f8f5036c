/** Reads MDSL into mistreevous's JSON form. */
import { MAX_DEPTH, MAX_NODES, TOO_DEEP } from '../../../runtime/brain/compile/tree-compiler.js';
import { didYouMean, nearestName } from '../../../runtime/brain/format/suggest.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import { Document } from '../common/document.js';
import { TOO_MANY_NODES } from '../common/limits.js';
import { refuse, type SourceFile } from '../common/source.js';
import {
  ATTRIBUTES,
  COMMENTS,
  KIND_NAMES,
  kindOf,
  KINDS,
  MORE_ATTRIBUTES,
  SLIPS,
  type MistreevousKind,
  type Written,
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
const WORD = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const RANGE_FIELDS = { repeat: 'iterations', retry: 'attempts', wait: 'duration' };

/** Nothing for a bare name. */
function valueOf(text: string): unknown {
  if (text.startsWith('"')) return text.slice(1, -1).replaceAll('\\"', '"').replace(/\r\n?/g, '\n');
  if (Number.isFinite(Number(text))) return Number(text);
  return /^\$./.test(text) ? { $: text.slice(1) } : CONSTANTS.get(text);
}

const isAttribute = (word: string): boolean => ATTRIBUTES.some((each) => each === word);

function slip(node: Written, message: string): void {
  (node[SLIPS] ??= []).push(message);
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

  private keepComments(node: Written): void {
    for (const comment of this.tokens.takeComments()) (node[COMMENTS] ??= []).push(comment);
  }

  private node(depth: number): JsonObject {
    const { tokens } = this;
    const start = tokens.next;
    const lowered = start.text.toLowerCase();
    const type = KIND_NAMES.find((kind) => kind === lowered);
    if (depth === 0 ? type !== 'root' : !WORD.test(lowered) || isAttribute(lowered))
      tokens.unexpected(
        depth === 0 ? '"root"' : 'a node',
        depth === 0 ? didYouMean(start.text, ['root']) : '',
      );
    if (depth > MAX_DEPTH) this.refuse(start, TOO_DEEP);
    if (depth > 0 && ++this.count > MAX_NODES) this.refuse(start, TOO_MANY_NODES);
    const node: Written = this.document.mark({ type: type ?? start.text }, start.offset);
    this.keepComments(node);
    tokens.take();
    Object.assign(node, this.ownFields(node, kindOf(node.type)));
    this.attributes(node);
    if (type && KINDS[type]) tokens.expect('{');
    else if (!tokens.takeIf('{')) return node;

    const children: JsonObject[] = [];
    while (tokens.next.text !== '}') children.push(this.node(depth + 1));
    this.keepComments(node);
    tokens.take();
    return Object.assign(node, { children });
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

  private name(token: Token | undefined, node: Written): string | undefined {
    if (!token || valueOf(token.text) === undefined) return token?.text;
    const name = token.text.replace(/^"|"$/g, '');
    slip(
      node,
      `${token.text} was no name to mistreevous. It is taken for the name ${name}: check that.`,
    );
    return name;
  }

  private values(list: Token[], node: Written): unknown[] {
    return list.map(({ text }) => {
      const value = valueOf(text);
      if (value !== undefined) return value;
      slip(
        node,
        `${text} had neither quotes nor a $, and is taken for text. Make it a key if one was meant.`,
      );
      return text;
    });
  }

  private call([name, ...args]: Token[], node: Written): JsonObject {
    return { call: this.name(name, node), args: this.values(args, node) };
  }

  private ownFields(node: Written, kind: MistreevousKind | undefined): JsonObject {
    const list = this.argumentList();
    if (kind === 'action' || kind === 'condition') return this.call(list, node);
    if (list.length === 0) return {};
    switch (kind) {
      case 'root':
      case 'branch':
        return {
          [kind === 'root' ? 'id' : 'ref']: this.name(list[0], node),
          ...(list[1] && { args: this.values(list.slice(1), node) }),
        };
      case 'lotto':
        return { weights: this.values(list, node) };
      case 'repeat':
      case 'retry':
      case 'wait': {
        const values = this.values(list, node);
        return { [RANGE_FIELDS[kind]]: list.length === 1 ? values[0] : values };
      }
      default:
        return { args: this.values(list, node) };
    }
  }

  /** A misspelt one is told from a node by its round brackets, or by what it is nearest to. */
  private isAtAttribute(): boolean {
    const word = this.tokens.next.text.toLowerCase();
    if (isAttribute(word)) return true;
    if (!WORD.test(word) || KIND_NAMES.some((kind) => kind === word)) return false;
    const nearest = nearestName(word, [...KIND_NAMES, ...ATTRIBUTES]);
    return nearest === undefined ? this.tokens.isFollowedBy('(') : isAttribute(nearest);
  }

  private attributes(node: Written): void {
    const { tokens } = this;
    while (this.isAtAttribute()) {
      const start = tokens.take();
      const name = start.text.toLowerCase();
      const call = this.document.mark(this.call(this.argumentList(), node), start.offset);
      if (tokens.takeIf('then')) {
        call.succeedOnAbort = tokens.takeIf('succeed');
        if (!call.succeedOnAbort && !tokens.takeIf('fail'))
          tokens.unexpected('"succeed" or "fail"');
      }
      if (isAttribute(name) && !node[name]) node[name] = call;
      else (node[MORE_ATTRIBUTES] ??= []).push([name, call]);
    }
  }
}

export function readMdsl(file: SourceFile): Document {
  const document = new Document(file);
  document.value = new MdslParser(document).roots();
  return document;
}
