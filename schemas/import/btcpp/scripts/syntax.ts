/** Parses BehaviorTree.CPP's script language. */
import { MAX_PARTS } from '../../../../runtime/brain/expressions/tokens.js';
import { attempt, giveUp } from '../../common/giving-up.js';
import { ImportedKey } from '../../common/keys.js';

export interface Operation {
  /** As the script spells it, but `negate` for a minus sign. */
  operator: string;
  operands: Term[];
  /** How many parts it has in all. */
  size: number;
  /** It is `a || b && c`, which older releases read from left to right. */
  isAmbiguous?: boolean;
}

export type Term = number | boolean | string | ImportedKey | Operation;

export interface Assignment {
  key: ImportedKey;
  value: Term;
}

export type FindKey = (name: string) => ImportedKey;

export const isOperation = (term: Term): term is Operation =>
  typeof term === 'object' && !(term instanceof ImportedKey);

export const sizeOf = (term: Term): number => (isOperation(term) ? term.size : 1);

export function operation(operator: string, ...operands: Term[]): Operation {
  return {
    operator,
    operands,
    size: operands.reduce<number>((sum, each) => sum + sizeOf(each), 1),
  };
}

export const ORDERINGS = ['<', '<=', '>', '>='];
export const COMPARISONS = ['==', '!=', ...ORDERINGS];
const LEVELS = [['||'], ['&&'], COMPARISONS, ['|', '^'], ['&'], ['+', '-', '..'], ['*', '/']];
const ASSIGNERS = [':=', '=', '+=', '-=', '*=', '/='];
const NAME = /^@?[\p{L}_]/u;
const TOKEN =
  /0x[\da-f]+|\d+(?:\.(?!\.)\d*)?(?:e[-+]?\d+)?|"[^"]*"|'[^']*'|@?[\p{L}_][\p{L}\p{N}_]*|[-+*/:<>=!]=|&&|\|\||\.\.|\S/giu;
/** Bounds the parser's recursion. */
const MAX_NESTING = 50;

class Parser {
  private position = 0;
  private nesting = 0;
  private readonly bracketed = new Set<Term>();

  constructor(
    private readonly tokens: string[],
    private readonly findKey: FindKey,
  ) {}

  /** Reads one thing after another, with or without semicolons between them. */
  list<T>(read: () => T): T[] {
    const items: T[] = [];
    while (this.position < this.tokens.length) if (!this.take([';'])) items.push(read());
    return items;
  }

  assignment(): Assignment {
    const key = this.key(this.tokens[this.position++] ?? '');
    const assigner = this.take(ASSIGNERS) ?? giveUp();
    const value = this.term();
    return { key, value: /^[:=]/.test(assigner) ? value : operation(assigner[0]!, key, value) };
  }

  term(): Term {
    const test = this.binary(0);
    const term = this.take(['?'])
      ? this.nested(() => operation('?', test, this.closedBy(':'), this.term()))
      : test;
    return sizeOf(term) > MAX_PARTS ? giveUp() : term;
  }

  private take(symbols: string[]): string | undefined {
    return symbols.includes(this.tokens[this.position]!) ? this.tokens[this.position++] : undefined;
  }

  private nested(read: () => Term): Term {
    if (++this.nesting > MAX_NESTING) giveUp();
    const term = read();
    this.nesting--;
    return term;
  }

  private closedBy(symbol: string): Term {
    const term = this.term();
    return this.take([symbol]) ? term : giveUp();
  }

  private binary(level: number): Term {
    const operators = LEVELS[level];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    let compared: Term | undefined;
    for (let operator; (operator = this.take(operators));) {
      const right = this.binary(level + 1);
      // a < b < c is a < b && b < c.
      const joined: Operation =
        compared === undefined
          ? operation(operator, left, right)
          : operation('&&', left, operation(operator, compared, right));
      if (operators === COMPARISONS) {
        compared = right;
        this.bracketed.add(joined);
      }
      if (operator === '||' && isOperation(right) && right.operator === '&&')
        joined.isAmbiguous = !this.bracketed.has(right);
      left = joined;
    }
    return left;
  }

  private unary(): Term {
    const token = this.tokens[this.position++] ?? giveUp();
    if (token === '(') {
      const term = this.nested(() => this.closedBy(')'));
      this.bracketed.add(term);
      return term;
    }
    if (['-', '!', '~'].includes(token)) {
      const operand = this.nested(() => this.unary());
      if (token !== '-') return operation(token, operand);
      return typeof operand === 'number' ? 0 - operand : operation('negate', operand);
    }
    if (/^\d/.test(token)) return Number.isFinite(Number(token)) ? Number(token) : giveUp();
    if (/^["']./s.test(token)) return token.slice(1, -1);
    return token === 'true' || token === 'false' ? token === 'true' : this.key(token);
  }

  private key(token: string): ImportedKey {
    return NAME.test(token) ? this.findKey(token) : giveUp();
  }
}

const tokensOf = (code: string): string[] => code.match(TOKEN) ?? [];

/** Each name in a script, whether or not it parses, and whether it is assigned to there. */
export function namesIn(code: string): { name: string; isAssigned: boolean }[] {
  return tokensOf(code).flatMap((name, index, tokens) =>
    NAME.test(name) ? { name, isAssigned: ASSIGNERS.includes(tokens[index + 1]!) } : [],
  );
}

/** Nothing unless the script is one expression that assigns nothing. */
export function parseTest(code: string, findKey: FindKey): Term | undefined {
  const parser = new Parser(tokensOf(code), findKey);
  const terms = attempt(() => parser.list(() => parser.term()));
  return terms?.length === 1 ? terms[0] : undefined;
}

/** Nothing unless the script is all assignments. */
export function parseAssignments(code: string, findKey: FindKey): Assignment[] | undefined {
  const parser = new Parser(tokensOf(code), findKey);
  return attempt(() => parser.list(() => parser.assignment()));
}
