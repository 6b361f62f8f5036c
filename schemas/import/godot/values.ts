/** The values in Godot's text files, as its VariantParser reads them. */
import { refuse, refuseCutOff, type SourceFile, type SourcePosition } from '../common/source.js';

/** Godot itself writes no deeper. */
const MAX_NESTING = 100;

type Content =
  | { kind: 'null' }
  | { kind: 'boolean'; value: boolean }
  | { kind: 'number'; value: number; isWhole: boolean }
  | { kind: 'text'; value: string; type: 'String' | 'StringName' | 'NodePath' }
  /** Typed or not, and PackedStringArray. */
  | { kind: 'array'; items: GodotValue[] }
  | { kind: 'dictionary'; entries: [GodotValue, GodotValue][] }
  /** Vector2, Color, PackedInt32Array and all else that is made of numbers alone. */
  | { kind: 'numbers'; type: string; numbers: number[] }
  | { kind: 'reference'; type: 'ExtResource' | 'SubResource'; id: string }
  | { kind: 'object'; type: string; properties: Map<string, GodotValue> }
  /** Any other constructor, such as Resource("res://…"), Callable() or packed bytes in base 64. */
  | { kind: 'call'; type: string; args: GodotValue[] };

export type GodotValue = Content & SourcePosition & { end: number };

const SPACE = /[^!-\uffff]*/y;
const WORD = /-?[A-Za-z_]\w*/y;
const NUMBER = /-?\d+(?:\.\d*)?(?:e[-+]?\d+)?|(?:-?inf|inf_neg|nan)\b/iy;
const COLOR = /#[\da-f]*/iy;
const PLAIN_TEXT = /[^"\\]*/y;
const HEX = { u: /[\da-f]{4}/iy, U: /(?:0[\da-f]|10)[\da-f]{4}/iy };
const ESCAPES: Record<string, string> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };
const NOT_DIGITS: Record<string, number> = { inf: Infinity, '-inf': -Infinity, inf_neg: -Infinity };

const numberOf = (written: string): number => NOT_DIGITS[written] ?? Number(written);

/** Moves through a file once. */
export class ValueReader {
  constructor(
    readonly file: SourceFile,
    private offset = 0,
  ) {}

  /** The next character that is no space or comment. It is empty at the end. */
  peek(): string {
    const { text } = this.file;
    for (;;) {
      this.match(SPACE);
      if (text[this.offset] !== ';') return text.charAt(this.offset);
      this.offset = text.indexOf('\n', this.offset) + 1 || text.length;
    }
  }

  place(): SourcePosition {
    this.peek();
    return { file: this.file, offset: this.offset };
  }

  /** Takes what a sticky pattern matches next. */
  take(pattern: RegExp): string | undefined {
    this.peek();
    return this.match(pattern);
  }

  skip(sign: string): boolean {
    if (this.peek() !== sign) return false;
    this.offset++;
    return true;
  }

  expect(sign: string): void {
    if (!this.skip(sign)) this.missing(`"${sign}"`);
  }

  missing(what: string): never {
    if (this.peek() === '') refuseCutOff(this.file);
    refuse(this.place(), `Expected ${what} here.`);
  }

  word(what: string): string {
    return this.take(WORD) ?? this.missing(what);
  }

  text(): string {
    const start = this.place();
    this.expect('"');
    let value = '';
    for (;;) {
      // Git may have changed the line ends.
      value += this.match(PLAIN_TEXT)!.replaceAll('\r\n', '\n');
      const sign = this.file.text[this.offset++];
      if (sign === '"') return value;
      if (sign === undefined || this.offset === this.file.text.length)
        refuse(start, 'This text has no closing quote. Was the file cut off?');
      value += this.escape();
    }
  }

