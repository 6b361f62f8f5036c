import { MAX_PARTS, tokenize, type Token } from '../../runtime/brain/expressions/tokens.js';

/** A name or a quoted text, where a formula has it. */
export interface Operand {
  kind: 'key' | 'it' | 'field' | 'action' | 'claim' | 'text';
  name: string;
  start: number;
  /** What stands before a field's dot. For `it` in the test of a `count`, the list. */
  of?: Operand;
}

export interface FormulaNames {
  operands: Operand[];
  /** The two sides of each `==` and `!=`, where both are operands. */
  comparisons: [Operand, Operand][];
  /** What the formula may give as it is: all of it, or a choice of its `if`. */
  results: Operand[];
}

/** By function, what a text in its brackets names. */
const QUOTED_IN = new Map<string, Operand['kind']>([
  ['sinceAction', 'action'],
  ['claims', 'claim'],
]);

/** Far past what compiles, so that a rename still reaches a formula that is too long. */
const MOST_SEARCHED = 100 * MAX_PARTS;

/** Skips the characters that make no token, so that a formula with a slip still shows its names. */
export function tokenizeLoosely(source: string): Token[] {
  return tokenize(source, MOST_SEARCHED, () => undefined);
}

/** A pair of brackets, or the whole formula. */
interface Bracket {
  call: string;
  /** For each of its operands, the parts in a row. A part is a symbol, or the values that it may be. */
  rows: (string | Operand[])[][];
  /** The list whose record is `it`. */
  list: Operand | undefined;
}

function valuesOf(row: Bracket['rows'][number] = []): Operand[] {
  return row.length === 1 && typeof row[0] === 'object' ? row[0] : [];
}

function resultsOf({ call, rows }: Bracket): Operand[] {
  return call === 'if' ? rows.slice(1).flatMap(valuesOf) : call ? [] : valuesOf(rows[0]);
}

function comparisonsIn(row: Bracket['rows'][number]): [Operand, Operand][] {
  return row.flatMap((part, index) => {
    const [left, right] = [row[index - 1], row[index + 1]];
    if ((part !== '==' && part !== '!=') || !Array.isArray(left) || !Array.isArray(right))
      return [];
    // Pairing each with one of the other side keeps the work in step with the formula's length.
    return [
      ...left.flatMap((each) =>
        right.slice(0, 1).map((other): [Operand, Operand] => [each, other]),
      ),
      ...right
        .slice(1)
        .flatMap((each) => left.slice(0, 1).map((other): [Operand, Operand] => [other, each])),
    ];
  });
}

export function namesInFormula(source: string): FormulaNames {
  const tokens = tokenizeLoosely(source);
  const operands: Operand[] = [];
  const brackets: Bracket[] = [{ call: '', rows: [[]], list: undefined }];
  const open = [...brackets];
  for (const [index, { kind, text, start }] of tokens.entries()) {
    const bracket = open.at(-1)!;
    const row = bracket.rows.at(-1)!;
    const before = tokens[index - 1];
    const add = (operand: Operand): void => void (operands.push(operand), row.push([operand]));
    if (kind === 'string') {
      add({
        kind: QUOTED_IN.get(bracket.call) ?? 'text',
        name: text.slice(1, -1),
        start: start + 1,
      });
    } else if (kind === 'name' && before?.text === '.') {
      add({ kind: 'field', name: text, start, of: valuesOf(row.splice(-1))[0] });
    } else if (kind === 'name') {
      if (tokens[index + 1]!.text === '(') continue;
      add({ kind: text === 'it' ? 'it' : 'key', name: text, start, of: bracket.list });
    } else if (text === '(') {
      const call = before?.kind === 'name' ? before.text : '';
      brackets.push({ call, rows: [[]], list: bracket.list });
      open.push(brackets.at(-1)!);
    } else if (text === ')' && open.length > 1) {
      open.pop();
      open.at(-1)!.rows.at(-1)!.push(resultsOf(bracket));
    } else if (text === ',') {
      if (bracket.call === 'count') bracket.list = valuesOf(bracket.rows[0])[0];
      bracket.rows.push([]);
    } else if (text !== '.' && kind !== 'end') row.push(text);
  }
  const comparisons = brackets.flatMap(({ rows }) => rows.flatMap(comparisonsIn));
  return { operands, comparisons, results: resultsOf(brackets[0]!) };
}
