/** What a GDScript or C# file declares, told from its text. Nothing is run. */
import type { Scalar } from '../common/keys.js';

export interface ExportedProperty {
  /** As the script spells it, such as `float` or `StringName`. */
  type?: string;
  /** Missing if it is no plain value, such as a vector or a call. */
  default?: Scalar;
  /** The default as the script spells it, if it gives one. */
  source?: string;
}

export interface Declarations {
  className?: string;
  /** A class's name, or a script's path. */
  extends?: string;
  properties: Map<string, ExportedProperty>;
  methods: Set<string>;
  /** Whether its code has the word RUNNING. */
  mentionsRunning: boolean;
}

type Constants = Map<string, Scalar>;

const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const pattern = (source: string, flags = ''): RegExp =>
  new RegExp(source.replaceAll('WORD', WORD), `su${flags}`);

const NUMBER = /^(0x[\da-f_]+|0b[01_]+)$|^((?:\d[\d_]*(?:\.[\d_]*)?|\.\d+)(?:e[+-]?\d+)?)[fdm]?$/i;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };
const WORDS = new Map<string, Scalar>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['PI', Math.PI],
  ['TAU', 2 * Math.PI],
]);
const EMPTY_VALUES = new Map<string, Scalar>([
  ...['int', 'float', 'long', 'double'].map((type): [string, Scalar] => [type, 0]),
  ...['String', 'StringName', 'NodePath', 'string'].map((type): [string, Scalar] => [type, '']),
  ['bool', false],
]);

/** Where the string that opens at `start` ends. */
function stringEnd(text: string, start: number): number {
  const triple = text[start]!.repeat(3);
  const quote = text.startsWith(triple, start) ? triple : text[start]!;
  let at = start + quote.length;
  while (at < text.length && !text.startsWith(quote, at)) at += text[at] === '\\' ? 2 : 1;
  return at + quote.length;
}