  value(depth = 0): GodotValue {
    const place = this.place();
    if (depth > MAX_NESTING) refuse(place, `Values may be nested ${MAX_NESTING} deep.`);
    return Object.assign(this.content(depth + 1), place, { end: this.offset });
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.file.text)?.[0];
    this.offset += found?.length ?? 0;
    return found;
  }

  private escape(): string {
    const place = { file: this.file, offset: this.offset - 1 };
    const letter = this.file.text[this.offset++]!;
    if (letter !== 'u' && letter !== 'U') return ESCAPES[letter] ?? letter;
    const digits = this.match(HEX[letter]) ?? refuse(place, 'This is no code of a character.');
    return String.fromCodePoint(parseInt(digits, 16));
  }

  /** Up to the closing sign. A comma may follow the last. */
  private list<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.skip(close)) {
      items.push(item());
      if (this.peek() !== close && !this.skip(',')) this.missing(`"," or "${close}"`);
    }
    return items;
  }

  private pair<T>(key: T, depth: number): [T, GodotValue] {
    this.expect(':');
    return [key, this.value(depth)];
  }

  private content(depth: number): Content {
    if (this.peek() === '"') return { kind: 'text', value: this.text(), type: 'String' };
    if (this.skip('&') || this.skip('@'))
      return { kind: 'text', value: this.text(), type: 'StringName' };
    if (this.skip('[')) return { kind: 'array', items: this.list(']', () => this.value(depth)) };
    if (this.skip('{')) {
      const entries = this.list('}', () => this.pair(this.value(depth), depth));
      return { kind: 'dictionary', entries };
    }
    const number = this.take(NUMBER);
    if (number) return { kind: 'number', value: numberOf(number), isWhole: /^-?\d+$/.test(number) };
    if (this.take(COLOR)) return { kind: 'call', type: 'Color', args: [] };
    const place = this.place();
    const word = this.word('a value');
    if (word === 'true' || word === 'false') return { kind: 'boolean', value: word === 'true' };
    if (word === 'null' || word === 'nil') return { kind: 'null' };
    if ((word === 'Array' || word === 'Dictionary') && this.skip('[')) return this.typed(depth);
    if (this.peek() === '') refuseCutOff(this.file);
    if (!this.skip('(')) refuse(place, 'Expected a value here. Text needs quotes.');
    return word === 'Object' ? this.object(depth) : this.constructed(word, place, depth);
  }

  /** As in `Array[int]([1])`. A type may be a script's resource. */
  private typed(depth: number): Content {
    this.list(']', () => {
      this.word('a type');
      if (this.skip('(')) this.list(')', () => this.value(depth));
    });
    this.expect('(');
    const content = this.value(depth);
    this.expect(')');
    return content;
  }

  private object(depth: number): Content {
    const type = this.word('a class');
    this.skip(',');
    const properties = new Map(this.list(')', () => this.pair(this.text(), depth)));
    return { kind: 'object', type, properties };
  }

  private constructed(type: string, place: SourcePosition, depth: number): Content {
    if (type === 'ExtResource' || type === 'SubResource') {
      const id = this.peek() === '"' ? this.text() : (this.take(NUMBER) ?? this.missing('an id'));
      this.expect(')');
      return { kind: 'reference', type, id };
    }
    // A mesh or a tile map has millions of numbers, so they get no places of their own.
    if (/[-\din]/.test(this.peek())) {
      const next = (): number => numberOf(this.take(NUMBER) ?? this.missing('a number'));
      return { kind: 'numbers', type, numbers: this.list(')', next) };
    }
    const args = this.list(')', () => this.value(depth));
    if (type.endsWith('StringArray')) return { kind: 'array', items: args };
    if (type.endsWith('Array') && args.length === 0) return { kind: 'numbers', type, numbers: [] };
    if (type !== 'NodePath') return { kind: 'call', type, args };
    const [path] = args;
    if (path?.kind !== 'text') refuse(place, 'A NodePath holds one text.');
    return { kind: 'text', value: path.value, type };
  }
}

/** As the file has it. */
export function writtenAs({ file, offset, end }: GodotValue): string {
  return file.text.slice(offset, end).replaceAll('\r\n', '\n');
}

export function textOf(value: GodotValue | undefined): string | undefined {
  return value?.kind === 'text' ? value.value : undefined;
}

export function numberIn(value: GodotValue | undefined): number | undefined {
  return value?.kind === 'number' ? value.value : undefined;
}

export function flagOf(value: GodotValue | undefined): boolean | undefined {
  return value?.kind === 'boolean' ? value.value : undefined;
}
