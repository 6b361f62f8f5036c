import { parse, printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { MAX_NESTING, TOO_DEEP } from '../../runtime/brain/compile/tree-compiler.js';
import { MAX_FILE_BYTES, TOO_LARGE } from './decode.js';
import { placesIn, type LocatedProblem } from './locate.js';
import { renameProto } from './proto-name.js';

export const CUT_OFF = 'The file ends too soon. Was it cut off?';
export const EMPTY_FILE = 'The file is empty.';
export const CONFLICT_MARKER = 'This is a merge conflict marker. Resolve the conflict first.';

const SYNTAX_MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'This is not JSON. Names and text need double quotes.',
  InvalidNumberFormat: 'This is not a valid number.',
  UnexpectedEndOfNumber: 'This number is not complete.',
  PropertyNameExpected: 'Expected a name in double quotes.',
  ValueExpected: 'Expected a value. Is there a comma too many?',
  ColonExpected: 'Expected a colon after the name.',
  CommaExpected: 'Expected a comma before this.',
  CloseBraceExpected: 'Expected a closing }.',
  CloseBracketExpected: 'Expected a closing ].',
  EndOfFileExpected: 'The file should end before this.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidCharacter: 'This text holds a tab or another control character.',
};

/** At the very end of a file, these mean that the rest is missing. */
const ENDS_EARLY = ['UnexpectedEndOfString', 'UnexpectedEndOfNumber', 'InvalidSymbol'];

function isConflictMarker(text: string, offset: number): boolean {
  return /^(<{7}|={7}|>{7})/.test(text.slice(offset, offset + 7));
}

function syntaxMessage(text: string, code: number, offset: number, length: number): string {
  if (text.trim() === '') return EMPTY_FILE;
  if (text.slice(0, 4).includes('\0'))
    return 'This looks like UTF-16 without a byte-order mark. Save it as UTF-8.';
  if (
    (offset + length >= text.trimEnd().length && ENDS_EARLY.includes(printParseErrorCode(code))) ||
    offset >= text.length
  )
    return CUT_OFF;
  if (isConflictMarker(text, offset)) {
    return CONFLICT_MARKER;
  }
  if (/^-?(NaN|Infinity)\b/.test(text.slice(offset, offset + 10)))
    return 'JSON cannot hold NaN or Infinity. Write an ordinary number.';
  if (text.startsWith('```', offset)) return 'This is a Markdown fence. Remove the lines with ```.';
  return SYNTAX_MESSAGES[printParseErrorCode(code)] ?? 'This text holds an invalid escape.';
}

const LENIENT = { allowTrailingComma: true };

class Stop extends Error {}

/**
 * The first thing that keeps a text from being read as JSON without loss. Later ones are mostly
 * its echoes.
 */
export function findSyntaxProblem(text: string): LocatedProblem | undefined {
  if (text.length > MAX_FILE_BYTES)
    return { severity: 'error', message: TOO_LARGE, path: [], line: 1, column: 1, length: 1 };
  let problem: LocatedProblem | undefined;
  let hasEnded = false;
  const namesByLevel: Set<string>[] = [];

  function stop(message: string, offset: number, length: number, path: JSONPath = []): never {
    problem = {
      severity: 'error',
      message,
      path,
      ...placesIn(text)(offset),
      length: Math.max(length, 1),
    };
    throw new Stop();
  }

  function open(offset: number): void {
    if (namesByLevel.push(new Set()) <= MAX_NESTING) return;
    stop(TOO_DEEP, offset, 1);
  }

  function close(): void {
    namesByLevel.pop();
    hasEnded = namesByLevel.length === 0;
  }

  function checkName(name: string, offset: number, length: number, path: () => JSONPath): void {
    const names = namesByLevel.at(-1)!;
    if (names.has(name))
      stop(`"${name}" appears twice here, and one would be lost.`, offset, length, [
        ...path(),
        name,
      ]);
    names.add(name);
  }

  try {
    visit(
      text,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty: (name, offset, length, _line, _column, path) =>
          checkName(name, offset, length, path),
        onLiteralValue(value, offset, length, _line, _column, path) {
          if (Math.abs(Number(value)) === Infinity && typeof value === 'number') {
            stop('This number is too large.', offset, length, path());
          }
        },
        onError: (code, offset, length) =>
          stop(
            hasEnded && offset < text.length && !isConflictMarker(text, offset)
              ? SYNTAX_MESSAGES.EndOfFileExpected!
              : syntaxMessage(text, code, offset, length),
            offset,
            length,
          ),
      },
      LENIENT,
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return problem;
}

export interface ParsedJson {
  json: unknown;
  /** The text in which the paths of `json` are found. */
  text: string;
  hasComments: boolean;
  /** What stands for the name `__proto__`, if the text used it. */
  protoName?: string;
  problem?: never;
}

/** Comments and trailing commas are allowed. */
export function parseJson(written: string): ParsedJson | { problem: LocatedProblem } {
  const problem = findSyntaxProblem(written);
  if (problem) return { problem };
  const { text = written, name: protoName } = renameProto(written) ?? {};
  try {
    return { json: JSON.parse(text), text, hasComments: false, protoName };
  } catch {
    let hasComments = false;
    visit(text, { onComment: () => (hasComments = true) }, LENIENT);
    return { json: parse(text, [], LENIENT), text, hasComments, protoName };
  }
}
