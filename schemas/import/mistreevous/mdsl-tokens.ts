import { refuse, refuseCutOff, type SourceFile } from '../common/source.js';

export interface Token {
  /** A quoted text keeps its quotes. Empty at the end of the file. */
  text: string;
  offset: number;
}

const WORD_END = /[\s()[\]{},"]|\/\*/g;
const NOT_SPACE = /\S/g;
const QUOTE_OR_ESCAPE = /"|\\./gs;

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** Reads one token ahead, so that a file past the limits is refused without reading the rest. */
export class Tokens {
  next: Token;
  private comments: string[] = [];

  constructor(private readonly file: SourceFile) {
    this.next = this.scan(0);
  }

  take(): Token {
    const token = this.next;
    if (token.text === '') refuseCutOff(this.file);
    this.next = this.scan(token.offset + token.text.length);
    return token;
  }

  /** Words are the same in any case. */
  takeIf(text: string): boolean {
    return this.next.text.toLowerCase() === text && Boolean(this.take());
  }

  /** Whether this comes after the next token. */
  isFollowedBy(symbol: string): boolean {
    const { text } = this.file;
    return text[search(NOT_SPACE, text, this.next.offset + this.next.text.length)] === symbol;
  }

  expect(text: string): void {
    if (!this.takeIf(text)) this.unexpected(`"${text}"`);
  }

  unexpected(expected: string, hint = ''): never {
    const { text, offset } = this.next;
    if (text === '') refuseCutOff(this.file);
    refuse(
      { file: this.file, offset },
      `Expected ${expected}, but found "${text.slice(0, 40)}".${hint}`,
    );
  }

  /** Those passed since the last call. */
  takeComments(): string[] {
    return this.comments.splice(0);
  }

  private scan(from: number): Token {
    const { file } = this;
    const { text } = file;
    let offset = search(NOT_SPACE, text, from);
    while (text.startsWith('/*', offset)) {
      const end = text.indexOf('*/', offset + 2);
      if (end < 0) refuse({ file, offset }, 'This comment is never closed.');
      this.comments.push(
        text
          .slice(offset + 2, end)
          .replace(/\r\n?/g, '\n')
          .trim(),
      );
      offset = search(NOT_SPACE, text, end + 2);
    }
    const end =
      text[offset] === '"'
        ? this.endOfQuote(offset)
        : Math.max(search(WORD_END, text, offset), offset + 1);
    return { text: text.slice(offset, end), offset };
  }

  private endOfQuote(offset: number): number {
    const { file } = this;
    let end = search(QUOTE_OR_ESCAPE, file.text, offset + 1);
    while (file.text[end] === '\\') end = search(QUOTE_OR_ESCAPE, file.text, end + 2);
    if (end === file.text.length) refuse({ file, offset }, 'This text has no closing quote.');
    return end + 1;
  }
}