function stringOf(source: string): string | undefined {
  const [opening, prefix, quote] = /^([&^r]?)("""|'''|"|')/.exec(source) ?? [];
  if (!opening || stringEnd(source, prefix!.length) !== source.length) return undefined;
  const body = source.slice(opening.length, -quote!.length);
  if (prefix === 'r') return body;
  return body.replace(/\\(?:u([\da-fA-F]{4})|(.))/gs, (_all, code?: string, letter?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter!] ?? letter!),
  );
}

/** The value of a number, a string, or a constant that holds one. */
export function literalOf(source: string, constants: Constants = WORDS): Scalar | undefined {
  const text = source.trim();
  if (constants.has(text)) return constants.get(text);
  const unsigned = text.replace(/^[+-]\s*/, '');
  const [, whole, decimal] = NUMBER.exec(unsigned) ?? [];
  const digits = (whole ?? decimal)?.replaceAll('_', '');
  const size = digits ? Number(digits) : constants.get(unsigned);
  if (typeof size === 'number' && Number.isFinite(size)) return text[0] === '-' ? 0 - size : size;
  return stringOf(/^(?:StringName|NodePath|String)\((.*)\)$/s.exec(text)?.[1] ?? text);
}

/** The statements that are not indented, without comments. A block's header ends at its colon. */
function statementsOf(text: string): string[] {
  const statements: string[] = [];
  let [statement, depth] = ['', 0];
  const pieces = /#.*|\\\n|[^#\\"'()[\]{};\n]+|[^]/y;
  for (let match = pieces.exec(text); match; match = pieces.exec(text)) {
    const [piece] = match;
    if (piece === '"' || piece === "'") {
      pieces.lastIndex = stringEnd(text, match.index);
      statement += text.slice(match.index, pieces.lastIndex);
    } else if (depth === 0 && (piece === '\n' || piece === ';')) {
      statements.push(statement);
      const isInner = piece === ';' && /^(\s|func\b|static\b|class\b)/.test(statement);
      statement = isInner ? ' ' : '';
      if (piece === ';') while (text[pieces.lastIndex] === ' ') pieces.lastIndex++;
    } else if (piece[0] !== '#') {
      if ('([{'.includes(piece)) depth++;
      else if (')]}'.includes(piece)) depth = Math.max(0, depth - 1);
      statement += piece.endsWith('\n') ? ' ' : piece;
    }
  }
  return [...statements, statement].filter((each) => /^\S/.test(each));
}

/** The index of the first of `marks` that is outside strings and brackets, or the length. */
function indexOutside(text: string, marks: string, from = 0): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const letter = text[at]!;
    if (depth === 0 && marks.includes(letter)) return at;
    if (letter === '"' || letter === "'") at = stringEnd(text, at) - 1;
    else if ('([{'.includes(letter)) depth++;
    else if (')]}'.includes(letter)) depth--;
  }
  return text.length;
}

function addEnum(name: string | undefined, body: string, constants: Constants): void {
  let next: Scalar | undefined = 0;
  for (const entry of body.split(',')) {
    const [member, given] = entry.split('=') as [string, string?];
    const value: Scalar | undefined = given === undefined ? next : literalOf(given, constants);
    next = typeof value === 'number' ? value + 1 : undefined;
    if (value !== undefined && member.trim())
      constants.set(`${name ? `${name}.` : ''}${member.trim()}`, value);
  }
  // What a property of this type holds if it gives no default.
  if (name) constants.set(`${name}()`, 0);
}

function propertyOf(type: string, source: string, constants: Constants): ExportedProperty {
  const value = source
    ? literalOf(source, constants)
    : type
      ? (EMPTY_VALUES.get(type) ?? constants.get(`${type}()`))
      : null;
  return {
    ...(type && { type }),
    ...(value !== undefined && { default: value }),
    ...(source && { source }),
  };
}

/** Splits `: type = value: setter`, of which each part may be missing. */
function typeAndValue(rest: string): [type: string, source: string] {
  const head = rest.replace(/\bsetget\b.*/s, '').trim();
  const typeEnd = indexOutside(head, ':=', head[0] === ':' ? 1 : 0);
  const type = head.slice(1, typeEnd).trim();
  if (head[typeEnd] !== '=' || /^[gs]et$/.test(type)) return [type.replace(/^[gs]et$/, ''), ''];
  return [type, head.slice(typeEnd + 1, indexOutside(head, ':', typeEnd)).trim()];
}

const ANNOTATION = pattern(String.raw`\s*(@WORD|export\b|onready\b)\s*`, 'y');
const CLASS_NAME = pattern(String.raw`^(?:extends\s+\S+\s+)?class_name\s+(WORD)`);
const EXTENDS = pattern(String.raw`^(?:class_name\s+WORD\s+)?extends\s*("[^"]*"|'[^']*'|WORD)`);
const MEMBER = pattern(String.raw`^(var|const|func)\s+(WORD)(.*)`);
const ENUM = pattern(String.raw`^enum\s*(?:(WORD)\s*)?\{([^}]*)`);

/** Reads Godot 3's scripts too. */
export function readGdScript(text: string): Declarations {
  const mentionsRunning = /^[^#\n]*\bRUNNING\b/m.test(text);
  const found: Declarations = { properties: new Map(), methods: new Set(), mentionsRunning };
  const constants = new Map(WORDS);
  const exported = new Map<string, [type: string, source: string]>();
  let [isExported, hint] = [false, ''];
  for (const line of statementsOf(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'))) {
    let start = (ANNOTATION.lastIndex = 0);
    for (let match = ANNOTATION.exec(line); match; match = ANNOTATION.exec(line)) {
      start = ANNOTATION.lastIndex;
      const end = line[start] === '(' ? indexOutside(line, ')', start + 1) + 1 : start;
      if (/^@?export(?!_(group|subgroup|category|tool_button)$)/.test(match[1]!)) isExported = true;
      if (match[1] === 'export') hint = /^\((\w+)/.exec(line.slice(start, end))?.[1] ?? '';
      ANNOTATION.lastIndex = start = end;
    }
    const statement = line.slice(start).trim();
    if (!statement) continue;
    found.className ??= CLASS_NAME.exec(statement)?.[1];
    found.extends ??= EXTENDS.exec(statement)?.[1]!.replace(/["']/g, '');
    const [, enumName, members] = ENUM.exec(statement) ?? [];
    if (members !== undefined) addEnum(enumName, members, constants);
    const [, kind, name = '', rest = ''] = MEMBER.exec(statement) ?? [];
    const [type, source] = typeAndValue(rest);
    if (kind === 'func') found.methods.add(name);
    if (kind === 'var' && isExported) exported.set(name, [type || hint, source]);
    const value = kind === 'const' ? literalOf(source, constants) : undefined;
    if (value !== undefined) constants.set(name, value);
    [isExported, hint] = [false, ''];
  }
  // A constant may be declared below its use.
  for (const [name, [type, source]] of exported)
    found.properties.set(name, propertyOf(type, source, constants));
  return found;
}

const CS_CLASS = pattern(String.raw`\bpartial\s+class\s+(WORD)(?:\s*:\s*(?:WORD\.)*(WORD))?`);
const CS_ENUM = pattern(String.raw`\benum\s+(WORD)\s*\{([^{}]*)\}`, 'g');
const CS_MEMBER = pattern(String.raw`(\S+)\s+(WORD)$`);

export function readCSharp(text: string): Declarations {
  const code = text.replace(/("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '$1');
  const [, className, base] = CS_CLASS.exec(code) ?? [];
  const constants = new Map(WORDS);
  for (const [, name, members] of code.matchAll(CS_ENUM)) addEnum(name, members!, constants);
  const properties = new Map<string, ExportedProperty>();
  for (const after of code.split(/\[Export\b/).slice(1)) {
    const member = after.slice(indexOutside(after, ']') + 1);
    let end = indexOutside(member, '=;{');
    const head = member.slice(0, end).trim().split(/\s+/).slice(-2).join(' ');
    const [, type, name] = (head.length < 200 && CS_MEMBER.exec(head)) || [];
    if (!name) continue;
    const accessorsEnd = member[end] === '{' ? indexOutside(member, '}', end + 1) + 1 : end;
    const hasBody = /[=({]/.test(member.slice(end + 1, accessorsEnd));
    end = accessorsEnd;
    const source = /^\s*=(?!>)/.test(member.slice(end))
      ? member.slice(member.indexOf('=', end) + 1, indexOutside(member, ';', end)).trim()
      : '';
    // A getter with a body answers from a field that is not followed here.
    properties.set(name, hasBody && !source ? { type } : propertyOf(type!, source, constants));
  }
  const mentionsRunning = /\bRUNNING\b/i.test(code);
  return { className, extends: base, properties, methods: new Set(), mentionsRunning };
}
