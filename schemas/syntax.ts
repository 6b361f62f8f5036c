import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { MAX_NESTING, TOO_DEEP } from '../runtime/brain/tree-compiler.js';
import { lineAndColumn, type LocatedProblem } from './locate.js';

const SYNTAX_MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'This is not JSON. Names and text need double quotes.',
  InvalidNumberFormat: 'This is not a valid number.',
  UnexpectedEndOfNumber: 'This number is not complete.',
  PropertyNameExpected: 'Expected a name in double quotes. Is there a comma too many?',
  ValueExpected: 'Expected a value. Is there a comma too many?',
  ColonExpected: 'Expected a colon after the name.',
  CommaExpected: 'Expected a comma before this.',
  CloseBraceExpected: 'Expected a closing }.',
  CloseBracketExpected: 'Expected a closing ].',
  EndOfFileExpected: 'The file should end before this.',
  InvalidCommentToken: 'JSON has no comments. Use a "note" field.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidCharacter: 'This text holds a tab or another control character.',
};

function syntaxMessage(text: string, code: number, offset: number): string {
  if (text.trim() === '') return 'The file is empty.';
  if (offset >= text.length) return 'The file ends too soon. Was it cut off?';
  if (/^(<{7}|={7}|>{7})/.test(text.slice(offset, offset + 7))) {
    return 'This is a merge conflict marker. Resolve the conflict first.';
  }
  return SYNTAX_MESSAGES[printParseErrorCode(code)] ?? 'This text holds an invalid escape.';
}

class Stop extends Error {}

/**
 * The first thing that keeps a text from being read as JSON without loss. Later ones are mostly
 * its echoes.
 */
export function findSyntaxProblem(text: string): LocatedProblem | undefined {
  let problem: LocatedProblem | undefined;
  const namesByLevel: Set<string>[] = [];

  function stop(message: string, offset: number, length: number, path: JSONPath = []): never {
    problem = {
      severity: 'error',
      message,
      path,
      ...lineAndColumn(text, offset),
      length: Math.max(length, 1),
    };
    throw new Stop();
  }

  function open(offset: number): void {
    if (namesByLevel.push(new Set()) <= MAX_NESTING) return;
    stop(TOO_DEEP, offset, 1);
  }

  function checkName(name: string, offset: number, length: number, path: () => JSONPath): void {
    const names = namesByLevel.at(-1)!;
    if (names.has(name))
      stop(`"${name}" appears twice here, and one would be lost.`, offset, length, [
        ...path(),
        name,
      ]);
    if (name === '__proto__')
      stop('"__proto__" cannot be used as a name.', offset, length, [...path(), name]);
    names.add(name);
  }

  try {
    visit(
      text,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: () => namesByLevel.pop(),
        onArrayEnd: () => namesByLevel.pop(),
        onObjectProperty: (name, offset, length, _line, _column, path) =>
          checkName(name, offset, length, path),
        onLiteralValue(value, offset, length, _line, _column, path) {
          if (Math.abs(Number(value)) === Infinity && typeof value === 'number') {
            stop('This number is too large.', offset, length, path());
          }
        },
        onError: (code, offset, length) => stop(syntaxMessage(text, code, offset), offset, length),
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return problem;
}
